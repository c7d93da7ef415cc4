import { approval, passive, say, task, update, workflow } from "@waystate/core";
import { describe, expect, test } from "vitest";
import {
  type AnyActorRef,
  assign,
  createMachine,
  fromCallback,
  fromPromise,
  fromTransition,
  type InspectionEvent,
  raise,
  sendTo,
  setup,
  spawnChild,
} from "xstate";
import { z } from "zod";
import { drive, only, published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { DAY } from "../support/payment.js";

test("history, spawned children, actor refs and timers survive restart after restart", async () => {
  const counter = fromTransition((count: number) => count + 1, 0);
  const echo = createMachine({
    id: "echo",
    context: ({ input }) => input as { home: AnyActorRef },
    on: { ping: { actions: sendTo(({ context }) => context.home, { type: "pong" }, { delay: 40 * DAY }) } },
  });
  const said =
    (text: string) =>
    ({ event }: { event: Record<string, unknown> }) =>
      event.text === text;
  const machine = setup({ actors: { counter, echo } }).createMachine({
    context: ({ spawn, self }) => ({
      refs: [
        spawn("counter", { id: "counter", systemId: "tally" }),
        spawn("echo", { id: "echo", input: { home: self } }),
      ],
    }),
    initial: "form",
    states: {
      form: {
        initial: "one",
        states: {
          one: { on: { "user.message": "two" } },
          two: { initial: "deep", states: { deep: {} } },
          back: { type: "history", history: "deep" },
        },
        on: {
          "user.message": {
            guard: said("help"),
            target: "help",
            actions: sendTo(({ system }) => system.get("tally"), { type: "up" }),
          },
        },
      },
      help: { entry: sendTo(({ context }) => context.refs[1], { type: "ping" }), on: { pong: "form.back" } },
    },
  });
  const thread = await drive(
    workflow(machine, { name: "form", state: ({ refs }) => ({ helped: refs[0].getSnapshot().context }) }),
  );
  for (const text of ["start", "next", "help"]) {
    await thread.send(text);
    await thread.restart();
  }
  expect((await thread.advance(39 * DAY)).value).toBe("help");
  await thread.restart();
  expect((await thread.advance(DAY)).state).toMatchObject({
    helped: 1,
    $machine: { value: { form: { two: "deep" } }, children: { echo: { status: "active" } } },
  });
});

test("each settled transition has its own delta and steps, even when they share a commit", async () => {
  const step = (next: string) => ({ entry: sendTo(({ self }) => self, { type: "go" }), on: { go: next } });
  const machine = createMachine({
    initial: "idle",
    states: {
      idle: { on: { "user.message": "a" } },
      a: { initial: "in", states: { in: step("#b") } },
      b: { id: "b", ...step("c") },
      c: { tags: "end" },
    },
  });
  const thread = await drive(machine);
  await thread.send("start");
  const run = await thread.send("go");
  expect(only(run, "STATE_DELTA").map(({ delta }) => delta)).toEqual([
    [{ op: "replace", path: "/$machine/value", value: { a: "in" } }],
    [{ op: "replace", path: "/$machine/value", value: "b" }],
    [
      { op: "replace", path: "/$machine/value", value: "c" },
      { op: "add", path: "/$machine/tags/0", value: "end" },
    ],
  ]);
  expect(only(run, "STEP_STARTED").map(({ stepName }) => stepName)).toEqual(["idle", "a", "a.in", "b", "c"]);
});

test("a state that is entered again is a new step", async () => {
  const machine = createMachine({
    context: { n: 0 },
    initial: "loop",
    states: {
      loop: {
        invoke: {
          src: fromPromise(async () => {}),
          onDone: [
            {
              guard: ({ context }) => context.n < 2,
              target: "loop",
              reenter: true,
              actions: update((draft) => draft.n++),
            },
            "end",
          ],
        },
      },
      end: { entry: say("Over") },
    },
  });
  const run = await (await drive(machine)).send("go");
  expect(only(run, "STEP_STARTED").map(({ stepName }) => stepName)).toEqual(["loop", "loop", "loop", "end"]);
  expect(only(run, "STATE_DELTA")).toHaveLength(3);
});

test("a child machine is a subagent, under its parent, and speaks as itself", async () => {
  const inner = createMachine({ id: "inner", entry: say("Inside"), invoke: { src: approval() } });
  const outer = createMachine({ id: "outer", invoke: { id: "in", src: inner } });
  const run = await (
    await drive(
      createMachine({
        initial: "a",
        states: {
          a: { invoke: { src: fromPromise(async () => {}), onDone: "b" } },
          b: { invoke: { id: "out", src: outer } },
        },
      }),
    )
  ).send("go");
  const [first, second] = only(run, "SUBAGENT_STARTED");
  expect([first, second]).toMatchObject([
    { name: "outer" },
    { name: "inner", parentSubagentRunId: first?.subagentRunId },
  ]);
  expect(run.messages.at(-1)).toMatchObject({ content: "Inside", subagentRunId: second?.subagentRunId });
  expect(run.interrupts[0]?.subagentRunId).toBe(second?.subagentRunId);
  expect(run.state.$machine.children).toMatchObject({ out: { children: { in: { status: "active" } } } });
});

test("context is private by default", async () => {
  const run = await (
    await drive(workflow(createMachine({ id: "m", context: { secret: "hunter2" } })))
  ).send("go");
  expect(Object.keys(run.state)).toEqual(["$machine"]);
});

describe("a run stays open", () => {
  test("for a timer that is due soon, unless an interrupt waits", async () => {
    const states = {
      a: { after: { 3000: "b" } },
      b: { invoke: { src: approval() }, after: { 1000: "c" } },
      c: {},
    };
    const thread = await drive(createMachine({ initial: "a", states }), { keepOpenMs: 5000 });
    const events = thread.engine.run({
      workflow: "flow",
      identity: { user: "u" },
      input: { threadId: "t", runId: "r", messages: [{ id: "m", role: "user", content: "" }] },
    });
    const steps = [];
    for await (const event of events) {
      if (!("stepName" in event) || `${event.type}` !== "STEP_STARTED") continue;
      steps.push(event.stepName);
      if (event.stepName === "a") await thread.clock.advance(3000);
    }
    expect(steps).toEqual(["a", "b"]);
  });

  test("for a callback, and not for a passive one", async () => {
    const called = gate();
    let listening = 0;
    const listener = fromCallback(() => {
      listening++;
      return () => listening--;
    });
    const worker = fromCallback(({ sendBack }) => void called.pass().then(() => sendBack({ type: "ready" })));
    const machine = createMachine({
      invoke: { src: passive(listener) },
      initial: "a",
      states: { a: { invoke: { src: worker }, on: { ready: "b" } }, b: {} },
    });
    const pending = (await drive(machine)).send("go");
    await called.reached;
    expect(listening).toBe(1);
    called.open();
    expect([(await pending).value, listening]).toEqual(["b", 0]);
  });
});

describe("context", () => {
  const storing = (value: unknown) =>
    createMachine({
      context: {} as { kept?: unknown },
      initial: "a",
      states: {
        a: {
          on: { "user.message": { target: "b", actions: [assign({ kept: () => value }), say("Stored")] } },
        },
        b: {},
      },
    });
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;

  test.each([
    [{ at: [new Date()] }, "context.kept.at[0] is a Date"],
    [new Map(), "context.kept is a Map"],
    [{ n: NaN }, "context.kept.n is NaN"],
    [{ n: 1n }, "context.kept.n is a bigint"],
    [{ f() {} }, "context.kept.f is a function"],
    [cycle, "is circular"],
  ])(
    "that is not JSON is refused with its path, and the transition is undone (%#)",
    async (value, message) => {
      const thread = await drive(workflow(storing(value), { name: "m" }));
      await thread.send("start");
      const run = await thread.send("store");
      expect(run.error).toEqual({ code: "NOT_JSON", message: expect.stringContaining(message) });
      expect([run.value, run.text]).toEqual(["a", ""]);
    },
  );

  test.each([
    { sessionId: "x", send: true, ref: 1 },
    { xstate$$type: 1, id: "x" },
    { $waystate: "actor", path: [] },
    JSON.parse('{"__proto__":{"polluted":true},"constructor":{"prototype":{"a":1}}}'),
    ["nul \0 and half \ud800"],
  ])("comes back exactly, whatever it looks like (%#)", async (value) => {
    const thread = await drive(storing(value));
    await thread.send("start");
    await thread.send("store");
    await thread.restart();
    expect(JSON.stringify((await thread.run()).state.kept)).toBe(JSON.stringify(value));
    expect({}).not.toHaveProperty("polluted");
  });

  test("keeps an error's name, message and code", async () => {
    const fails = task({
      run: () => Promise.reject(Object.assign(new RangeError("Too far"), { code: "E42" })),
    });
    const machine = createMachine({
      invoke: { src: fails, onError: { actions: assign({ error: ({ event }) => event.error }) } },
      on: {
        "user.message": {
          actions: say(
            ({ context: { error } }) =>
              `${error instanceof Error} ${error.name} ${error.message} ${error.code}`,
          ),
        },
      },
    });
    const thread = await drive(machine);
    await thread.send("go");
    expect((await thread.send("what happened?")).text).toBe("true RangeError Too far E42");
  });

  const push = ({ context }: { context: { seen: string[] } }) => context.seen.push("more");
  test.each([
    ["at the start", { entry: push }],
    [
      "after an assign in the same transition",
      { on: { "user.message": { actions: [assign({ seen: () => ["new"] }), push] } } },
    ],
    ["after a restart", { on: { "user.message": { actions: push } } }],
    ["by an assign", { on: { "user.message": { actions: assign((args) => (push(args), {})) } } }],
    [
      "by a task",
      {
        invoke: {
          src: task({ run: ({ input }) => push({ context: input }) }),
          input: ({ context }) => context,
        },
      },
    ],
  ])("that is changed in place %s throws there", async (_, config) => {
    const context = { seen: [] };
    const thread = await drive(createMachine({ context, ...config }));
    await thread.send("start");
    await thread.restart();
    await thread.send("again");
    expect(thread.errors[0]).toMatchObject({
      cause: { name: "TypeError", stack: expect.stringContaining("machines.test") },
    });
    expect(context).toEqual({ seen: [] });
  });

  test("loses a key that an update deletes, and freezes no object of the application's", async () => {
    const mine = { n: 1 };
    const machine = createMachine({
      context: { old: 1 } as { old?: number; mine?: object },
      entry: update((draft) => {
        delete draft.old;
        draft.mine = mine;
      }),
    });
    expect((await (await drive(machine)).send("go")).state).toEqual({ mine, $machine: expect.anything() });
    expect(Object.isFrozen(mine)).toBe(false);
  });
});

test.each([
  ["inline", spawnChild(approval(), { id: "x" }), /spawns inline logic.*setup\({ actors }\)/],
  ["id-less", spawnChild("ok"), /spawns "ok" without an id.*spawn\("ok", { id }\)/],
])("an %s spawn is refused, naming the fix", async (_, entry, message) => {
  const thread = await drive(createMachine({ entry: entry as never }, { actors: { ok: approval() } }));
  expect((await thread.send("go")).error).toEqual({
    code: "INVALID_WORKFLOW",
    message: expect.stringMatching(message),
  });
});

test("a machine that never settles ends its run, and not the process", async () => {
  const machine = createMachine({
    on: { "user.message": { actions: raise({ type: "spin" }) }, spin: { actions: raise({ type: "spin" }) } },
  });
  const thread = await drive(machine);
  await thread.send("start");
  expect((await thread.send("spin")).error?.code).toBe("UNSETTLED");
});

describe("a machine's input", () => {
  const machine = createMachine({ context: ({ input }) => ({ input }) });

  test("is the first message by default", async () => {
    expect((await (await drive(machine)).send("Hello")).state.input).toMatchObject({
      text: "Hello",
      message: { role: "user" },
    });
  });

  test("can be a function of the start", async () => {
    const thread = await drive(
      published(machine, { input: ({ text, identity }) => `${identity.user}: ${text}` }),
    );
    expect(
      (
        await thread.send([
          { type: "text", text: "a" },
          { type: "text", text: "b" },
        ])
      ).state.input,
    ).toBe("tester: a\nb");
  });

  test("can be a schema, which refuses a request before any thread exists", async () => {
    const thread = await drive(published(machine, { input: z.object({ id: z.number() }) }));
    await expect(thread.run({ forwardedProps: { input: { id: "7" } } })).rejects.toThrow(
      /^forwardedProps.input.id: /,
    );
    expect((await thread.run({ forwardedProps: { input: { id: 7 } } })).state.input).toEqual({ id: 7 });
  });
});

test("a machine that cannot start leaves no thread behind", async () => {
  let broken = true;
  const machine = createMachine({
    entry: () => {
      if (broken) throw new Error("internal detail");
    },
  });
  const thread = await drive(machine);
  expect((await thread.send("go")).error).toEqual({
    code: "WORKFLOW_FAILED",
    message: "A step of the workflow failed.",
  });
  broken = false;
  expect((await thread.send("go")).error).toBeUndefined();
});

test("a finished machine stays finished, with a replaceable reply, unless it is told to restart", async () => {
  const machine = createMachine({ initial: "end", states: { end: { type: "final", entry: say("Ran") } } });
  const replies = async (options: Parameters<typeof published>[1]) => {
    const thread = await drive(published(machine, options));
    return [(await thread.send("one")).text, (await thread.send("two")).text];
  };
  expect(await replies({ fallbackReply: ({ text, status }) => `${status}: ${text}` })).toEqual([
    "Ran",
    "finished: two",
  ]);
  expect(await replies({ onFinished: "restart" })).toEqual(["Ran", "Ran"]);
});

test("an inspector sees the actors, and cannot break a run", async () => {
  const seen = new Set<string>();
  const next = (event: InspectionEvent) => {
    seen.add(event.type);
    throw new Error("A broken inspector");
  };
  const run = await (
    await drive(createMachine({ invoke: { src: task({ run() {} }), onDone: { actions: say("Done") } } }), {
      inspect: { next },
    })
  ).send("go");
  expect(run.text).toBe("Done");
  expect([...seen].sort()).toEqual([
    "@xstate.action",
    "@xstate.actor",
    "@xstate.event",
    "@xstate.microstep",
    "@xstate.snapshot",
  ]);
});
