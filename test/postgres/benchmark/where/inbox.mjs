import { commitOf } from "../commit.mjs";

const AT_ONCE = 100;

/** An approver's inbox, in which their `own` requests come first in both orders. It asks the store, with no engine's work added. */
export async function inboxOf(store, own) {
  let opened = 0;
  async function openUpTo(count, requesterOf) {
    for (; opened < count; opened += AT_ONCE) {
      const openInterrupts = Array.from({ length: AT_ONCE }, (_, n) => ({
        id: `${opened + n}`,
        json: "{}",
        audience: ["finance"],
        notFor: requesterOf(opened + n),
        deadline: opened + n,
      }));
      await store.commit(commitOf(`${opened}`, 1, { openInterrupts }));
    }
  }
  await openUpTo(own, () => "ann");
  const query = { tenant: "", audience: ["anyone", "ann", "finance"], user: "ann", limit: 51 };
  return {
    addOthers: (count) => openUpTo(own + count, (n) => `requester ${n}`),
    page: async (byDeadline) => (await store.inbox({ ...query, byDeadline })).length,
  };
}
