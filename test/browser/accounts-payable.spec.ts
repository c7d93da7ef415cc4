import { expect, test } from "vitest";
import { open, startExamples } from "./studio-page.js";

async function visit(name: string) {
  const { home } = await startExamples();
  const studio = await open(`${home}#/${name}`);
  const shows = (text: string) => expect.poll(() => studio.log.innerText()).toContain(text);
  return { ...studio, home, shows };
}

test("a newcomer enters an invoice that the agent cannot read, and gets it paid", async () => {
  const { page, send, shows, field, button, lit } = await visit("invoice");
  await shows('Try "Acme Supplies, invoice A-100');
  await send("Acme Supplies, invoice A-100, total smudged");
  await shows("This invoice could not be read.");
  await page.getByRole("radio", { name: "Acme Supplies" }).check();
  await field("Number").fill("A-100");
  await field("Amount").fill("7500");
  await button("Answer").click();
  await shows("Pay $7500.00 to Acme Supplies for invoice A-100?");
  await button("Approve").click();
  await shows("The invoice is paid. The bank's receipt is T-1.");
  await expect.poll(lit).toEqual([expect.stringContaining("paid")]);
});

test("a month closes once its invoices are answered in the inbox", async () => {
  const { home, shows, button, field, alerts } = await visit("month-end");
  await field("Month").fill("January");
  expect(await field("Message").count()).toBe(0);
  await button("Start").click();
  await expect.poll(alerts).toEqual(["Write a month as 2030-01"]);
  await field("Month").fill("2030-01");
  await button("Start").click();
  await shows("Waiting for 3 invoices.");

  const inbox = await open(`${home}#/-/inbox`);
  for (const left of [3, 2, 1]) {
    await expect.poll(() => inbox.button("Approve").count()).toBe(left);
    await inbox.button("Approve").first().click();
  }
  await shows("2030-01 is closed: 3 of 3 invoices paid, for $10162.40.");
});
