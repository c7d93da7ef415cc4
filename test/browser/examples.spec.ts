import { expect, test } from "vitest";
import { studioTools } from "../../apps/examples/dist/dojo/studio-tools.js";
import { openRecords } from "../../apps/examples/dist/records.js";
import { openLedger } from "../../apps/examples/dist/refund-desk/ledger.js";
import { exampleWorkflows } from "../../apps/examples/dist/workflows.js";
import { open, serveStudio } from "./studio-page.js";

/** A new thread of one example, on the offline stand-in. */
async function visit(name: string) {
  const [ledger, records] = [openLedger(":memory:"), openRecords(":memory:")];
  const { home } = await serveStudio(exampleWorkflows(undefined, ledger, records), {
    frontendTools: studioTools,
  });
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

test("a person plays a frontend tool, with an edit that outlasts a reload and a failed request", async () => {
  const { page, send, shows, press, field, alerts } = await visit("human_in_the_loop");
  await send("Mars");
  await page.getByRole("radio", { name: "disabled" }).nth(1).check();
  await field("Description").first().fill("Pack");
  await page.reload();
  await page.route("**/agents/human_in_the_loop", (route) =>
    route.request().postData()?.includes("Pack") ? route.fulfill({ status: 500 }) : route.continue(),
  );
  await press("Answer");
  await expect.poll(alerts).toEqual([expect.stringContaining("HTTP 500")]);
  await page.unrouteAll();
  await press("Answer");
  await shows("Going ahead with: Pack; Review: Mars.");
  expect(await page.locator("form.interrupt").count()).toBe(0);
});

test("a predicted document is rolled back or kept, as the person answers", async () => {
  const { page, send, shows, press, tab } = await visit("predictive_state_updates");
  await send("Coffee");
  await page.getByRole("checkbox", { name: "Accepted" }).uncheck();
  await press("Answer");
  await shows("The document is as it was.");
  await send("Tea");
  await shows("Answer the call to write_document");
  await press("Answer");
  await shows("The change is kept.");
  await tab("State");
  const state = await page.getByRole("region", { name: "Published state" }).innerText();
  expect([state.includes("## Tea"), state.includes("Coffee")]).toEqual([true, false]);
});

test("a call can be cancelled, or left for a new message", async () => {
  const { page, send, shows, press } = await visit("tool_based_generative_ui");
  await send("A haiku about rain");
  await shows("Answer the call to generate_haiku");
  await press("Cancel");
  await shows("That did not work: The user cancelled this call.");
  await send("A haiku about snow");
  await page.locator("form.interrupt", { hasText: "snow" }).waitFor();
  await send("A haiku about wind");
  await page.locator("form.interrupt", { hasText: "wind" }).waitFor();
  expect(await page.locator("form.interrupt").count()).toBe(1);
  await press("Answer");
  await shows("There is your haiku.");
});

test("attached files go with the message, except one that was removed", async () => {
  const { page, send, shows, button } = await visit("agentic_chat_multimodal");
  const choosing = page.waitForEvent("filechooser");
  await button("Attach a file").click();
  await (
    await choosing
  ).setFiles([
    { name: "a.png", mimeType: "image/png", buffer: await page.screenshot() },
    { name: "b.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.4") },
  ]);
  await button("Remove b.pdf").click();
  await send("What is this?");
  await shows("I received image/png.");
  expect(await button("Remove a.png").count()).toBe(0);
  await send("And now?");
  await shows("Nothing is attached.");
});
