import type { ReactNode } from "react";
import { useCaller } from "../account/caller.js";
import { shortId } from "../parts/wording.js";
import { hrefOf } from "../route.js";

/** A thread of anybody's. */
export interface Named {
  workflow: string;
  threadId: string;
  user: string;
  title?: string;
}

export const titleOf = ({ title, threadId }: Named): string => title || shortId(threadId);

export function ThreadLink({
  thread,
  className,
  children,
}: {
  thread: Named;
  className?: string;
  children?: ReactNode;
}): ReactNode {
  const { workflow, threadId, user } = thread;
  const isOwn = useCaller().user === user;
  return (
    <a className={className} href={hrefOf({ workflow, threadId, user: isOwn ? undefined : user })}>
      {children ?? titleOf(thread)}
    </a>
  );
}
