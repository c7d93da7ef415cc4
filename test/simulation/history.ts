import {
  answer,
  answerAgain,
  cancel,
  fork,
  go,
  leave,
  order,
  rewind,
  send,
  type Step,
} from "./customer-steps.js";
import type { Tally } from "./journal.js";
import {
  deploy,
  endHang,
  freeClaim,
  migrate,
  remove,
  resolve,
  retry,
  terminate,
  wait,
} from "./operator-steps.js";
import { checkEachHasItsYes, checkEachYesIsPaid, checkOnce } from "./oracle.js";
import { type Core, HOUR } from "./versions.js";
import { stateOf, type Thread, World } from "./world.js";

const STEPS = 12;
const ROUNDS_TO_FINISH = 8;

/** Answers after the deadline, before its timer has had a turn. */
const answerLate: Step = (world, thread) => {
  const ms = world.random.pick([HOUR + 1, 3 * HOUR + 1]);
  world.journal.write(`the timers fall ${ms} ms behind`);
  world.server.time.jump(ms);
  return answer(world, thread);
};

/** Any step may come at any time, but those that move a thread on are likelier, so that histories get far. */
function weightsFor({ hostile, bank, version }: World, thread: Thread): [Step, number][] {
  const { seen } = thread;
  if (!seen) return [[order, 1]];
  const state = stateOf(thread);
  const isStopped = ["held", "failed", "parked"].includes(seen.status);
  const isLive = seen.status === "waiting" || seen.status === "parked";
  const isAsking = seen.interrupts.length > 0;
  const harmless: [Step, number][] = [
    [order, isLive && state.includes("idle") ? 30 : 1],
    [answer, isAsking ? (isLive ? 40 : 4) : 0],
    [answerLate, isAsking && version.deadlineMs ? 3 : 0],
    [answerAgain, 3],
    [go, isLive && /ready|armed/.test(state) ? 30 : 1],
    [wait, seen.status === "running" ? 15 : 3],
    [endHang, bank.hanging.length > 0 ? 15 : 0],
    [resolve, isStopped ? 12 : 0],
    [deploy, 3],
  ];
  if (!hostile) return harmless;
  const hasPaid = bank.transfers.some(({ threadId }) => threadId === thread.threadId);
  return [
    ...harmless,
    [migrate, hasPaid && isLive && state.includes("idle") ? 30 : 6],
    [fork, 5],
    [rewind, 4],
    [leave, seen.status === "running" ? 40 : 1],
    [cancel, seen.status === "running" ? 20 : 0],
    [retry, isStopped ? 20 : 1],
    [terminate, seen.status === "held" ? 4 : 1],
    [remove, seen.status === "finished" ? 40 : 1],
    [freeClaim, version.once ? 4 : 0],
  ];
}

async function takeStep(world: World): Promise<void> {
  const { random, server, journal } = world;
  const thread = random.pick(world.threads);
  const weights = weightsFor(world, thread);
  let lot = random.below(weights.reduce((sum, [, weight]) => sum + weight, 0));
  const [step] = weights.find(([, weight]) => (lot -= weight) < 0)!;
  if (!server.trap && random.below(8) === 0) {
    const when = random.pick(["before", "after"] as const);
    const atClaim = world.version.once && random.below(4) === 0;
    server.trap = atClaim ? { when, skips: 0, only: "claim" } : { when, skips: random.below(4) };
  }
  for (const name of [(await step(world, thread)) || []].flat()) journal.count(name);
  // Now and then the next step comes before the engine has taken up what is due.
  await (random.below(6) ? world.pass(0) : world.look());
}

/** Ends all trouble, and gives each thread what it waits for, short of an answer. */
async function finish(world: World): Promise<void> {
  const { bank, server, threads } = world;
  world.journal.write("the trouble ends");
  bank.mood = "reliable";
  server.trap = undefined;
  while (bank.hanging.length > 0) await endHang(world, threads[0]!);
  await world.pass(0);
  for (const thread of threads) {
    for (let round = 0; round < (world.hostile ? 1 : ROUNDS_TO_FINISH); round++) {
      const status = thread.seen?.status;
      if (status === "running") await world.pass(60_000);
      else if (status === "held" || status === "failed") await resolve(world, thread);
      else if (/ready|armed/.test(stateOf(thread))) await send(world, thread, { type: "GO" });
      else if (status === "parked" && thread.takenOver) await resolve(world, thread);
      else break;
      await world.pass(0);
    }
  }
}

function judge({ bank, questions, freeings, hostile, journal }: World): void {
  const paid = bank.transfers.filter(({ status }) => status === "paid");
  const asked = [...questions.all.values()];
  checkEachHasItsYes(paid, asked);
  checkOnce(paid, freeings);
  if (!hostile) checkEachYesIsPaid(paid, asked);
  for (const { form, once } of paid) {
    journal.count(`paid by ${form}`);
    if (once) journal.count("paid with once");
    if (!hostile) journal.count("paid with no hostile step");
  }
}

/** Plays the history of one seed, and returns its steps. It throws them if the oracle objects. */
export async function playHistory(core: Core, seed: number, tally: Tally = new Map()): Promise<string[]> {
  const world = new World(core, seed, tally);
  const { random, journal, version } = world;
  // A run yields to others after some real milliseconds, which would let the machine's speed reorder a history.
  const now = performance.now();
  performance.now = () => now;
  try {
    await world.deploy(version);
    world.bank.mood = random.below(4) ? (world.hostile ? "unwilling" : "unreliable") : "reliable";
    const tenants = random.pick([["north"], ["north"], ["north", "north"], ["north", "south"]]);
    world.threads.push(...tenants.map((tenant, index) => ({ threadId: `thread${index + 1}`, tenant })));
    for (let step = 0; step < STEPS; step++) await takeStep(world);
    await finish(world);
    judge(world);
    if (world.bank.transfers.some(({ status }) => status === "paid")) {
      journal.count(`paid in the layout ${version.layout}`);
      if (version.quorum === 2) journal.count("paid with two approvers");
    }
    return journal.lines;
  } catch (cause) {
    const steps = journal.lines.map((line, index) => `${String(index + 1).padStart(4)} ${line}`).join("\n");
    const again = `SEED=${seed} HISTORIES=1 npm run test:simulation`;
    throw new Error(`Seed ${seed}: ${(cause as Error).message}\nTo repeat it: ${again}\n${steps}`, { cause });
  } finally {
    Reflect.deleteProperty(performance, "now");
  }
}
