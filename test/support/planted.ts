import type { Commit, Store, ThreadKey } from "@waystate/core";
import { seeded } from "./seeded.js";

/** The least that a store takes as a commit. */
export function commitOf(key: ThreadKey, revision = 1, fields: Partial<Commit> = {}): Commit {
  return {
    key,
    incarnation: "first",
    revision,
    at: revision,
    status: "waiting",
    checkpoint: { kind: "base", json: "{}" },
    log: "{}",
    audit: [],
    notifications: [],
    messages: [],
    receipts: [],
    openInterrupts: [],
    closeInterrupts: [],
    flush: false,
    ...fields,
  };
}

export const PARTS = "attachment audit checkpoint interrupt listing log message notification term".split(" ");

/**
 * Writes the threads of three users in a mixed order, with texts of many sizes that are replaced and dropped as they go.
 * Each text is a repeat of `<user:part>`. Nobody serves their workflow, so notifications stay.
 */
export async function plant(store: Store, seed: number, commits: number) {
  const { below, pick } = seeded(seed);
  const revisions = new Map<string, number>();
  for (let n = 0; n < commits; n++) {
    const user = pick(["erased", "kept", "also"]);
    const key = { tenant: "shop", user, workflow: "planted", threadId: `${below(commits / 20)}` };
    const name = `${user} ${key.threadId}`;
    const revision = (revisions.get(name) ?? 0) + 1;
    revisions.set(name, revision);
    const text = (part: string, most = pick([3, 30, 90])) =>
      `${n}${`<${user}:${part}>`.repeat(1 + below(most))}`;
    const json = (part: string) => JSON.stringify(text(part));
    await store.commit(
      commitOf(key, revision, {
        checkpoint: { kind: "base", json: json("checkpoint") },
        log: json("log"),
        audit: [json("audit")],
        notifications: [json("notification")],
        messages: [{ position: below(3), json: json("message") }],
        attachments: [{ hash: `h${n}`, data: text("attachment", 600) }],
        openInterrupts: [{ id: `${name} ${below(2)}`, json: json("interrupt"), audience: ["all"] }],
        closeInterrupts: below(2) ? [`${name} 2`] : [],
        listing: { json: json("listing"), terms: [text("term", 3), text("term", 60)] },
        ...(revision > 3 && { dropRevisions: { after: revision - 3, before: revision } }),
      }),
    );
    await store.claim({
      tenant: "shop",
      effect: "pay",
      key: text("claim"),
      owner: `${n}`,
      thread: key,
      at: 0,
    });
  }
}

/** Does what `engine.erase` asks of a store. */
export async function erase(store: Store, user: string) {
  for (const key of await store.keysOf({ tenant: "shop", user, limit: 10_000 })) {
    const thread = await store.read(key);
    if (thread) await store.delete(commitOf(key, thread.revision + 1, { incarnation: thread.incarnation }));
    await store.scrub(key, () => "{}");
  }
  await store.purge();
}

/** The parts of a user's data that can be read in `text`. */
export function partsIn(text: string, user: string) {
  return [
    ...new Set(Array.from(text.matchAll(new RegExp(`<${user}:(\\w+)>`, "g")), ([, part]) => part!)),
  ].sort();
}

/** A notification as release 0.1.0 wrote it. */
export const heldNotification = (user: string, threadId: string) =>
  JSON.stringify({
    format: 1,
    type: "held",
    key: { tenant: "shop", user, workflow: "planted", threadId },
    message: `<${user}:notification>`,
  });
