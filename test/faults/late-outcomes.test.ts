import {
  approval,
  EffectRefusedError,
  memoryStore,
  type Store,
  task,
  type TaskOptions,
  type Workflow,
  workflow,
} from "@waystate/core";
import { collectRun, simulatedClock } from "@waystate/testing";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { gate } from "../support/gate.js";
import { until } from "../support/waiting.js";
import { engineOn, operator, unreliable } from "./engine-on.js";
import { identity, till } from "./till.js";

type Policy = Partial<TaskOptions<undefined, undefined, void>>;

/** An engine whose end leaves the store open. The next one on that store takes its runs for dead. */
const replica = (flow: Workflow, store: Store) => engineOn(flow, { ...store, close: async () => {} });

/** Pays and then ships. It is cancelled in mid-payment, and a second engine takes the thread over. */
async function cancelledAndTakenOver(policy: Policy = {}) {
  const [store, bank, ledger] = [memoryStore(), gate(), [] as string[]];
  const pay = task({ ...policy, run: () => bank.pass().then(() => void ledger.push("pay")) });
  const ship = task({ run: () => void ledger.push("ship") });
  const flow = workflow(
    setup({ actors: { pay, ship } }).createMachine({
      id: "order",
      initial: "paying",
      states: {
        paying: { invoke: { src: "pay", onDone: "shipping" } },
        shipping: { invoke: { src: "ship", onDone: "end" } },
        end: { type: "final" },
      },
    }),
  );
  const say = (id: string) => ({
    workflow: flow,
    identity,
    input: { threadId: "t", runId: id, messages: [{ id, role: "user" as const, content: id }] },
  });
  const first = await replica(flow, store);
  void collectRun(first.engine.run(say("go")));
  await bank.reached;
  await first.engine.cancel({ ...first.ref, runId: "go" });
  const second = await replica(flow, store);
  return {
    ...second,
    ledger,
    thaw: () => (bank.open(), first.engine.idle()),
    goOn: () => second.engine.threads.retry(second.ref).then(() => second.engine.idle()),
  };
}

test("a late outcome leaves a cancelled thread parked, as one in time does", async () => {
  const { read, thaw, ledger, goOn } = await cancelledAndTakenOver();
  await until(async () => (await read()).status === "held");
  await thaw();
  expect([(await read()).status, ledger]).toEqual(["parked", ["pay"]]);
  await goOn();
  expect([(await read()).status, ledger]).toEqual(["finished", ["pay", "ship"]]);
});

test("a late success keeps an effect that reconcile has found absent from running again, and keeps its claim", async () => {
  let asked = 0;
  const { engine, read, thaw, ledger, goOn } = await cancelledAndTakenOver({
    once: true,
    key: () => "order",
    reconcile: () => (asked++, { status: "absent" }),
  });
  await until(async () => asked > 0 && (await read()).status === "parked");
  await thaw();
  await goOn();
  expect(ledger).toEqual(["pay", "ship"]);
  await expect(engine.claims.get({ identity: operator, effect: "pay", key: "order" })).resolves.toBeDefined();
});

test("after an operator has had an effect repeated, only the second attempt's outcome settles the second hold", async () => {
  const [store, one, two] = [memoryStore(), gate(), gate()];
  const refuse = () => Promise.reject(new EffectRefusedError("No funds."));
  const attempts = [one.pass, () => two.pass().then(refuse)];
  const { flow } = till({ during: () => attempts.shift()?.() });
  const takeOver = async () => {
    const next = await replica(flow, store);
    await until(async () => (await next.read()).status === "held");
    return next;
  };
  const first = await replica(flow, store);
  await (
    await first.ask()
  )();
  await one.reached;
  const second = await takeOver();
  await second.engine.threads.retry({ ...second.ref, action: "rerun" });
  await two.reached;
  const { read, lateEntries } = await takeOver();

  one.open();
  await first.engine.idle();
  expect((await read()).error?.code).toBe("OUTCOME_UNKNOWN");
  two.open();
  await second.engine.idle();
  expect(await lateEntries()).toMatchObject([
    { found: "done", taken: false },
    { found: "failed", taken: true },
  ]);
});

