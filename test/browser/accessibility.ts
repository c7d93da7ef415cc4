import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";

const SIZES = { desktop: { width: 1440, height: 900 }, phone: { width: 375, height: 667 } };

/** Between the themes only colours differ. */
const OPTIONS = {
  light: {},
  dark: { runOnly: ["color-contrast", "link-in-text-block"] },
} satisfies Record<string, axe.RunOptions>;

/** What axe-core finds serious or critical in the page as it stands, at each width and in each theme. */
export async function violationsOf(page: Page, widths: (keyof typeof SIZES)[] = ["desktop", "phone"]) {
  const size = page.viewportSize()!;
  const [wasDark, wasCalm] = await page.evaluate(() =>
    ["(prefers-color-scheme: dark)", "(prefers-reduced-motion)"].map((query) => matchMedia(query).matches),
  );
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axe.source}; undefined`);
  const found: string[] = [];
  for (const width of widths) {
    await page.setViewportSize(SIZES[width]);
    for (const colorScheme of ["light", "dark"] as const) {
      // Text that is still fading in has no contrast.
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const violations = await page.evaluate(async (options: axe.RunOptions) => {
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        const checker = (window as unknown as { axe: typeof axe }).axe;
        return (await checker.run({ ...options, preload: false, resultTypes: ["violations"] })).violations;
      }, OPTIONS[colorScheme]);
      for (const { id, nodes } of violations)
        for (const { impact, target, failureSummary } of nodes)
          if (impact === "serious" || impact === "critical")
            found.push(`${width}, ${colorScheme}: ${id} at ${target.join(" ")}. ${failureSummary}`);
    }
  }
  await page.setViewportSize(size);
  await page.emulateMedia({
    colorScheme: wasDark ? "dark" : "light",
    reducedMotion: wasCalm ? "reduce" : "no-preference",
  });
  return found;
}

/** Fails the test for any of those, and lets it go on to its other states. */
export async function expectAccessible(...given: Parameters<typeof violationsOf>) {
  expect.soft(await violationsOf(...given)).toEqual([]);
}
