import { expect, onTestFinished } from "vitest";
import { launch } from "../browser/launch.js";
import { shell } from "./shell.js";
import { start } from "./start.js";

/**
 * Types the manual's `commands` in the empty folder `dir`, of which the last starts the server. Then it does what the
 * manual says in the Studio, and runs the new project's tests.
 */
export async function expectFirstWorkflow(dir: string, commands: string, env: Record<string, string> = {}) {
  const lines = commands.trim().split("\n");
  await shell(dir, lines.slice(0, -1).join("\n"), env);
  const { origin, printed } = await start(dir, lines.at(-1)!);

  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const lit = () =>
    page.locator(".state.leaf[aria-current]").evaluateAll((all) => all.map((each) => each.ariaLabel));
  await page.goto(origin);
  await page.getByRole("textbox", { name: "Message" }).fill("Hello, world");
  await press("Send");
  await expect.poll(lit).toEqual(["reviewing"]);
  expect(printed()).not.toContain("Published");

  await press("Approve");
  await expect.poll(lit).toEqual(["published"]);
  await expect.poll(printed).toContain("Published: Hello, world");
  expect(await shell(dir, `${lines[0]!.split(" ")[0]} test`, { NO_COLOR: "1" })).toContain("3 passed");
}
