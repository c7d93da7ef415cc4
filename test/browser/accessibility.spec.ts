import { expect, test } from "vitest";
import { payment } from "../support/payment.js";
import { expectAccessible, violationsOf } from "./accessibility.js";
import { open, serveStudio } from "./studio-page.js";

test("the checker finds a fault that shows in only one theme, or at only one width", async () => {
  const { home } = await serveStudio(payment().flow);
  const { page } = await open(`${home}#/-/inbox`);
  await page.getByText("Nothing is waiting").waitFor();
  await expectAccessible(page);
  await page.evaluate(() => {
    document.querySelector("h1")!.style.color = "#181c25";
    document.querySelector(".menu-button")!.removeAttribute("aria-label");
    document.querySelector(".menu-button")!.removeAttribute("title");
  });
  expect((await violationsOf(page)).map((text) => text.split(" at ")[0])).toEqual([
    "desktop, dark: color-contrast",
    "phone, light: button-name",
    "phone, dark: color-contrast",
  ]);
});
