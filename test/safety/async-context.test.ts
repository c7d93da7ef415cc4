import { AsyncLocalStorage } from "node:async_hooks";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import {
  approval,
  createEngine,
  type EngineOptions,
  memoryStore,
  type Store,
  task,
  workflow,
} from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { collectRun, simulatedClock } from "@waystate/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { type AnyStateMachine, createMachine } from "xstate";
import { drive } from "../support/drive.js";

const request = new AsyncLocalStorage<string>();
const quiet = { debug() {}, info() {}, warn() {}, error() {} };

/** `seen` resolves with the context of the first call to `note`. */
function probe() {
  let note!: () => void;
  const seen = new Promise<string>((resolve) => (note = () => resolve(request.getStore() ?? "none")));
  return { note, seen, noting: { invoke: { src: task({ run: note }) } } };
}

describe.each([
  ["memory", memoryStore],
  ["SQLite", () => sqlite(":memory:")],
])("on the %s store, no request's context reaches", (_, newStore: () => Store) => {
  /** The engine is made in one request, and the thread is started in another. */
  async function start(machine: AnyStateMachine, options: Partial<EngineOptions> = {}) {
    const workflows = [workflow(machine, { name: "flow" })];
    const engine = await request.run("first", () =>
      createEngine({ workflows, store: newStore(), logger: quiet, ...options }),
    );
    onTestFinished(() => engine.close({ runsMs: 0, effectsMs: 0 }));
    const input = {
      threadId: "t",
      runId: "r",
      messages: [{ id: "m", role: "user" as const, content: "Go" }],
    };
    const identity = { user: "owner" };
    const ended = request.run("owner", () => collectRun(engine.run({ workflow: "flow", identity, input })));
    return { engine, ended };
  }

  test.each([0, 60_000])("a timer, with keepOpenMs %d", async (keepOpenMs) => {
    const { noting, seen } = probe();
    await start(createMachine({ initial: "a", states: { a: { after: { 20: "noting" } }, noting } }), {
      keepOpenMs,
    });
    expect(await seen).toBe("none");
  });

  test("a hook", async () => {
    const { note, seen } = probe();
    await start(createMachine({ invoke: { src: approval() } }), { onInterrupt: note });
    expect(await seen).toBe("none");
  });

  test("retention", async () => {
    const { note, seen } = probe();
    const store = { ...newStore(), expired: async () => (note(), []) };
    await start(createMachine({}), { store, retentionMs: 1000 });
    expect(await seen).toBe("none");
  });

  test("the recovery of a run whose commits failed", async () => {
    const { note, seen } = probe();
    // A run with an effect at stake would wait for the store, and need no recovery.
    const noting = { invoke: { src: task({ readOnly: true, run: note }) } };
    const [inner, clock] = [newStore(), simulatedClock()];
    let down = false;
    const store: Store = {
      ...inner,
      commit: (commit) => (down ? Promise.reject(new Error("Down")) : inner.commit(commit)),
    };
    const breaking = {
      invoke: {
        src: task({ readOnly: true, run: () => void (down = clock.now() === began) }),
        onDone: "noting",
      },
    };
    const began = clock.now();
    const { engine, ended } = await start(
      createMachine({ initial: "breaking", states: { breaking, noting } }),
      { store, clock },
    );
    expect((await ended).error?.code).toBe("STORE_FAILED");
    down = false;
    await request.run("other", () => clock.advance(60_000, () => engine.idle()));
    expect(await seen).toBe("none");
  });

  test("what follows from an answer that joins somebody else's run", async () => {
    const [{ noting, seen }, asked] = [probe(), probe()];
    const asking = { invoke: { src: approval({ approvers: { users: ["boss"] } }), onDone: "noting" } };
    const busy = { invoke: { src: task({ readOnly: true, run: () => seen }) } };
    const states = { busy, main: { initial: "asking", states: { asking, noting } } };
    const { engine } = await start(createMachine({ type: "parallel", states }), { onInterrupt: asked.note });
    await asked.seen;
    const identity = { user: "boss" };
    const [item] = (await engine.inbox.list({ identity })).items;
    const yes = { identity, interruptId: item!.id, status: "resolved" as const, payload: { approved: true } };
    await request.run("boss", () => engine.inbox.answer(yes));
    expect(await seen).toBe("none");
  });
});

test("a run's span starts in its request's context, and that of a timer's run in none", async () => {
  const contexts: unknown[] = [];
  const span = { isRecording: () => false, end() {}, setAttribute() {}, setAttributes() {}, setStatus() {} };
  const tracer = { startSpan: () => (contexts.push(request.getStore()), span) } as never;
  const machine = createMachine({ initial: "a", states: { a: { after: { 1000: "b" } }, b: {} } });
  const thread = await drive(machine, { telemetry: { tracer } });
  await request.run("owner", () => thread.send("Go"));
  await request.run("other", () => thread.advance(1000));
  expect(contexts).toEqual(["owner", undefined]);
});

test("the context of the request that first imports Waystate is not kept", async () => {
  const program = `
    const request = new (require("node:async_hooks").AsyncLocalStorage)();
    request.run("first", async () => {
      const { createEngine, memoryStore } = await import("@waystate/core");
      const open = async () => console.log(request.getStore() ?? "none");
      await createEngine({ workflows: [], store: { ...memoryStore(), open } });
    });`;
  const { stdout } = await promisify(execFile)(process.execPath, ["-e", program], {
    cwd: import.meta.dirname,
  });
  expect(stdout.trim()).toBe("none");
});
