import { approval, task, workflow } from "@waystate/core";
import { singleUser } from "@waystate/server";
import { expect, test, vi } from "vitest";
import { setup } from "xstate";
import { open, serveStudio } from "./studio-page.js";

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
