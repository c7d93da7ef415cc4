import { type AnyActorLogic, type AnyActorRef, createActor, SimulatedClock } from "xstate";
import { EVENTS, randomChart, seeded } from "./random-chart.js";

/** A trace lists the states that a run entered, and this for each yes. */
export const YES = "yes";
/** And this each time an approval starts. */
const ASK = "ask";

/** Whether a trace of yeses and entered states ever has more tagged entries than yeses. */
export function overdraws(trace: string[], tagged: string[]) {
  let unused = 0;
  return trace.some((item) => (unused += item === YES ? 1 : tagged.includes(item) ? -1 : 0) < 0);
}

/** Whether a tagged state is entered on an earlier yes, after a later approval has not given one. */
export function overrides(trace: string[], tagged: string[]) {
  let open = false;
  return trace.some((item) => (open = item === ASK || (open && item !== YES)) && tagged.includes(item));
}

/** Logic that waits until it is told to end or to fail. */
function pause(): AnyActorLogic {
  return {
    getInitialSnapshot: () => ({ status: "active" }),
    transition: (snapshot, { type }) => (["done", "error"].includes(type) ? { status: type } : snapshot),
    getPersistedSnapshot: (snapshot) => snapshot,
  };
}

/** Runs a chart on XState's own actors, with answers, events, timers and guards in random order. */
export function traces(seed: number, runs: number) {
  const random = seeded(~seed);
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)]!;
  let trace: string[] = [];
  const cast = {
    approval: { ...pause(), start: () => void trace.push(ASK) },
    work: pause(),
    coin: () => random() < 0.45,
    entered(state: string) {
      // Child machines that end at once can restart each other for ever.
      if (trace.push(state) > 500) throw new Error("Endless");
    },
  };
  const { machine } = randomChart(seed, cast);
  const tree = (actor: AnyActorRef): AnyActorRef[] => {
    const { status, children = {} } = actor.getSnapshot();
    return status === "active" ? [actor, ...Object.values<AnyActorRef>(children).flatMap(tree)] : [];
  };

  return Array.from({ length: runs }, () => {
    trace = [];
    const clock = new SimulatedClock();
    const root = createActor(machine, { clock });
    root.subscribe({ error() {} });
    root.start();
    // Few yeses, so that a spare one seldom hides an entry that had none.
    let yeses = pick([0, 1, 1, 1, 2, 2, 3, 9]);
    for (let step = 0; step < 25 && tree(root).length > 0; step++) {
      const actor = pick(tree(root));
      const { logic } = actor as unknown as { logic: unknown };
      if (logic === cast.work) actor.send({ type: pick(["done", "done", "error"]) });
      else if (logic !== cast.approval && random() < 0.2) clock.increment(60_000);
      else if (logic !== cast.approval) actor.send({ type: pick(EVENTS) });
      else if (random() < 0.75 && yeses-- > 0) {
        trace.push(YES);
        actor.send({ type: "done" });
      } else actor.send({ type: "error" });
    }
    root.stop();
    return trace;
  });
}

/** Each state that the runs entered, and some pairs of those that never lacked a yes. */
export function taggings(seed: number, runs: string[][]) {
  const random = seeded(seed);
  const entered = [...new Set(runs.flat())].filter((item) => item !== YES && item !== ASK);
  const safe = entered.filter((state) => !runs.some((trace) => overdraws(trace, [state])));
  const pairs = safe.flatMap((a, n) => safe.slice(n + 1).map((b) => [a, b]));
  return [...entered.map((state) => [state]), ...pairs.filter(() => random() * pairs.length < 8)];
}
