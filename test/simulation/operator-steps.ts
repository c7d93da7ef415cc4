import type { Release } from "@waystate/core";
import type { Step } from "./customer-steps.js";
import { anyChange, harmlessChange, HOUR, withMigration } from "./versions.js";
import { stateOf, type Thread, type World } from "./world.js";

/** What the bank says about the effect on which a retry would act. */
function statusOfStep({ bank }: World, { threadId, seen }: Thread) {
  const key = seen?.error?.idempotencyKey;
  return key === undefined ? undefined : bank.statusOf(threadId, key);
}

async function release(world: World, thread: Thread, action: Release["action"]) {
  const output = action === "output" ? "receipt" : undefined;
  const receipt = await world.call(`${thread.threadId}: retry with ${action}`, (engine) =>
    engine.threads.retry({ ...world.asOperator(thread), action, output }),
  );
  return receipt === "taken" && `retry with ${action}`;
}

/** Does what the bank's records call for. */
export const resolve: Step = async (world, thread) => {
  const status = statusOfStep(world, thread);
  if (status === "pending") return false;
  if (thread.seen?.error?.code === "EFFECT_ORPHANED") return release(world, thread, "dismiss");
  return release(world, thread, status === "paid" ? "output" : "rerun");
};

/** Tries any action, but is honest: it reruns nothing that the bank has paid or may yet pay. */
export const retry: Step = async (world, thread) => {
  const status = statusOfStep(world, thread);
  const actions: Release["action"][] = ["fail", "dismiss"];
  if (status !== "unpaid") actions.push("output");
  if (status === undefined || status === "unpaid") actions.push("rerun");
  return release(world, thread, world.random.pick(actions));
};

export const terminate: Step = async (world, thread) =>
  (await world.call(`${thread.threadId}: terminate`, (engine) =>
    engine.threads.terminate({ ...world.asOperator(thread), reason: "Stuck" }),
  )) === "taken" && "terminate";

export const remove: Step = async (world, thread) =>
  (await world.call(`${thread.threadId}: delete`, (engine) =>
    engine.threads.delete(world.asOperator(thread)),
  )) === "taken" && "delete";

export const freeClaim: Step = async (world, thread) => {
  const { tenant } = thread;
  const tried = world.bank.transfers.filter((transfer) => transfer.once && transfer.tenant === tenant);
  if (tried.length === 0) return false;
  const { key } = world.random.pick(tried);
  const { identity } = world.asOperator(thread);
  const position = world.journal.lines.length + 1;
  const receipt = await world.call(`free the claim on ${key} of ${tenant}`, (engine) =>
    engine.claims.free({ identity, effect: "pay", key, reason: "To be paid again" }),
  );
  if (receipt !== "refused") world.freeings.push({ tenant, key, position });
  return receipt === "taken" && "claim freed";
};

export const deploy: Step = async (world) => {
  const { version: old, random, hostile } = world;
  const next = (hostile ? anyChange : harmlessChange)(old, random);
  const isAsking = world.threads.some(({ seen }) => seen?.interrupts.length);
  await world.deploy(next);
  const changes = {
    "deploy swaps open invokes": isAsking && old.beside !== "nothing",
    "deploy adds a deadline": isAsking && !old.deadlineMs && next.deadlineMs,
    "deploy changes a deadline": isAsking && old.deadlineMs && next.deadlineMs !== old.deadlineMs,
    "deploy changes the form": next.form !== old.form,
  };
  return Object.entries(changes).flatMap(([name, happened]) => (happened ? name : []));
};

export const migrate: Step = async (world) => {
  const next = withMigration(world.version, world.random);
  const { to } = next.migration!;
  const before = world.threads.map(stateOf);
  await world.deploy(next);
  await world.look();
  const isMoved = (thread: Thread, index: number) =>
    stateOf(thread) !== before[index] && stateOf(thread).includes(`"${to}"`);
  if (to) return world.threads.some(isMoved) && `migration to ${to}`;
  return world.threads.some((thread) => /ready|armed/.test(stateOf(thread))) && "migration of the amount";
};

export const wait: Step = async (world) => {
  const ms = world.random.pick([1000, 61_000, HOUR / 2, HOUR + 1, 3 * HOUR + 1]);
  world.journal.write(`wait ${ms} ms`);
  await world.pass(ms);
  return "time passes";
};

export const endHang: Step = async ({ bank, random, journal, server }) => {
  const end = bank.hanging.shift();
  if (!end) return false;
  const pays = random.below(2) === 0;
  journal.write(`the bank ${pays ? "pays" : "drops"} the oldest request that hangs`);
  end(pays);
  await server.settle();
  return `hanging payment ${pays ? "paid" : "dropped"}`;
};
