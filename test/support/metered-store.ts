import { type Commit, memoryStore, type Store } from "@waystate/core";

/** A store that counts what is read from it, and keeps what is written. `take` returns the counts and starts anew. */
export function meteredStore(inner: Store = memoryStore()) {
  const none = () => ({
    messages: 0,
    messageBytes: 0,
    largestRead: 0,
    attachments: 0,
    historyRows: 0,
    inboxRows: 0,
  });
  let read = none();
  const commits: Commit[] = [];
  const store: Store = {
    ...inner,
    commit: (commit) => (commits.push(commit), inner.commit(commit)),
    async messages(key, range) {
      const records = await inner.messages(key, range);
      const bytes = records.reduce((sum, { json }) => sum + json.length, 0);
      read.messages += records.length;
      read.messageBytes += bytes;
      read.largestRead = Math.max(read.largestRead, bytes);
      return records;
    },
    attachment: (key, hash) => (read.attachments++, inner.attachment(key, hash)),
    async history(key, page) {
      const rows = await inner.history(key, page);
      read.historyRows += rows.length;
      return rows;
    },
    async inbox(query) {
      const rows = await inner.inbox(query);
      read.inboxRows += rows.length;
      return rows;
    },
  };
  function take() {
    const counts = read;
    read = none();
    return counts;
  }
  return { store, commits, take };
}
