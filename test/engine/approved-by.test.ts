import { approval, task } from "@waystate/core";
import { mapEach } from "@waystate/patterns";
import { describe, expect, test } from "vitest";
import { type AnyActorLogic } from "xstate";
import { drive } from "../support/drive.js";
import { asOperator } from "../support/organisation.js";
import {
  asking,
  auditOf,
  Bill,
  bill,
  machineOf,
  MISSING,
  otherBill,
  paying,
  payouts,
  play,
  review,
  standing,
  tagged,
  untilMessage,
} from "../support/payouts.js";

describe("a yes in a child machine", () => {
  const desk = machineOf({ asking: asking("#paid") }, { review }, { id: "desk" });
  const through = (src: unknown, onDone: string) => ({ invoke: { src, onDone } });

  test.each(["named", "inline"])(
    "stays with the tagged state that the end of a %s child leads to",
    async (form) => {
      const strict = machineOf(
        { asking: { invoke: { src: "review", input: bill, onDone: "#paid" } } },
        { review },
      );
      const inside = tagged({ initial: "waiting", states: { waiting: untilMessage("now"), now: paying() } });
      const states = { asking: through(form === "named" ? "desk" : strict, "paying"), paying: inside };
      expect(
        await play(
          await drive(payouts({ approvedBy: review }).flow(states, { actors: { desk: strict } })),
          "yes pay",
        ),
      ).toBe("paid");
    },
  );

  test("is not that of another child with the same id", async () => {
    const boss = approval({ data: Bill });
    const actors = { own: desk, boss: desk.provide({ actors: { review: boss } }) };
    const flow = payouts({ approvedBy: boss }).flow(
      { asking: through("own", "paying"), paying: paying() },
      { actors },
    );
    expect(await play(await drive(flow), "yes")).toBe(MISSING);
  });

  test("is ended by a later no", async () => {
    const states = { first: through("desk", "second"), second: through("desk", "paying"), paying: paying() };
    expect(
      await play(await drive(payouts({ approvedBy: review }).flow(states, { actors: { desk } })), "yes no"),
    ).toBe(MISSING);
  });

  test("of a pattern pays in a later pattern, also after other tasks", async () => {
    const { flow, pay, amounts } = payouts({ approvedBy: review });
    const each = (name: string, block: AnyActorLogic, onDone: string) => ({
      invoke: { src: mapEach({ name, agent: block, items: () => [bill, otherBill] }), onDone },
    });
    const states = {
      asking: each("ask", review, "mailing"),
      mailing: each("mail", task({ run() {} }), "paying"),
      paying: each("pay", pay, "paid"),
    };
    const thread = await drive(flow(states));
    for (const interrupt of (await thread.send("go")).interrupts) await thread.approve({ interrupt });
    expect([await standing(thread), amounts()]).toEqual(["paid", [100, 7]]);
  });
});

