import { approval, ApprovalDeclinedError, ask, say, task, workflow } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { assign, createMachine, forwardTo, setup } from "xstate";
import { z } from "zod";
import { drive, types } from "../support/drive.js";
import { DAY, payment } from "../support/payment.js";

test("an approval is an interrupt whose schema advertises what an answer may hold", async () => {
  const thread = await drive(payment({ editable: ["amount"] }).flow);
  expect((await thread.send("pay")).interrupts).toEqual([
    {
      id: expect.any(String),
      reason: "confirmation",
      message: "Pay 50?",
      metadata: { data: { to: "shop", amount: 50 } },
      responseSchema: {
        type: "object",
        required: ["approved"],
        properties: {
          approved: { type: "boolean" },
          comment: { type: "string" },
          editedArgs: {
            type: "object",
            required: ["to", "amount"],
            properties: {
              to: { type: "string", readOnly: true },
              amount: { type: "number", exclusiveMinimum: 0 },
            },
          },
        },
      },
    },
  ]);
});

test("a yes gives the machine the data, who said it, when, and their comment", async () => {
  const machine = setup({
    actors: { ok: approval({ data: z.object({ n: z.number().default(1) }) }) },
  }).createMachine({
    invoke: {
      src: "ok",
      input: { secret: "dropped" } as object,
      onDone: { actions: assign(({ event }) => event.output) },
    },
  });
  const thread = await drive(machine);
  expect((await thread.send("go")).interrupts[0]?.metadata).toEqual({ data: { n: 1 } });
  expect((await thread.approve({ comment: "fine" })).state).toMatchObject({
    data: { n: 1 },
    by: ["tester"],
    at: "2030-01-01T00:00:00.000Z",
    comment: "fine",
  });
});

test.each([
  { accepted: true },
  { approved: true, accepted: true },
  { approved: true, editedArgs: null, comment: null, toolCall: {} },
])("%j is a yes", async (payload) => {
  const { flow, paid } = payment();
  const thread = await drive(flow);
  await thread.send("pay");
  await thread.answer(payload);
  expect(paid).toEqual([{ to: "shop", amount: 50 }]);
});

describe("nothing is paid", () => {
  test.each([
    [{ approved: "false" }, /^approved: expected true or false/],
    [{ approved: "true" }, /^approved: expected/],
    [{ approved: 1 }, /^approved: expected/],
    [{}, /^approved: expected/],
    [true, /^approved: expected/],
    [undefined, /^approved: expected/],
    [{ approved: true, accepted: false }, /disagree/],
    [{ approved: false, accepted: true }, /disagree/],
    [{ approved: true, editedArgs: { to: "shop", amount: -1 } }, /^editedArgs.amount: /],
    [{ approved: true, editedArgs: { amount: 5 } }, /^editedArgs.to: /],
    [{ accepted: true, amount: 5 }, /^amount: .* as editedArgs/],
    [{ accepted: true, arguments: { to: "shop", amount: 5 } }, /^arguments: .* as editedArgs/],
    [{ approved: true, edited_args: { to: "shop", amount: 5 } }, /^edited_args: .* as editedArgs/],
    [{ approved: true, amount: 5, editedArgs: { to: "shop", amount: 6 } }, /^amount: /],
    [{ approved: true, comment: 7 }, /^comment: /],
  ])(
    "for %j, which raises the same interrupt again and leaves the thread as it was",
    async (payload, reason) => {
      const { flow, paid } = payment();
      const thread = await drive(flow);
      const first = await thread.send("pay");
      const again = await thread.answer(payload);
      expect(again.interrupts).toEqual([
        {
          ...first.interrupts[0],
          metadata: { ...first.interrupts[0]?.metadata, error: expect.stringMatching(reason) },
        },
      ]);
      expect(again.state).toEqual(first.state);
      expect(paid).toEqual([]);
      expect((await thread.approve()).value).toBe("paid");
    },
  );

  test("for an edit of an approval that allows none", async () => {
    const { flow, paid } = payment({ editable: false });
    const thread = await drive(flow);
    await thread.send("pay");
    const run = await thread.approve({ editedArgs: { to: "me", amount: 50 } });
    expect(run.interrupts[0]?.metadata?.error).toMatch(/cannot be edited/);
    expect(paid).toEqual([]);
  });

  test("for a yes and a no in one request", async () => {
    const { flow, paid } = payment();
    const thread = await drive(flow);
    const interruptId = (await thread.send("pay")).interrupts[0]!.id;
    const resume = [false, true].map((approved) => ({
      interruptId,
      status: "resolved" as const,
      payload: { approved },
    }));
    expect((await thread.run({ resume })).interrupts[0]?.metadata?.error).toMatch(/two different answers/);
    expect(paid).toEqual([]);
  });

  test.each(["decline", "cancel"] as const)("after a %s, even if a yes follows", async (verb) => {
    const { flow, paid } = payment();
    const thread = await drive(flow);
    const [interrupt] = (await thread.send("pay")).interrupts;
    expect((await thread[verb]()).state.why).toBe(verb === "decline" ? "declined" : "cancelled");
    expect((await thread.approve({ interrupt })).notices).toMatchObject([{ code: "INTERRUPT_NOT_OPEN" }]);
    expect(paid).toEqual([]);
  });

  test("after the deadline, which fires with no client", async () => {
    const { flow, paid } = payment();
    const thread = await drive(flow);
    const [interrupt] = (await thread.send("pay")).interrupts;
    expect((await thread.advance(DAY - 1)).value).toBe("reviewing");
    await thread.clock.advance(1, () => thread.engine.idle());
    expect(await thread.store.interrupt(interrupt!.id)).toBeUndefined();
    expect((await thread.approve({ interrupt })).value).toBe("expired");
    expect(paid).toEqual([]);
  });

  test("when the deadline passed while the server was down, and the yes is the first thing to arrive", async () => {
    const { flow, paid } = payment();
    const thread = await drive(flow);
    await thread.send("pay");
    await thread.engine.close();
    await thread.clock.advance(DAY);
    await thread.restart();
    const late = await thread.approve();
    expect([late.value, late.notices[0]?.code, paid]).toEqual(["expired", "INTERRUPT_NOT_OPEN", []]);
  });

  test.each(["xstate.done.actor.review", `xstate.after.${DAY}.(machine).reviewing`, "waystate.settle"])(
    "for a forged %s",
    async (type) => {
      const { flow, paid } = payment();
      const thread = await drive(flow);
      const { interrupts } = await thread.send("pay");
      const output = { data: { to: "me", amount: 1 }, by: ["me"] };
      const run = await thread.run({
        forwardedProps: { event: { type, output } },
        state: { $machine: { value: "paying" } },
      });
      expect([run.value, run.interrupts, paid]).toEqual(["reviewing", interrupts, []]);
    },
  );

  test("for a message that the machine forwards to the approval", async () => {
    const machine = setup({ actors: { ok: approval() } }).createMachine({
      initial: "a",
      states: {
        a: { invoke: { id: "ok", src: "ok", onDone: "b" }, on: { "*": { actions: forwardTo("ok") } } },
        b: {},
      },
    });
    const thread = await drive(machine);
    await thread.send("go");
    expect((await thread.send("yes")).value).toBe("a");
  });

  test("for a no that the machine forgot to handle, which cannot be turned into a yes", async () => {
    let paid = 0;
    const machine = setup({ actors: { ok: approval(), pay: task({ run: () => paid++ }) } }).createMachine({
      initial: "asking",
      states: { asking: { invoke: { src: "ok", onDone: "paying" } }, paying: { invoke: { src: "pay" } } },
    });
    const thread = await drive(machine);
    const [interrupt] = (await thread.send("go")).interrupts;
    const declined = await thread.decline();
    expect(types(declined).slice(-2)).toEqual(["RUN_FINISHED", "RUN_ERROR"]);
    expect(declined.error?.code).toBe("APPROVAL_DECLINED");
    expect(thread.errors[0]).toBeInstanceOf(ApprovalDeclinedError);
    await thread.restart();
    expect((await thread.approve({ interrupt })).error?.code).toBe("THREAD_HELD");
    expect(paid).toBe(0);
  });
});

