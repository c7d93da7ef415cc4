import type { Message } from "@ag-ui/core";
import { agent, memoryStore, workflow } from "@waystate/core";
import { collectRun } from "@waystate/testing";
import { expect, test, vi } from "vitest";
import { modelOf, of, rig } from "./rig.js";

const user = (id: string, content = `Question ${id}`): Message => ({ id, role: "user", content });

/** A thread of 50 turns, and a way to send it a history. */
async function chat() {
  const model = modelOf(async function* () {
    yield { type: "text", text: "Fine." };
  });
  const [flow, store] = [workflow(agent({ name: "chat", model })), memoryStore()];
  const received = vi.spyOn(store, "received");
  const { engine, read } = await rig(flow, { store });
  const send = (messages: Message[]) =>
    collectRun(engine.run({ workflow: flow, identity: of("a"), input: { threadId: "t", messages } }));
  const stored = async () => (await read(of("a"), "t")).messages;
  for (let n = 0; n < 50; n++) await send([user(`${n}`)]);
  received.mockClear();
  return { send, stored, history: await stored(), received };
}

test("the store is not asked about the messages that a client sends again", async () => {
  const { send, stored, history, received } = await chat();
  await send([...history, user("new")]);
  const asked = received.mock.calls.flatMap(([, receipts]) => receipts);
  expect(asked.filter((receipt) => receipt.startsWith("message:"))).toEqual(["message:new"]);
  expect(await stored()).toHaveLength(102);
});

test("an old message that has been changed is still noticed, and one that is put in among them is taken", async () => {
  const { send, stored, history } = await chat();
  const { notices } = await send([
    ...history.with(60, user("30", "Other")).toSpliced(80, 0, user("between")),
    user("new"),
  ]);
  expect(notices).toMatchObject([
    { code: "REWIND_REFUSED", message: expect.stringContaining('message "30"') },
  ]);
  expect((await stored()).slice(60)).toEqual([
    ...history.slice(60),
    user("between"),
    user("new"),
    expect.anything(),
  ]);
});

test("a second message with an old one's id is no edit of it", async () => {
  const { send, stored, history } = await chat();
  const { notices } = await send([...history, user("3", "Other"), user("new")]);
  expect(notices).toEqual([]);
  expect((await stored()).slice(0, -1)).toEqual([...history, user("new")]);
});
