import { chromium } from "playwright-core";

/** Debian's Chromium, or the one that `CHROMIUM` names. Playwright downloads no browser. */
export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM || "/usr/bin/chromium" });
}