describe("approvedBy", () => {
  test("does not pay what a shared schema has converted twice", async () => {
    const Cents = Bill.transform(({ invoice, amount }) => ({ invoice, amount: amount * 100 }));
    const inCents = approval({ data: Cents });
    const states = { asking: asking("paying"), paying: paying("#paid", ({ event }) => event.output.data) };
    const flow = payouts({ input: Cents, approvedBy: inCents }).flow(states, { actors: { review: inCents } });
    expect(await play(await drive(flow), "yes")).toBe(MISSING);
  });

  test("lets no operator say that a task without its yes has run", async () => {
    const thread = await drive(
      payouts({ approvedBy: review }).flow({ asking: asking("paying"), paying: paying("#paid", otherBill) }),
    );
    await play(thread, "yes");
    await expect(thread.engine.threads.retry({ ...asOperator, output: "receipt" })).rejects.toMatchObject({
      code: "CONFLICT",
    });
  });

  const atMost = {
    approval: review,
    covers: (approved: Bill, input: Bill) => input.amount <= approved.amount,
  };

  test.each([
    ["the same data", review, { amount: 100, invoice: "A1" }, "paid"],
    ["a field that its schema drops", review, { ...bill, note: "Urgent" }, "paid"],
    ["more", review, { ...bill, amount: 9000 }, MISSING],
    ["less, where that is covered", atMost, { ...bill, amount: 60 }, "paid"],
    ["more, where less is covered", atMost, { ...bill, amount: 101 }, MISSING],
    [
      "what an asynchronous rule would cover",
      { approval: review, covers: (async () => true) as never },
      bill,
      MISSING,
    ],
    ["invalid input", review, { amount: 100 }, "failed"],
  ])("with %s", async (_, approvedBy, input, end) => {
    const { flow, run } = payouts({ approvedBy });
    expect(
      await play(await drive(flow({ asking: asking("paying"), paying: paying("#paid", input) })), "yes"),
    ).toBe(end);
    expect(run).toHaveBeenCalledTimes(Number(end === "paid"));
  });

  test("does not pay the original of what an approver has edited", async () => {
    const thread = await drive(
      payouts({ approvedBy: review }).flow({ asking: asking("paying"), paying: paying() }),
    );
    await thread.send("go");
    await thread.approve({ editedArgs: { ...bill, amount: 10 } });
    expect(await standing(thread)).toBe(MISSING);
  });

  test.each([
    ["one after the other", { paying: paying("again"), again: paying() }, 1],
    ["in one tagged state", { paying: tagged({ initial: "a", states: { a: paying("b"), b: paying() } }) }, 1],
    ["side by side", { paying: { invoke: [paying().invoke, paying().invoke] } }, 0],
  ])("does not pay twice on one yes, %s", async (_, states, payments) => {
    const { flow, run } = payouts({ approvedBy: review });
    expect(await play(await drive(flow({ asking: asking("paying"), ...states })), "yes")).toBe(MISSING);
    expect(run).toHaveBeenCalledTimes(payments);
  });

  test("pays each of several yeses that were collected first, in a child machine", async () => {
    const { flow, pay, amounts } = payouts({ approvedBy: review });
    const payer = machineOf({ a: paying("b", otherBill), b: paying() }, { pay });
    const states = {
      first: asking("second"),
      second: asking("paying", otherBill),
      paying: { invoke: { src: payer, onDone: "paid" } },
    };
    expect([await play(await drive(flow(states)), "yes yes"), amounts()]).toEqual(["paid", [7, 100]]);
  });

  test.each([
    ["review", "paid"],
    ["clerk", MISSING],
  ])("takes from a child that has finished the yes of %s: %s", async (name, end) => {
    const child = machineOf(
      { asking: asking("#paid", bill, name) },
      { review, clerk: approval() },
      { id: "desk" },
    );
    const { pay } = payouts({ approvedBy: review });
    const machine = machineOf(
      { asking: { invoke: { src: "child", onDone: "paying" } }, paying: paying() },
      { child, pay },
    );
    expect(await play(await drive(machine), "yes")).toBe(end);
  });

  test("takes the yes of any of anyOf", async () => {
    const supervisor = approval({ data: Bill });
    const { flow } = payouts({ approvedBy: { anyOf: [review, supervisor] } });
    const states = { asking: asking("paying", bill, "supervisor"), paying: paying() };
    expect(await play(await drive(flow(states, { actors: { supervisor } })), "yes")).toBe("paid");
  });

  test("needs no second yes for a retry or a rerun", async () => {
    const { flow, run } = payouts({ approvedBy: review, idempotent: true, retries: 1 });
    for (let failures = 0; failures < 3; failures++) run.mockRejectedValueOnce(new Error("Down"));
    const thread = await drive(
      flow({ asking: asking("paying"), paying: { invoke: { ...paying().invoke, onError: undefined } } }),
    );
    await play(thread, "yes");
    await thread.engine.threads.retry(asOperator);
    expect([await standing(thread), run.mock.calls.length, (await auditOf(thread, "spend")).length]).toEqual([
      "paid",
      4,
      1,
    ]);
  });

  test.each([
    ["a task", task({ run() {} }), "must be an approval()"],
    ["a misspelt field", { approval: review, cover: () => true }, '"cover"'],
    ["an empty list", { anyOf: [] }, "must be an approval()"],
  ])("refuses %s", (_, approvedBy, message) => {
    expect(() => task({ approvedBy: approvedBy as never, run() {} })).toThrow(message);
  });
});
