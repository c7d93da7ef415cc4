/** What identifies a thread. No part holds a NUL or a lone surrogate. */
export interface ThreadKey {
  /** Empty when the application has no tenants. */
  tenant: string;
  user: string;
  workflow: string;
  threadId: string;
}

/** One string per thread, for maps and locks. */
export function threadName({ tenant, user, workflow, threadId }: ThreadKey): string {
  return `${tenant}\0${user}\0${workflow}\0${threadId}`;
}
