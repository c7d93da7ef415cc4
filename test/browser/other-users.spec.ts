import { createApi, createClient } from "@waystate/client";
import { agent, type ModelChunk, type Workflow, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { gate } from "../support/gate.js";
import { order } from "../support/order.js";
import { payment } from "../support/payment.js";
import { expectAccessible } from "./accessibility.js";
import { as, open, serveStudio } from "./studio-page.js";

const YES = { payload: { approved: true } };
const INPUT = { forwardedProps: { input: { vendor: "<b>Acme</b>", amount: 5 } } };

/** The owner's thread, and one of the same id of the visitor's own, which nothing may reach in its place. */
async function owned(flow: Workflow) {
  const served = await serveStudio(flow, { router: { operatorRole: "operator" } });
  const clientOf = (user: string) =>
    createClient({ url: served.url, threadId: "t", headers: { "x-user": user } });
  const { threads } = createApi({ url: served.base, headers: as("staff", "operator").extraHTTPHeaders });
  const thread = { workflow: flow.name, threadId: "t", user: "owner" };
  const visit = (roles: string, user = "staff") =>
    open(`${served.home}#/${flow.name}/t?user=owner`, as(user, roles));
  return { owner: clientOf("owner"), staff: clientOf("staff"), threads, thread, visit };
}

test("an operator reads another user's thread, sends it an event, forks it, terminates the fork with a reason and deletes it", async () => {
  const { flow, heard } = order();
  const { owner, staff, threads, thread, visit } = await owned(flow);
  await owner.run(INPUT);
  await staff.run({ forwardedProps: { input: { vendor: "Own", amount: 1 } } });
  const { page, button, field, alerts, status, log, tab } = await visit("operator");
  await page.getByRole("heading", { name: "<b>Acme</b>, 5" }).waitFor();
  expect(await page.locator(".thread-facts").innerText()).toMatch(/Owner\s+owner[^]*Vendor\s+<b>Acme<\/b>/);

  await button("Send an event").click();
  await field("Boxes").fill("0");
  await button("Send the event").click();
  await expect.poll(alerts).toEqual(["Deliver at least one box"]);
  await page.getByRole("radio", { name: "note" }).check();
  await field("Text").fill("Late");
  await page.route(/\/events\?/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button("Send the event").click();
  await expect.poll(alerts).toEqual([expect.stringContaining("could not be reached")]);
  await button("Send the event").click();
  await button("Send an event").waitFor();
  expect(heard).toEqual([{ type: "note", text: "Late" }]);

  await page.getByText("Step 2 of 2").waitFor();
  await button("Previous step").click();
  await tab("State");
  await page.getByRole("listbox", { name: "Changes" }).waitFor();
  await button("Fork from here").click();
  await page.getByText("A fork of").waitFor();
  const threadId = /\/order\/(.+)\?user=owner$/.exec(page.url())![1]!;
  await button("Continue").click();
  await expect.poll(status).toBe("waiting");

  await expectAccessible(page);
  await button("Terminate the thread").click();
  await field("Reason").fill("A copy");
  await button("Terminate").click();
  await log.getByText("An operator has ended this thread.").waitFor();
  expect((await threads.audit({ ...thread, threadId })).items.at(-1)).toMatchObject({
    by: "staff",
    reason: "A copy",
  });

  page.once("dialog", (dialog) => void dialog.accept());
  await button("Delete the thread").click();
  await button("Start").waitFor();
  expect((await threads.list({ ...thread })).items).toMatchObject([{ threadId: "t" }]);
  expect(await threads.get({ ...thread, user: "staff" })).toMatchObject({ revision: 1, title: "Own, 1" });
});

test("a reader follows the thread and is offered nothing, and a stranger is told why not", async () => {
  const { owner, visit } = await owned(order().flow);
  await owner.run(INPUT);
  const { page, lit, status } = await visit("auditor");
  await Promise.all([page.waitForResponse(/\/allowed\?user=owner$/), page.reload()]);
  await expect.poll(status).toBe("waiting");
  expect(await page.getByRole("button", { name: /^(Send|Fork|Delete|Terminate|Edit|Stop)/ }).count()).toBe(0);
  await owner.run({ forwardedProps: { event: { type: "deliver", boxes: 1 } } });
  await expect.poll(lit).toEqual(["delivered"]);

  const stranger = await visit("", "stranger");
  await expect.poll(stranger.alerts).toEqual(["Only an operator may reach another user's threads."]);
});

test("an operator has no message box, sees what others are asked, and releases the held payment", async () => {
  const { flow } = payment({ bank: () => Promise.reject(new Error("down")) });
  const { owner, visit } = await owned(flow);
  const { interrupts } = await owner.send("Pay the shop");
  const { page, button, field, log, lit } = await visit("operator");
  await log.getByText("Waiting for somebody else").waitFor();
  expect([await field("Message").count(), await button("Approve").count()]).toEqual([0, 0]);

  await owner.answer({ [interrupts[0]!.id]: YES }).catch(() => {});
  await page.getByRole("radio", { name: "Supply its output" }).check();
  await log.getByText("Approved by owner").waitFor();
  await field("Output").fill("1");
  await button("Release").click();
  await expect.poll(lit).toEqual(["paid"]);

  // An address may name the caller as the owner.
  await (await visit("", "owner")).field("Message").waitFor();
});

test("one who may answer does so in the thread, with a refusal at its field", async () => {
  const { flow, paid } = payment({ approvers: { roles: ["finance"] } });
  const { owner, visit } = await owned(flow);
  await owner.send("Pay the shop");
  const { button, field, alerts, lit } = await visit("operator,finance");
  await field("Amount").fill("-1");
  await button("Approve").click();
  await expect.poll(alerts).toEqual(["Must be more than 0."]);
  await field("Amount").fill("7");
  await button("Approve").click();
  await expect.poll(lit).toEqual(["paid"]);
  expect(paid).toEqual([{ to: "shop", amount: 7 }]);
});

test("an operator stops another user's run", async () => {
  const half = gate();
  async function* reply(): AsyncIterable<ModelChunk> {
    yield { type: "text", text: "So far" };
    await half.pass();
  }
  const { owner, visit } = await owned(workflow(agent({ name: "helper", model: scriptedModel([reply]) })));
  const turn = owner.send("Tell me");
  await half.reached;
  const { button, status } = await visit("operator");
  await button("Stop").click();
  await expect.poll(status).toBe("parked");
  expect((await turn).outcome).toBe("cancelled");
});
