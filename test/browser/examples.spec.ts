import { expect, test } from "vitest";
import { openRecords } from "../../apps/examples/dist/records.js";
import { openLedger } from "../../apps/examples/dist/refund-desk/ledger.js";
import { exampleWorkflows } from "../../apps/examples/dist/workflows.js";
import { open, serveStudio } from "./studio-page.js";

/** A new thread of one example, on the offline stand-in. */
async function visit(name: string) {
  const [ledger, records] = [openLedger(":memory:"), openRecords(":memory:")];
  const { home } = await serveStudio(exampleWorkflows(undefined, ledger, records));
  const studio = await open(`${home}#/${name}`);
  const shows = (text: string) => expect.poll(() => studio.log.innerText()).toContain(text);
  /** Waits for the run to end, as the Studio takes no input before that. */
  const settled = () => expect.poll(() => studio.log.getAttribute("aria-busy")).toBe("false");
  const send = (text: string) => settled().then(() => studio.send(text));
  const press = (button: string) => settled().then(() => studio.button(button).click());
  return { ...studio, shows, send, press, ledger, records };
}

test("the refund desk keeps an earlier amount, questions $0, and tells the supervisor why", async () => {
  const { send, shows, press, field, alerts, ledger } = await visit("refund");
  await shows('Try "Order A-1001 arrived broken"');
  await send("Refund $0 of A-1002");
  await shows("I can refund from $0.01 to $449.00");
  await send("Refund order 9999");
  await shows("There is no order 9999.");
  await send("I want $7 back");
  await send("A-1002");
  await shows("Supervisor: refund $7.00 for order A-1002?");
  await shows("The policy check failed: Delivered 41 days ago");

  await field("Amount").fill("0");
  await press("Approve");
  await expect.poll(alerts).toEqual(["Enter at least $0.01, or decline"]);
  await field("Amount").fill("6");
  await press("Approve");
  await shows("Paid $6.00 for order A-1002");
  expect(ledger.payments()).toMatchObject([{ amount: 6 }]);
});

test("the support desk reports the plan that was picked, and files the problem", async () => {
  const { page, send, shows, press, field, records } = await visit("support");
  await send("Move me to the team plan");
  await shows("business $149");
  await page.getByRole("radio", { name: "business" }).check();
  await press("Approve");
  await shows("You are on the business plan now, at $149 a month.");

  await send("My files do not sync");
  await shows("Sync stops when storage is full.");
  await send("I want a person");
  await field("Email").fill("me@example.com ");
  await press("Answer");
  await shows("We will reply to me@example.com.");
  expect(records.list("ticket")).toMatchObject([
    { email: "me@example.com", problem: "Move me to the team plan\nMy files do not sync" },
  ]);
});

test("the research report is read once, with numbered citations", async () => {
  const { send, shows, press, log } = await visit("research");
  await send("Should we switch to electric vans?");
  await shows("Research 3 questions?");
  await press("Approve");
  await shows('Publish "Should we switch to electric vans?"');
  await press("Approve");
  await shows("as report 1.");
  expect(await log.getByRole("heading", { name: "What does it cost?" }).count()).toBe(1);
  expect(await log.innerText()).toContain("less to run. [1]");
  expect(await log.innerText()).not.toContain("[@");
});

test("a meeting needs a time", async () => {
  const { send, shows, press, field, alerts } = await visit("interrupt");
  await send("Schedule a budget review");
  await field("Time").fill(" ");
  await press("Answer");
  await expect.poll(alerts).toEqual(["Enter a time"]);
  await field("Time").fill("Monday at 9 ");
  await press("Answer");
  await shows("The meeting is set for Monday at 9.");
});
