/** The thread is in the address, so a reload or a second tab opens the same one. */
export const threadId: string = new URLSearchParams(location.search).get("thread") || crypto.randomUUID();
history.replaceState(null, "", `?${new URLSearchParams({ thread: threadId })}`);
