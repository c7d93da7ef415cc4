import { agent, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { payment } from "../support/payment.js";
import { expectAccessible, violationsOf } from "./accessibility.js";
import { as, open, PHONE, serveStudio, startExamples } from "./studio-page.js";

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

test("the sign-in, and the pages that say what is missing", async () => {
  const { home } = await serveStudio(payment().flow, {
    router: {
      authenticate: (request) =>
        request.get("authorization") === "Bearer key" ? { user: "owner" } : undefined,
    },
  });
  const { page, button } = await open(home);
  const shows = async (text: string) => {
    await page.getByText(text).first().waitFor();
    await expectAccessible(page);
  };
  await page.getByLabel("Bearer token").fill("wrong");
  await page.keyboard.press("Enter");
  await shows("does not accept your token");
  await page.getByLabel("Bearer token").fill("key");
  await page.keyboard.press("Enter");
  await shows("Start a thread");
  for (const [hash, title] of [
    ["flow/nope", "No such thread"],
    ["nope", "No such workflow"],
  ] as const) {
    await page.goto(`${home}/#/${hash}`);
    await shows(title);
  }
  await page.setViewportSize(PHONE.viewport);
  await button("Menu").click();
  await expectAccessible(page, ["phone"]);
  await page.route("**/agents/**", (route) => route.abort());
  await page.reload();
  await shows("The server did not answer");
});

test("a thread at its pause, in each tab, in the past and at its end", async () => {
  const { home } = await startExamples();
  const { page, send, lit, field, button, tab, alerts, status } = await open(home);
  await send("Order A-1001 arrived broken. Please refund it.");
  await expect.poll(lit).toEqual(["reviewing"]);
  await field("Amount").fill("500");
  await button("Approve").click();
  await expect.poll(alerts).toHaveLength(1);
  await page.getByRole("log").locator("summary").first().click();
  await expectAccessible(page);

  await field("Amount").fill("99");
  await button("Approve").click();
  await expect.poll(lit).toEqual(["paid"]);
  await expect.poll(status).toBe("waiting");
  await expectAccessible(page);
  for (const name of ["Events", "State"]) {
    await tab(name);
    await expectAccessible(page);
  }
  await button("Previous step").click();
  await page.getByRole("region", { name: "Published state" }).waitFor();
  await button("Open triage").press("Enter");
  await page.locator(".chart-extras").waitFor();
  await expectAccessible(page);
  await page.setViewportSize(PHONE.viewport);
  await tab("Chart");
  await expectAccessible(page, ["phone"]);
});

test("a held thread with its ways out, and a failed reply in Markdown", async () => {
  const markdown =
    "# Plan\n\n- [x] See [the rules](https://example.com)\n\n| Step | Cost |\n| - | - |\n| One | `5` |\n\n```\n" +
    "wide ".repeat(60) +
    "\n```";
  const model = scriptedModel([{ reasoning: "Hm.", text: markdown }, new Error("down")]);
  const { flow } = payment({ bank: () => Promise.reject(new Error("down")) });
  const { home } = await serveStudio([flow, workflow(agent({ name: "chat", model }))], {
    router: { operatorRole: "operator" },
  });
  const { page, send, button, status } = await open(home, as("owner", "operator"));
  await send("Pay");
  await button("Approve").click();
  await page.getByText("Supply its output").click();
  await expectAccessible(page);

  await page.goto(`${home}/#/chat`);
  await page.getByText("Start a thread").waitFor();
  await send("Plan");
  await expect.poll(status).toBe("finished");
  await send("Again");
  await button("Try again").waitFor();
  await expectAccessible(page);
});
