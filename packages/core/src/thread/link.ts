import { WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import type { Checkpoint } from "./checkpoint.js";
import { outputOf } from "./ending.js";
import { type StoredOutcome, storeOutcome } from "./leaf-record.js";

/** A thread's parent or child, which has the same owner. */
export type Relative = { workflow: string; threadId: string };

/** Says that a parent and its child may be out of step. What follows is read from the two, so a repeat does no harm. */
export type Link = {
  parent: ThreadKey;
  child: Relative;
  /** The parent has been set going again after a cancel. */
  resumes?: true;
};

/** The links of one commit, which `id` names. */
export type Linking = { id: string; links: Link[] };

/** No other thread may have such an id, so none can pass for a child. */
const PREFIX = "waystate-child:";

/** An operator's rerun of an invocation that has failed is another thread. */
export function childIdOf(leafId: string, failures = 0): string {
  return `${PREFIX}${leafId}:${failures}`;
}

export function leafIdOf(childId: string): string {
  return childId.slice(PREFIX.length, childId.lastIndexOf(":"));
}

export function assertNoChildId(threadId: string): void {
  if (threadId.startsWith(PREFIX))
    throw new WaystateError(
      "INVALID_REQUEST",
      `threadId: ids that begin with "${PREFIX}" are for child threads`,
    );
}

export function childFailed({ workflow, threadId }: Relative, what: string): StoredOutcome {
  const message = `The child thread ${JSON.stringify(threadId)} of "${workflow}" ${what}`;
  return storeOutcome({ status: "error", error: new WaystateError("CHILD_FAILED", message) });
}

/** What a child's parent is to hear, if the child has ended. */
export function outcomeOf(child: Relative, checkpoint: Checkpoint | undefined): StoredOutcome | undefined {
  if (checkpoint?.life.status !== "finished") return undefined;
  const { error } = checkpoint.life;
  return error
    ? childFailed(child, `has ended with ${error.code}. ${error.message}`)
    : storeOutcome({ status: "done", output: outputOf(checkpoint) });
}

export function childrenIn(checkpoint: Checkpoint | undefined): Relative[] {
  return Object.entries(checkpoint?.children ?? {}).map(([threadId, workflow]) => ({ workflow, threadId }));
}

/** The children that `next` has, and `before` did not. */
export function newChildren(before: Checkpoint | undefined, next: Checkpoint): Relative[] {
  if (!next.children) return [];
  return childrenIn(next).filter(({ threadId }) => before?.children?.[threadId] === undefined);
}

/** What a commit of `next` means for the thread's children, and for its parent. */
export function linksOf(key: ThreadKey, before: Checkpoint | undefined, next: Checkpoint): Link[] {
  if (!(next.parent ?? next.children ?? before?.children)) return [];
  const turned = before?.cancelled !== next.cancelled;
  const changed = [
    ...(turned ? childrenIn(next) : newChildren(before, next)),
    ...(before ? newChildren(next, before) : []),
  ];
  const resumes = turned && !next.cancelled ? true : undefined;
  const links: Link[] = changed.map((child) => ({ parent: key, child, resumes }));

  if (next.parent && next.life.status === "finished" && before?.life.status !== "finished")
    links.push({
      parent: { ...key, ...next.parent },
      child: { workflow: key.workflow, threadId: key.threadId },
    });
  return links;
}
