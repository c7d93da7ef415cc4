import { fileURLToPath } from "node:url";
import type { Workflow } from "@waystate/core";
import { studio, type StudioOptions } from "@waystate/studio";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { serve, type ServeOptions } from "../support/serve.js";
import { startProcess } from "../support/server-process.js";
import { tempDir } from "../support/temp-dir.js";
import { launch } from "./launch.js";

const EXAMPLES = fileURLToPath(new URL("../../apps/examples/dist/main.js", import.meta.url));

export const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

/** The options of `open` for a user of `serveStudio`. */
export const as = (user: string, roles = "") => ({ extraHTTPHeaders: { "x-user": user, "x-roles": roles } });

let browser: Browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

/** What `npm start` runs. */
export async function startExamples() {
  const dir = tempDir();
  const { base } = await startProcess(EXAMPLES, { PORT: "0", DATA_DIR: dir });
  return { dir, base, home: new URL("/", base).href };
}

/** An application that mounts the Studio below a path of its own. */
export async function serveStudio(
  workflows: Workflow | Workflow[],
  { frontendTools, ...options }: ServeOptions & Pick<StudioOptions, "frontendTools"> = {},
) {
  const served = await serve(workflows, options);
  served.app.use("/admin/studio", studio({ api: "/agents", frontendTools }));
  return Object.assign(served, { home: new URL("/admin/studio", served.base).href });
}

/**
 * Opens the Studio. The test fails if the page throws, breaks its security policy or calls another origin.
 * With `clock`, the test can `skip` time.
 */
export async function open(
  url: string,
  { clock, ...options }: BrowserContextOptions & { clock?: boolean } = {},
) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    ...options,
  });
  context.setDefaultTimeout(90_000);
  const faults: string[] = [];
  context.on("weberror", (thrown) => faults.push(thrown.error().message));
  context.on("console", (message) => {
    const failedRequest = message.text().startsWith("Failed to load resource");
    if (["error", "warning"].includes(message.type()) && !failedRequest) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  if (clock) await context.clock.install();
  /** Opens a window of the same browser, which shares its six connections. */
  async function another(address: string) {
    const page = await context.newPage();
    await page.goto(address);
    return controlsOf(page);
  }
  return { ...(await another(url)), another };
}

function controlsOf(page: Page) {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  return {
    page,
    button,
    field: (name: string) => page.getByRole("textbox", { name, exact: true }),
    tab: (name: string) => page.getByRole("tab", { name }).click(),
    log: page.getByRole("log"),
    alerts: () => page.getByRole("alert").allInnerTexts(),
    status: async () => (await page.locator(".page-header .status").allInnerTexts()).join(),
    /** The ids of the innermost states that are lit. */
    lit: () =>
      page
        .locator(".state.leaf[aria-current]")
        .evaluateAll((states) => states.map((state) => state.ariaLabel)),
    /** By default, to the page's next poll. */
    skip: (ms = 3000) => page.clock.fastForward(ms),
    /** The text of each approval or question that has been answered. */
    answered: () => page.locator(".answered").allInnerTexts(),
    send: async (text: string) => {
      await page.getByRole("textbox", { name: "Message" }).fill(text);
      await button("Send").click();
    },
  };
}
