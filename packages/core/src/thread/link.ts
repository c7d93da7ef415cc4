import type { ThreadKey } from "../contracts/index.js";
import type { Checkpoint } from "./checkpoint.js";

/** A thread's parent or child, which has the same owner. */
export type Relative = { workflow: string; threadId: string };

/** Says that a parent and its child may be out of step. What follows is read from the two, so a repeat does no harm. */
export type Link = {
  parent: ThreadKey;
  child: Relative;
  /** The parent has been set going again after a cancel. */
  resumes?: true;
};

export function childrenIn(checkpoint: Checkpoint | undefined): Relative[] {
  return Object.entries(checkpoint?.children ?? {}).map(([threadId, workflow]) => ({ workflow, threadId }));
}

/** The children that `next` has, and `before` did not. */
export function newChildren(before: Checkpoint | undefined, next: Checkpoint): Relative[] {
  return childrenIn(next).filter(({ threadId }) => before?.children?.[threadId] === undefined);
}

/** What a commit of `next` means for the thread's children, and for its parent. */
export function linksOf(key: ThreadKey, before: Checkpoint | undefined, next: Checkpoint): Link[] {
  const turned = before?.cancelled !== next.cancelled;
  const changed = [
    ...(turned ? childrenIn(next) : newChildren(before, next)),
    ...(before ? newChildren(next, before) : []),
  ];
  const resumes = turned && !next.cancelled ? true : undefined;
  const links: Link[] = changed.map((child) => ({ parent: key, child, resumes }));

  const [was, is] = [before?.life.status, next.life.status];
  // A child that was held when its parent left it has yet to be ended.
  if (next.parent && was !== is && (is === "finished" || was === "held"))
    links.push({
      parent: { ...key, ...next.parent },
      child: { workflow: key.workflow, threadId: key.threadId },
    });
  return links;
}