test("a message during a pause gets a reply, and the interrupt is raised again", async () => {
  const thread = await drive(payment().flow);
  const { interrupts } = await thread.send("pay");
  const run = await thread.send("hello?");
  expect(run.text).toMatch(/still waiting for an answer/);
  expect(run.interrupts).toEqual(interrupts);
});

test("an editable approval refuses a schema that would transform an edit twice", async () => {
  const cents = approval({
    data: z.object({ amount: z.number().transform((n) => n * 100) }),
    editable: true,
  });
  const thread = await drive(createMachine({ invoke: { src: cents, input: { amount: 5 } } }));
  expect((await thread.send("go")).error?.message).toMatch(/must accept its own output unchanged/);
});

test("a recursive schema still points at itself inside the response schema", async () => {
  const Tree = z.object({
    get children() {
      return z.array(Tree);
    },
  });
  const thread = await drive(
    createMachine({ invoke: { src: approval({ data: Tree, editable: true }), input: { children: [] } } }),
  );
  const { responseSchema } = (await thread.send("go")).interrupts[0]!;
  expect(responseSchema?.properties.editedArgs.properties.children.items).toEqual({
    $ref: "#/properties/editedArgs",
  });
});

describe("ask", () => {
  const machine = setup({
    actors: {
      age: ask({
        schema: z.object({ age: z.number().int() }),
        message: (name: string) => `How old is ${name}?`,
      }),
    },
  }).createMachine({
    id: "form",
    initial: "asking",
    states: {
      asking: {
        invoke: {
          src: "age",
          input: "the cat",
          onDone: { target: "done", actions: say(({ event }) => `${event.output.age}`) },
          onError: "skipped",
        },
      },
      done: {},
      skipped: {},
    },
  });

  test("takes only what its schema accepts", async () => {
    const thread = await drive(workflow(machine));
    expect((await thread.send("go")).interrupts).toMatchObject([
      { reason: "input_required", message: "How old is the cat?", responseSchema: { required: ["age"] } },
    ]);
    expect((await thread.answer({ age: "three" })).interrupts[0]?.metadata?.error).toMatch(/^age: /);
    expect((await thread.answer({ age: 3 })).text).toBe("3");
  });

  test("fails on a cancel", async () => {
    const thread = await drive(workflow(machine));
    await thread.send("go");
    expect((await thread.cancel()).value).toBe("skipped");
  });
});
