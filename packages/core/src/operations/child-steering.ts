import { WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import { type Current, type Decision, type Dispatcher, type Services, Wait } from "../dispatch/index.js";
import {
  type Checkpoint,
  isUnderWay,
  outputOf,
  type StoredOutcome,
  storeOutcome,
  Thread,
} from "../thread/index.js";
import { endThread } from "./terminate.js";

/** What a parent wants of a child. */
export type Wish = "run" | "resume" | "pause" | "end";

/** What has been found of a child, or done to it. */
export type Steered = { did: "nothing" | "something" } | { outcome: StoredOutcome };

const LEFT = "Its parent thread no longer waits for it.";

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

export function childFailed({ workflow, threadId }: ThreadKey, what: string): StoredOutcome {
  const message = `The child thread ${JSON.stringify(threadId)} of "${workflow}" ${what}`;
  return storeOutcome({ status: "error", error: new WaystateError("CHILD_FAILED", message) });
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
    const step = live || thread.checkpoint ? await stepFor(current, wish) : await ifMissing(thread);
    if (step instanceof Wait) return step;
    const isOutcome = step !== undefined && "status" in step;
    steered = isOutcome ? { outcome: step } : { did: step ? "something" : "nothing" };
    return isOutcome ? undefined : step;
  });
  return steered;
}

const CANCEL: Decision = { delivery: { inputs: [{ type: "cancel" }] } };

async function stepFor(
  { thread, live }: Current,
  wish: Wish,
): Promise<Decision | Wait | StoredOutcome | undefined> {
  if (live) {
    const { run, ended } = live;
    if (!run.accepting || (wish !== "run" && run.isStopping)) return new Wait(ended);
    return wish === "pause" || wish === "end" ? CANCEL : undefined;
  }
  const { stored, key } = thread;
  const { life } = stored;
  if (life.status === "finished")
    return life.error
      ? childFailed(key, `has ended with ${life.error.code}. ${life.error.message}`)
      : storeOutcome({ status: "done", output: outputOf(stored) });
  if (wish === "pause") return isUnderWay(stored) && !stored.cancelled ? CANCEL : undefined;
  if (wish === "resume")
    return stored.cancelled ? { delivery: { inputs: [{ type: "continue" }] } } : undefined;
  // An effect that is under way must be heard of before the end, and one in doubt is left to an operator.
  if (wish === "run" || life.status === "held") return undefined;
  if (life.status === "running") return CANCEL;
  await endThread(thread, LEFT, { by: "", reason: LEFT });
  return undefined;
}