test("a terminate that the store fails costs no outcome, whichever of its thread's runs comes first afterwards", async () => {
  let isDown = false;
  const [clock, left, right] = [simulatedClock(), gate(), gate()];
  const region = (src: "left" | "right") => ({
    initial: "paying",
    states: { paying: { invoke: { src, onDone: "paid" } }, paid: { type: "final" as const } },
  });
  const actors = { review: approval(), left: task({ run: left.pass }), right: task({ run: right.pass }) };
  const machine = setup({ actors }).createMachine({
    id: "both",
    initial: "reviewing",
    states: {
      reviewing: { invoke: { src: "review", onDone: "paying" } },
      paying: { type: "parallel", states: { left: region("left"), right: region("right") }, onDone: "end" },
      end: { type: "final" },
    },
  });
  const held: unknown[] = [];
  const { ask, errors, engine, ref, read } = await engineOn(
    workflow(machine),
    unreliable(() => isDown),
    { clock, onHeld: (thread) => void held.push(thread) },
  );
  await (
    await ask()
  )();
  await right.reached;
  isDown = true;
  left.open();
  await until(() => errors.length > 0);
  right.open();
  await new Promise(setImmediate);
  await expect(engine.threads.terminate({ ...ref, reason: "Stuck." })).rejects.toMatchObject({
    code: "STORE_FAILED",
  });
  await new Promise(setImmediate);

  isDown = false;
  await clock.advance(1000);
  await engine.idle();
  const { items } = await engine.threads.history(ref);
  expect([(await read()).status, items.filter(({ status }) => status === "held"), held]).toEqual([
    "finished",
    [],
    [],
  ]);
});

test("a read that fails does not make an orphan's outcome unknown, which its reconcile can tell", async () => {
  const [store, bank, found] = [memoryStore(), gate(), [] as string[]];
  const pay = task({ run: bank.pass, reconcile: () => ({ status: "done", output: undefined }) });
  const flow = workflow(
    setup({ actors: { review: approval(), pay } }).createMachine({
      id: "left",
      initial: "reviewing",
      on: { "effect.orphaned": { actions: ({ event }) => void found.push(event.outcome.status) } },
      states: {
        reviewing: { invoke: { src: "review", onDone: "paying" } },
        paying: { invoke: { src: "pay" }, on: { leave: "left" } },
        left: {},
      },
    }),
    { events: { leave: z.object({}) } },
  );
  const first = await replica(flow, store);
  await (
    await first.ask()
  )();
  await bank.reached;
  await first.engine.send({ ...first.ref, event: { type: "leave" } });
  await first.engine.close({ runsMs: 0, effectsMs: 0 });

  let failures = 1;
  const read: Store["read"] = (key, revision) =>
    revision !== undefined && failures-- > 0 ? Promise.reject(new Error("Down")) : store.read(key, revision);
  await engineOn(flow, { ...store, read });
  await until(() => found.length > 0);
  expect(found).toEqual(["done"]);
});

test.for(["reconcile", "a hold"])(
  "an engine that learns of its commit only after a take-over leaves the effect to the thread's new run, after %s",
  async (how) => {
    const [store, reply] = [memoryStore(), gate()];
    const { flow, ledger } = till({}, how === "reconcile" ? { reconcile: () => ({ status: "absent" }) } : {});
    let isArmed = false;
    const commit: Store["commit"] = async (next) => {
      await store.commit(next);
      if (!isArmed) return;
      isArmed = false;
      await reply.pass();
      throw new Error("The reply was lost.");
    };
    const first = await replica(flow, { ...store, commit });
    const approve = await first.ask();
    isArmed = true;
    const answered = approve().catch(() => {});
    await reply.reached;
    const { read } = await replica(flow, store);
    await until(async () => (await read()).status !== "running");
    reply.open();
    await answered;
    await first.engine.idle();
    expect([(await read()).status, ledger()]).toEqual(["finished", ["t"]]);
  },
);
