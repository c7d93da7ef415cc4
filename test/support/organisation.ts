import type { Engine, Identity } from "@waystate/core";

export const requester = { user: "tester" };
export const operator: Identity = { user: "ops", privilege: "operator" };

/** The thread that `drive` runs, as its owner or as an operator names it. */
export const own = { workflow: "flow", threadId: "thread", identity: requester };
export const asOperator = { ...own, identity: operator, user: requester.user };

export function inboxOf(thread: { engine: Engine }, identity: Identity) {
  const list = async () => (await thread.engine.inbox.list({ identity })).items;
  async function answer(payload: unknown, interruptId?: string) {
    interruptId ??= (await list())[0]!.id;
    const { result } = await thread.engine.inbox.answer({
      identity,
      interruptId,
      status: "resolved",
      payload,
    });
    await thread.engine.idle();
    return result;
  }
  return { list, answer, approve: (editedArgs?: unknown) => answer({ approved: true, editedArgs }) };
}
