import type { ThreadKey } from "../contracts/index.js";
import { type Current, type Decision, type Dispatcher, type Services, Wait } from "../dispatch/index.js";
import {
  type Checkpoint,
  type LeafRecord,
  nextLife,
  outcomeOf,
  type StoredOutcome,
  Thread,
} from "../thread/index.js";
import { endThread } from "./terminate.js";

/** What a parent wants of a child. */
export type Wish = "run" | "resume" | "pause" | "end";

/** What has been found of a child, or done to it. */
export type Steered = { did: "nothing" | "something" } | { outcome: StoredOutcome };

const LEFT = "Its parent thread no longer waits for it.";
const CANCEL: Decision = { delivery: { inputs: [{ type: "cancel" }] } };

export function wishOf(parent: Checkpoint | undefined, { threadId }: { threadId: string }): Wish {
  if (parent?.children?.[threadId] === undefined) return "end";
  return parent.cancelled ? "pause" : "run";
}

/** Whether a thread's parent has yet to hear how it has ended. */
export async function isAwaited(services: Services, { key, stored: { parent } }: Thread): Promise<boolean> {
  return (
    parent !== undefined &&
    wishOf((await Thread.load(services, { ...key, ...parent })).checkpoint, key) !== "end"
  );
}

/** Takes one step that brings a child nearer to its parent's wish. `ifMissing` decides about one that does not exist. */
export async function steerChild(
  dispatcher: Dispatcher,
  key: ThreadKey,
  wish: Wish,
  ifMissing: (thread: Thread) => Promise<Decision | StoredOutcome | undefined> = async () => undefined,
): Promise<Steered> {
  let steered: Steered = { did: "nothing" };
  await dispatcher.inBackground(key, async (current) => {
    const { thread, live } = current;
    const { revision } = thread;
    const step = live || thread.checkpoint ? await stepFor(current, wish) : await ifMissing(thread);
    if (step instanceof Wait) return step;
    const isOutcome = step !== undefined && "status" in step;
    steered = isOutcome
      ? { outcome: step }
      : { did: step || thread.revision > revision ? "something" : "nothing" };
    return isOutcome ? undefined : step;
  });
  return steered;
}

/** A child that is held is left to its operator, whose release then outweighs the parent's wish. */
async function stepFor(
  { thread, live }: Current,
  wish: Wish,
): Promise<Decision | Wait | StoredOutcome | undefined> {
  const stops = wish === "pause" || wish === "end";
  if (live) {
    const { run, ended } = live;
    if (!run.accepting || (wish !== "run" && run.isStopping)) return new Wait(ended);
    return stops ? CANCEL : undefined;
  }
  const { stored, key } = thread;
  const { life } = stored;
  if (life.status === "finished" || life.status === "held") return outcomeOf(key, stored);
  const isAsleep = "asleep" in life;
  if (!stops)
    return isAsleep || (wish === "resume" && stored.cancelled)
      ? { delivery: { inputs: [{ type: "continue" }] } }
      : undefined;
  // Its run has died, and an effect that was under way must be heard of first.
  if (life.status === "running") return CANCEL;

  const commit = (changes: Partial<Checkpoint>): Promise<void> =>
    thread.commit({ ...stored, ...changes }, { flush: true, pauses: [] });
  if (wish === "pause") {
    if (!isAsleep) await commit({ life: nextLife(life, { type: "suspend" }), cancelled: true });
  } else if (stored.ledger.some(mayHaveActed)) {
    const message = `${LEFT} An effect of it has ended meanwhile, or may have. Retry it to let it go on, or terminate it.`;
    await commit({ life: nextLife(life, { type: "hold", error: { code: "EFFECT_ORPHANED", message } }) });
  } else await endThread(thread, LEFT, { by: "", reason: LEFT });
  return undefined;
}

/** To end a thread with such a record would report as failed what may have been paid. */
function mayHaveActed({ effect, status, uncertain }: LeafRecord): boolean {
  return (
    effect !== undefined && !effect.readOnly && (uncertain ?? ["done", "unknown", "doubted"].includes(status))
  );
}
