import {
  agent,
  approval,
  ask,
  type Commit,
  memoryStore,
  type Store,
  task,
  tool,
  update,
} from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { type AnyStateMachine, createMachine, fromPromise } from "xstate";
import { z } from "zod";
import { collectGarbage } from "../support/collect-garbage.js";
import { drive, only, published } from "../support/drive.js";

const KEY = { tenant: "", user: "tester", workflow: "flow", threadId: "thread" };

function recording(commits: Commit[], store: Store = memoryStore()): Store {
  return { ...store, commit: (commit) => (commits.push(commit), store.commit(commit)) };
}

const rows = () => Array.from({ length: 1000 }, (_, id) => ({ id, text: `${id}`.padEnd(90, "x") }));

test("changing one field of a 100 KB state sends and stores under 1 KB", async () => {
  const commits: Commit[] = [];
  const machine = createMachine({
    context: { rows: rows() },
    on: { "user.message": { actions: update((draft) => (draft.rows[500]!.text = "changed")) } },
  });
  const thread = await drive(machine, { store: recording(commits) });
  await thread.send("start");
  expect(commits.splice(0)[0]?.checkpoint.json.length).toBeGreaterThan(100_000);

  const run = await thread.send("change");
  expect(only(run, "STATE_DELTA")).toEqual([
    { type: "STATE_DELTA", delta: [{ op: "replace", path: "/rows/500/text", value: "changed" }] },
  ]);
  expect(JSON.stringify(commits).length).toBeLessThan(1000);
});

test("patches are compacted, so a long thread is read from a recent base", async () => {
  const commits: Commit[] = [];
  const machine = createMachine({
    context: { n: 0 },
    initial: "loop",
    states: {
      loop: {
        invoke: {
          src: task({ run() {} }),
          onDone: { target: "check", actions: update((draft) => draft.n++) },
        },
      },
      check: { always: [{ guard: ({ context }) => context.n < 500, target: "loop" }, "end"] },
      end: {},
    },
  });
  const thread = await drive(machine, { store: recording(commits) });
  await thread.send("go");
  expect(commits).toHaveLength(501);
  expect((await thread.store.read(KEY))?.patches.join("").length).toBeLessThanOrEqual(16_384);
  expect((await thread.run()).state.n).toBe(500);
});

test("a paused thread holds no memory", async () => {
  const contexts: WeakRef<object>[] = [];
  const machine = createMachine({
    context: () => ({ rows: rows() }),
    entry: ({ context }) => void contexts.push(new WeakRef(context.rows)),
    invoke: { src: approval() },
    after: { 86_400_000: {} },
  });
  const thread = await drive(machine);
  expect((await thread.send("go")).interrupts).toHaveLength(1);
  // While V8 compiles a function in the background, it keeps that function's closure alive.
  const kept = () => {
    collectGarbage();
    return contexts.map((context) => context.deref() !== undefined);
  };
  await expect.poll(kept).toEqual([false]);
});

test("a record of a newer format is refused untouched", async () => {
  const inner = memoryStore();
  const fromTheFuture: Store = {
    ...inner,
    commit: ({ checkpoint, ...commit }) =>
      inner.commit({
        ...commit,
        checkpoint: { ...checkpoint, json: checkpoint.json.replace(/"format":\d+/, '"format":99') },
      }),
  };
  const thread = await drive(createMachine({}), { store: fromTheFuture });
  await thread.send("go");
  expect((await thread.send("again")).error?.code).toBe("FORMAT_TOO_NEW");
  expect((await inner.read(KEY))?.revision).toBe(1);
});

const child = (state: string, tools = ["act"]) => {
  const gated = tool({ description: "", needsApproval: true, run() {} });
  const model = scriptedModel(() => ({ toolCalls: [{ name: "act" }] }));
  const src = agent({ name: "a", model, tools: Object.fromEntries(tools.map((name) => [name, gated])) });
  return createMachine({ id: "child", initial: state, states: { [state]: { invoke: { id: "a", src } } } });
};

function version(
  change: {
    state?: string;
    src?: string;
    actors?: object;
    regions?: object;
    invokes?: object[];
    delay?: number;
  } = {},
): AnyStateMachine {
  const { state = "waiting", src = "ok", actors = {}, regions = {}, invokes = [], delay = 60_000 } = change;
  const invoke = [{ id: "ok", src }, { id: "child", src: "child" }, ...invokes];
  return createMachine(
    {
      type: "parallel",
      states: {
        main: { initial: state, states: { [state]: { invoke, after: delay ? { [delay]: {} } : {} } } },
        ...regions,
      },
    } as never,
    { actors: { [src]: approval(), child: child("inner"), ...actors } },
  );
}

test.each([
  ["a renamed state", { state: "renamed" }, /cannot be restored in the state {"main":"waiting"}/],
  ["a new region", { regions: { extra: {} } }, /has become/],
  ["a renamed actor", { src: "renamed" }, /no longer has the actor "ok"/],
  [
    "an approval that became a promise",
    { actors: { ok: fromPromise(async () => {}) } },
    /"ok" was an? approval/,
  ],
  [
    "an approval that became a question",
    { actors: { ok: ask({ schema: z.string(), message: "" }) } },
    /"ok" was an? approval/,
  ],
  ["a child's renamed state", { actors: { child: child("renamed") } }, /"child" cannot be restored/],
  ["a removed tool", { actors: { child: child("inner", []) } }, /the tool "act" is gone/],
  ["a new invoke", { invokes: [{ id: "new", src: "ok" }] }, /new invoke, "new"/],
  ["a removed delay", { delay: 0 }, /the delay of "xstate.after.60000/],
])("after %s, a paused thread is refused by name and left intact", async (_, change, reason) => {
  const thread = await drive(version());
  const { interrupts } = await thread.send("go");
  const stored = await thread.store.read(KEY);
  await thread.restart(published(version(change)));
  const refused = await thread.approve({ interrupt: interrupts[0] });
  expect(refused.error).toEqual({ code: "THREAD_INCOMPATIBLE", message: expect.stringMatching(reason) });
  expect(await thread.store.read(KEY)).toEqual(stored);
  await thread.restart(published(version()));
  expect((await thread.run()).interrupts).toEqual(interrupts);
});
