import { agent, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { payment } from "../support/payment.js";
import { as, open, serveStudio } from "./studio-page.js";

async function planChange(approvers?: { roles: string[] }) {
  const changePlan = tool({
    description: "Change the plan",
    input: z.object({
      plan: z.enum(["team", "business"]),
      yearly: z.boolean(),
      seats: z.number(),
      extras: z.array(z.string()),
      note: z.string().optional(),
    }),
    needsApproval: true,
    editable: true,
    approvers,
    run: () => "changed",
  });
  const args = { plan: "team", yearly: false, seats: 5, extras: ["backup"] };
  const model = scriptedModel([{ toolCalls: [{ name: "changePlan", args }] }, "All done."]);
  const { home } = await serveStudio(workflow(agent({ name: "desk", model, tools: { changePlan } })));
  const studio = await open(home);
  await studio.send("Move me to the team plan");
  await expect.poll(studio.status).toBe("waiting");
  return { ...studio, home, row: () => studio.log.locator(".fold summary").innerText() };
}

test("each edited field of any kind shows its former value, and the heading is marked as the original", async () => {
  const { page, field, button } = await planChange();
  const marks = () => page.locator(".control .edited").allInnerTexts();
  const caveat = page.getByText("This describes the original");
  await field("Seats").fill("5.0");
  expect([await marks(), await caveat.count()]).toEqual([[], 0]);

  await page.getByRole("radio", { name: "business" }).check();
  await caveat.waitFor();
  await page.getByRole("checkbox", { name: "Yearly" }).check();
  await field("Seats").fill("6");
  await button("Remove Extras 1").click();
  await field("Note").fill("Soon");
  const all = ["Was team", "Was No", "Was 5", "Was backup", "Was empty"];
  await expect.poll(marks).toEqual(all);
  await page.reload();
  await expect.poll(marks).toEqual(all);
});

test("the conversation keeps what was asked, decided and run, after a reload and in a fork", async () => {
  const { page, field, button, status, log, row, answered } = await planChange();
  const question = await page.getByRole("form").getByRole("heading").innerText();
  await page.getByRole("radio", { name: "business" }).check();
  await field("Comment").fill("<b>More</b> seats");
  await button("Approve").click();
  await expect.poll(status).toBe("finished");

  async function check() {
    await expect.poll(row).toMatch(/edited\s+\{"plan":"business"/);
    expect(await answered()).toEqual([expect.stringContaining(question)]);
    expect(await log.innerText()).toMatch(
      /changePlan[^]*Edited and approved by customer[^]*Plan: team → business\s+<b>More<\/b> seats[^]*All done\./,
    );
  }
  await check();
  await page.reload();
  await check();

  await page.getByRole("slider").press("Home");
  await expect.poll(answered).toEqual([]);
  await button("Back to now").click();
  await button("Fork from here").click();
  await page.getByText("A fork of").waitFor();
  await check();
});

test("a requester sees who decided, and neither the edit nor a claim that there was none", async () => {
  const { home, answered, row, log } = await planChange({ roles: ["finance"] });
  const approver = await open(`${home}#/-/inbox`, as("approver", "finance"));
  await approver.page.getByRole("radio", { name: "business" }).check();
  await approver.button("Approve").click();
  await approver.page.getByRole("status").getByText("Approved").waitFor();
  await expect.poll(answered).toEqual([expect.stringContaining("Approved by approver")]);
  expect(await row()).toContain("as requested");
  expect(await log.innerText()).not.toContain("business");
});

test("a no is kept too, without the edits that it did not use", async () => {
  const { send, field, button, answered } = await open((await serveStudio(payment().flow)).home);
  await send("Pay");
  await field("Amount").fill("10");
  await button("Decline").click();
  await expect
    .poll(answered)
    .toEqual([expect.stringMatching(/^Pay 50\?\s+Declined by customer[^]*Amount\s+50$/)]);
});
