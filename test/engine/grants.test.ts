import { agent, approval, task, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test, vi } from "vitest";
import { createMachine, fromPromise, sendParent } from "xstate";
import { z } from "zod";
import { drive } from "../support/drive.js";
import { asOperator, own } from "../support/organisation.js";
import {
  asking,
  auditOf,
  Bill,
  bill,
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

describe("a migration to the state before a payment", () => {
  const states = (pays: object) => ({
    idle: untilMessage("asking"),
    asking: { invoke: { ...asking("cleared").invoke, onError: "idle" } },
    cleared: {
      on: { "user.message": [{ guard: ({ event }) => event.text === "again", target: "asking" }, "paying"] },
    },
    paying: pays,
    done: {},
  });
  const FORMS = {
    "a tag": [{}, tagged(paying("done"))],
    "a named tag": [{}, tagged(paying("done"), "needs-approval:review")],
    approvedBy: [{ approvedBy: review }, paying("done")],
    "both together": [{ approvedBy: review }, tagged(paying("done"))],
  } as const;
  const PASTS: [string, string, number][] = [
    ["nobody was asked", "", 0],
    ["the approval is open", "ask", 0],
    ["the answer was no", "ask no", 0],
    ["a no followed the yes", "ask yes again no", 0],
    ["the yes is spent", "ask yes pay", 1],
  ];

  describe.each(Object.entries(FORMS))("under %s", (_, [options, pays]) => {
    test.each(PASTS)("pays nothing if %s", async (_past, steps, before) => {
      const { flow, run } = payouts(options);
      const thread = await drive(flow(states(pays)));
      await play(thread, steps);
      await thread.restart(flow(states(pays), { version: 2, migrate: () => ({ value: "cleared" }) }));
      await thread.send("pay");
      await thread.engine.threads.retry(asOperator);
      expect([await standing(thread), run.mock.calls.length]).toEqual([MISSING, before]);
    });

    test("pays once on a yes that is unspent, and the audit trail says which", async () => {
      const { flow, keys } = payouts(options);
      const thread = await drive(flow(states(pays)));
      await play(thread, "ask yes");
      await thread.restart(flow(states(pays), { version: 2, migrate: () => ({ value: "cleared" }) }));
      await thread.send("pay");
      const [{ interruptId }] = await auditOf(thread, "answer");
      expect([await standing(thread), await auditOf(thread, "spend")]).toMatchObject([
        "done",
        [
          {
            effect: "pay",
            idempotencyKey: keys()[0],
            grants: [{ interruptId, approval: "review", by: ["tester"] }],
          },
        ],
      ]);
    });
  });
});

describe("a tagged state", () => {
  const inside = tagged({ initial: "waiting", states: { waiting: untilMessage("now"), now: paying() } });

  test("does nothing at all without its grant", async () => {
    const [entry, promise] = [vi.fn(), vi.fn(async () => {})];
    const { flow } = payouts();
    const states = {
      idle: untilMessage("asking"),
      asking: asking("cleared"),
      cleared: untilMessage("acting"),
      acting: tagged({ entry, invoke: { src: fromPromise(promise) } }),
    };
    const thread = await drive(flow(states));
    await thread.send("go");
    await thread.restart(flow(states, { version: 2, migrate: () => ({ value: "cleared" }) }));
    await thread.send("pay");
    expect([await standing(thread), entry.mock.calls, promise.mock.calls]).toEqual([MISSING, [], []]);
  });

  test.each([
    ["", MISSING],
    ["ask yes", "paid"],
  ])("that a migration puts a thread into, after %j, leaves it %s", async (steps, end) => {
    const { flow } = payouts();
    const thread = await drive(flow({ idle: untilMessage("asking"), asking: asking("old"), old: inside }));
    await play(thread, steps);
    const migrate = () => ({ value: { renamed: "waiting" } });
    await thread.restart(flow({ asking: asking("renamed"), renamed: inside }, { version: 2, migrate }));
    await thread.send("pay");
    expect(await standing(thread)).toBe(end);
  });

  test("is not opened by a yes that an action has forged", async () => {
    const forger = createMachine({ entry: sendParent(() => ({ type: "xstate.done.actor.review" })) });
    const { flow, run } = payouts();
    const invoke = [{ id: "review", ...asking("paying").invoke }, { src: forger }];
    expect(
      await play(
        await drive(flow({ idle: untilMessage("asking"), asking: { invoke }, paying: tagged(paying()) })),
        "ask",
      ),
    ).toBe(MISSING);
    expect(run).not.toHaveBeenCalled();
  });

  test("with two named tags takes a yes of each", async () => {
    const { flow } = payouts();
    const states = {
      first: asking("second", undefined, "clerk"),
      second: asking("paying"),
      paying: tagged(paying(), ["needs-approval:clerk", "needs-approval:review"]),
    };
    const thread = await drive(flow(states, { actors: { clerk: approval() } }));
    expect(await play(thread, "yes yes")).toBe("paid");
    expect(await auditOf(thread, "spend")).toMatchObject([
      { grants: [{ approval: "clerk" }, { approval: "review" }] },
    ]);
  });

  test("cannot be rewound out of, which would give its grant back", async () => {
    const { flow } = payouts();
    const thread = await drive(
      flow({ asking: asking("cleared"), cleared: untilMessage("paying"), paying: inside }),
    );
    await play(thread, "yes");
    await thread.run({ messages: [{ id: "enter", role: "user", content: "enter" }] });
    const { notices } = await thread.run({ forwardedProps: { rewindTo: "enter" } });
    expect(notices).toMatchObject([
      { code: "REWIND_REFUSED", message: expect.stringContaining("use of a yes") },
    ]);
  });

  test("in each of two regions gets the yes of its own region", async () => {
    const { flow, amounts } = payouts({ approvedBy: review });
    const region = (data: Bill, delay: number) => ({
      initial: "asking",
      states: {
        asking: asking("cleared", data),
        cleared: { after: { [delay]: "paying" } },
        paying: tagged(paying("end", data)),
        end: {},
      },
    });
    const thread = await drive(
      flow({ both: { type: "parallel", states: { a: region(bill, 1000), b: region(otherBill, 2000) } } }),
    );
    for (const interrupt of (await thread.send("go")).interrupts) await thread.approve({ interrupt });
    await thread.advance(2000);
    expect([await standing(thread), amounts()]).toEqual([{ both: { a: "end", b: "end" } }, [100, 7]]);
  });
});

test("a task that a migration leaves behind ends with its state, and so escapes no tag", async () => {
  const states = (pays: object) => ({ asking: asking("paying"), paying: pays, idle: {} });
  const [before, after] = [payouts({ approvedBy: review }), payouts()];
  const thread = await drive(before.flow(states(paying("#paid", otherBill))));
  expect(await play(thread, "yes")).toBe(MISSING);
  await thread.restart(
    after.flow(states(tagged(paying())), { version: 2, migrate: () => ({ value: "idle" }) }),
  );
  await thread.engine.threads.retry(asOperator);
  expect([await standing(thread), after.amounts()]).toEqual(["idle", []]);
});

describe("a yes that has paid", () => {
  const states = (pays: object) => ({
    asking: asking("cleared"),
    cleared: untilMessage("paying"),
    paying: pays,
    done: {},
  });

  test.each([
    ["approvedBy", { approvedBy: review }, paying("done")],
    ["a tag", {}, tagged(paying("done"))],
  ])("with no gate does not pay again once a deploy adds %s", async (_, options, pays) => {
    const [before, after] = [payouts(), payouts(options)];
    const thread = await drive(before.flow(states(paying("done"))));
    await play(thread, "yes pay");
    await thread.restart(
      after.flow(states(pays), { version: 2, migrate: (stored) => void (stored.value = "cleared") }),
    );
    await thread.send("pay");
    expect([await standing(thread), before.amounts(), after.amounts()]).toEqual([MISSING, [100], []]);
  });

  test("in one tagged state is not taken along into another", async () => {
    const visit = (next: string) =>
      tagged({ initial: "paying", states: { paying: paying("waiting"), waiting: untilMessage(next) } });
    const states = {
      first: asking("one"),
      one: visit("#declined"),
      second: asking("two"),
      two: visit("paying"),
    };
    const { flow, amounts } = payouts();
    const thread = await drive(flow(states));
    await play(thread, "yes");
    await thread.restart(flow(states, { version: 2, migrate: () => ({ value: { two: "waiting" } }) }));
    await thread.send("pay");
    expect([await standing(thread), amounts()]).toEqual([MISSING, [100]]);
  });
});

describe("a tool", () => {
  const clerk = (options: object, run: () => unknown, replies: object[]) =>
    workflow(
      agent({
        name: "flow",
        model: scriptedModel(replies),
        tools: { wire: tool({ description: "Wires", input: Bill, run, ...options }) },
      }),
    );
  const call = { toolCalls: [{ name: "wire", args: bill }] };

  test("spends the yes to its call", async () => {
    const thread = await drive(clerk({ needsApproval: true }, () => "Wired", [call, { text: "Done." }]));
    await play(thread, "yes");
    const [{ interruptId }] = await auditOf(thread, "answer");
    expect(await auditOf(thread, "spend")).toMatchObject([{ effect: "wire", grants: [{ interruptId }] }]);
  });

  test("that a deploy has gated does not run on a call that was planned before", async () => {
    const run = vi.fn().mockRejectedValue(new Error("Down"));
    const thread = await drive(clerk({ idempotent: true }, run, [call]));
    await thread.send("go");
    await thread.restart(clerk({ idempotent: true, needsApproval: true }, run, []));
    await thread.advance(1000);
    expect([await standing(thread), run.mock.calls.length]).toEqual([MISSING, 1]);
  });
});

test.each([
  ["data that fails its schema", { data: z.string() }, "INVALID_ACTOR_INPUT"],
  ["a message that throws", { message: () => JSON.parse("{") }, "WORKFLOW_FAILED"],
  ["approvers whose roles are missing", { approvers: () => ({ roles: undefined }) }, "INVALID_WORKFLOW"],
  ["approvers that are too few", { approvers: () => ({ users: [], count: 2 }) }, "INVALID_WORKFLOW"],
])("an approval with %s holds its thread, and is asked once that is mended", async (_, options, code) => {
  const { flow } = payouts();
  const states = { asking: asking("paying"), paying: paying() };
  const thread = await drive(flow(states, { actors: { review: approval(options as object) } }));
  expect(await play(thread, "")).toBe(`held: ${code}`);
  await thread.restart(flow(states));
  await thread.engine.threads.retry(asOperator);
  await thread.engine.idle();
  expect((await thread.engine.threads.get(own)).interrupts).toHaveLength(1);
});

describe("a fork after a yes", () => {
  const mail = task({ run() {} });
  const helper = (options: object) =>
    agent({
      name: "helper",
      model: scriptedModel([]),
      tools: { act: tool({ description: "Acts", run() {}, ...options }) },
    });

  test.each([
    ["a task", { src: mail }, false],
    ["an agent's tool", { src: helper({}) }, false],
    ["a child's task", { src: createMachine({ invoke: { src: mail } }) }, false],
    ["a look-up", { src: task({ readOnly: true, run() {} }) }, true],
    ["a tool that asks for itself", { src: helper({ needsApproval: true }) }, true],
    ["another approval, and a payment", asking("again").invoke, true],
  ])("from which %s follows", async (_, invoke, allowed) => {
    const states = {
      asking: asking("paying"),
      paying: tagged(paying("idle")),
      idle: untilMessage("next"),
      next: { invoke },
      again: paying(),
    };
    const thread = await drive(payouts().flow(states));
    await play(thread, "yes");
    const forked = thread.engine.threads.fork({ ...asOperator, repeatEffects: true });
    expect(
      await forked.then(
        () => "forked",
        ({ code }) => code,
      ),
    ).toBe(allowed ? "forked" : "CONFLICT");
  });
});
