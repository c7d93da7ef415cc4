import { createApi } from "@waystate/client";
import { approval, task, workflow } from "@waystate/core";
import { singleUser } from "@waystate/server";
import { simulatedClock } from "@waystate/testing";
import { expect, test, vi } from "vitest";
import { setup } from "xstate";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { as, open, serveStudio } from "./studio-page.js";

test("a payment that lacks its yes is held, and an operator can fail it but supply no output", async () => {
  const run = vi.fn();
  const review = approval<number>();
  const machine = setup({ actors: { review, pay: task({ approvedBy: review, run }) } }).createMachine({
    id: "payment",
    initial: "reviewing",
    states: {
      reviewing: { invoke: { src: "review", input: 100, onDone: "paying", onError: "unpaid" } },
      paying: { invoke: { src: "pay", input: 9000, onDone: "paid", onError: "unpaid" } },
      paid: { type: "final" },
      unpaid: { type: "final" },
    },
  });
  const { home } = await serveStudio(workflow(machine), { router: { authenticate: singleUser } });
  const { page, send, button, alerts, lit } = await open(home);
  await send("Pay");
  await button("Approve").click();
  await expect
    .poll(alerts)
    .toEqual([expect.stringMatching(/"pay" needs a yes .* An operator cannot give that yes\.$/)]);
  expect(await page.getByText("Supply its output").count()).toBe(0);

  await page.getByText("Fail it").click();
  await button("Release").click();
  await expect.poll(lit).toEqual(["unpaid"]);
  expect(run).not.toHaveBeenCalled();
});

test("an operator can dismiss an effect that ended after its state was left", async () => {
  const bank = gate();
  const machine = setup({ actors: { pay: task({ run: () => bank.pass() }) } }).createMachine({
    id: "payment",
    initial: "paying",
    states: { paying: { invoke: { src: "pay" }, after: { 1000: "late" } }, late: { on: { next: "paying" } } },
  });
  const clock = simulatedClock();
  const { home } = await serveStudio(workflow(machine), { clock, router: { authenticate: singleUser } });
  const { page, send, button, lit, status } = await open(home);
  await send("Pay");
  await bank.reached;
  void clock.advance(1000);
  await expect.poll(lit).toEqual(["late"]);
  bank.open();
  await page.getByText("Dismiss an orphaned effect").click();
  await button("Release").click();
  await expect.poll(status).toBe("waiting");
});

async function held(user: ReturnType<typeof as>) {
  const keys: string[] = [];
  const { flow, paid } = payment({
    bank({ idempotencyKey }) {
      keys.push(idempotencyKey);
      throw new Error("down");
    },
  });
  const served = await serveStudio(flow, { router: { operatorRole: "operator" } });
  const studio = await open(served.home, user);
  await studio.send("Pay");
  await studio.button("Approve").click();
  await expect.poll(studio.status).toBe("held");
  await studio.page.reload();
  await expect.poll(studio.alerts).toEqual([expect.stringContaining("Held for an operator")]);
  return { ...studio, served, paid, keys };
}

test("an operator sees the effect's input and key, and releases the thread", async () => {
  const { page, button, lit, field, log, paid, keys } = await held(as("staff", "operator"));
  const form = page.getByRole("form", { name: "Release" });
  await expect.poll(() => form.innerText()).toMatch(/pay[^]*To\s+shop\s+Amount\s+50/);
  expect(await form.innerText()).toContain(keys[0]);
  expect(await form.innerText()).not.toContain("Dismiss");
  await page.getByRole("radio", { name: "Supply its output" }).check();
  await field("Output").fill('{ "id": 1 }');
  await button("Release").click();
  await expect.poll(lit).toEqual(["paid"]);
  await expect.poll(() => log.innerText()).not.toMatch(/held/i);
  expect(paid).toHaveLength(1);
});

test("the owner is offered no release, and sees an operator's", async () => {
  const { page, button, lit, log, served } = await held(as("owner"));
  await button("Fork from here").waitFor();
  expect(await button("Release").count()).toBe(0);

  const operator = createApi({ url: served.base, headers: as("staff", "operator").extraHTTPHeaders });
  const threadId = page.url().split("/").at(-1)!;
  await operator.threads.retry({ workflow: "flow", threadId, user: "owner", action: "output", output: 1 });
  await expect.poll(lit).toEqual(["paid"]);
  await expect.poll(() => log.innerText()).not.toMatch(/held/i);
});
