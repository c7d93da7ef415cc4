import { EffectRefusedError, memoryStore, type Store } from "@waystate/core";
import { simulatedClock } from "@waystate/testing";
import { expect, test } from "vitest";
import { gate } from "../support/gate.js";
import { until } from "../support/waiting.js";
import { engineOn, operator, unreliable } from "./engine-on.js";
import { till } from "./till.js";

test.for([{}, { idempotent: true }])(
  "with %j, an outcome outlasts any error of any store, and the wait is not the run's",
  async (policy) => {
    let isDown = false;
    const clock = simulatedClock();
    const { flow, ledger } = till({ during: () => (isDown = true) }, policy);
    const { ask, errors, read, engine } = await engineOn(
      flow,
      unreliable(() => isDown),
      { clock },
    );
    await (
      await ask()
    )();
    await until(() => errors.length > 0);
    await clock.advance(24 * 3_600_000);
    isDown = false;
    await engine.idle();
    expect([await read(), ledger()]).toMatchObject([{ status: "finished", state: { receipt: "ok" } }, ["t"]]);
  },
);

test("a yes whose commit was written as the store went away is refused in words that say so, and then paid once", async () => {
  let [isArmed, isDown] = [false, false];
  const { flow, ledger } = till();
  const { ask, read, engine } = await engineOn(
    flow,
    unreliable(
      () => isDown,
      () => isArmed && ((isArmed = false), (isDown = true)),
    ),
  );
  const approve = await ask();
  isArmed = true;
  await expect(approve()).rejects.toMatchObject({
    code: "STORE_FAILED",
    message: expect.stringContaining("may yet take effect"),
  });
  expect(ledger()).toEqual([]);
  isDown = false;
  await engine.idle();
  expect([(await read()).status, ledger()]).toEqual(["finished", ["t"]]);
});

test("an operator can end a thread whose commit the store will never take", async () => {
  const inner = memoryStore();
  const commit: Store["commit"] = (next) =>
    next.checkpoint.json.includes("poison") ? Promise.reject(new Error("No")) : inner.commit(next);
  const { ask, errors, engine, ref, read } = await engineOn(till({ receipt: "poison" }).flow, {
    ...inner,
    commit,
  });
  await (
    await ask()
  )();
  await until(() => errors.length > 0);
  await engine.threads.terminate({ ...ref, reason: "It cannot be stored." });
  expect((await read()).error?.code).toBe("TERMINATED");
  await expect(engine.checkHealth()).resolves.toBeUndefined();
});

/** One engine is in mid-payment when a second takes its thread for dead, and holds it. */
async function takenOver(end: () => unknown = () => {}, policy = {}) {
  const [store, bank] = [memoryStore(), gate()];
  const { flow, ledger } = till({ during: () => bank.pass().then(end) }, policy);
  const first = await engineOn(flow, { ...store, close: async () => {} });
  await (
    await first.ask()
  )();
  await bank.reached;
  const second = await engineOn(flow, store);
  await until(async () => (await second.read()).status === "held");
  return {
    ...second,
    first,
    ledger,
    thaw: () => (bank.open(), until(() => first.errors.length > 0).then(() => first.engine.idle())),
  };
}

test("an outcome that arrives after a take-over settles the hold", async () => {
  const { read, thaw, ledger, lateEntries } = await takenOver();
  expect((await read()).error?.code).toBe("OUTCOME_UNKNOWN");
  await thaw();
  expect([await read(), ledger()]).toMatchObject([{ status: "finished", state: { receipt: "ok" } }, ["t"]]);
  expect(await lateEntries()).toMatchObject([{ by: "", effect: "pay", found: "done", taken: true }]);
});

test("so does a failure, and a refusal frees its claim", async () => {
  const refuse = () => Promise.reject(new EffectRefusedError("No funds."));
  const { read, thaw, engine } = await takenOver(refuse, { once: true, key: () => "order" });
  await thaw();
  expect((await read()).error?.code).toBe("EFFECT_REFUSED");
  await expect(engine.claims.get({ identity: operator, effect: "pay", key: "order" })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
});

test.for(["output", "terminate"])(
  "after an operator's %s, it changes nothing, and is in the audit trail",
  async (how) => {
    const { read, thaw, engine, ref, lateEntries, ledger } = await takenOver();
    await (how === "output"
      ? engine.threads.retry({ ...ref, output: "by hand" })
      : engine.threads.terminate({ ...ref, reason: "Gone." }));
    await engine.idle();
    const { status, error, state } = await read();
    await thaw();
    const after = await read();
    expect([after.status, after.error, after.state.receipt, ledger()]).toEqual([
      status,
      error,
      state.receipt,
      ["t"],
    ]);
    expect(await lateEntries()).toMatchObject([{ found: "done", taken: false }]);
  },
);

test("if the thread is gone, the log has the effect's key", async () => {
  const { thaw, engine, ref, first } = await takenOver();
  await engine.threads.terminate({ ...ref, reason: "Gone." });
  await engine.threads.delete(ref);
  await thaw();
  expect(first.errors.at(-1)).toMatchObject({
    effects: [{ name: "pay", idempotencyKey: expect.any(String), status: "done" }],
  });
});

test("close() does not wait for ever for a store that says nothing", async () => {
  const silent = () => new Promise<never>(() => {});
  const { engine, ask } = await engineOn(till().flow, {
    ...memoryStore(),
    read: silent,
    interrupt: silent,
    close: silent,
  });
  void ask();
  const health = engine.checkHealth().catch(({ code }) => code);
  await engine.close({ runsMs: 10, effectsMs: 10 });
  expect(await health).toBe("STORE_FAILED");
});

test("a caller who waits for a run's last commit is refused once that stalls", async () => {
  const failing = gate();
  let isDown = false;
  const { ask, engine, ref } = await engineOn(
    till({ during: () => (isDown = true) }).flow,
    unreliable((method) => isDown && method === "commit" && (void failing.pass(), true)),
  );
  await (
    await ask()
  )();
  await failing.reached;
  await expect(engine.threads.delete(ref)).rejects.toMatchObject({ code: "STORE_FAILED" });
});
