import { createClient, createInbox, type InboxOptions } from "@waystate/client";
import { expect, onTestFinished, test } from "vitest";
import { gate } from "../support/gate.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";
import { until } from "./observe.js";
import { wire } from "./wire.js";

const YES = { payload: { approved: true } };

async function start() {
  const { flow, paid } = payment({ approvers: { roles: ["finance"] } });
  const { url, base } = await serve(flow);
  async function open(user: string, options: Partial<InboxOptions> = {}) {
    const net = wire();
    const headers = { "x-user": user, "x-roles": "finance" };
    const inbox = createInbox({ url: base, headers, fetch: net.fetch, ...options });
    onTestFinished(inbox.watch());
    await until(inbox, ({ connection }) => connection === "live");
    const threads = () => inbox.getSnapshot().items.map(({ threadId }) => threadId);
    const holds = (count: number) => until(inbox, ({ items }) => items.length === count);
    return { ...inbox, net, threads, holds, first: () => inbox.getSnapshot().items[0]! };
  }
  return { paid, open, ask: (threadId: string) => createClient({ url, threadId }).send("Pay") };
}

test("an item comes when it is asked, stays the same object, and goes when a colleague answers it", async () => {
  const { open, ask, paid } = await start();
  const [mine, theirs] = [await open("me"), await open("colleague")];
  await ask("a");
  await mine.holds(1);
  const item = mine.first();
  await ask("b");
  await mine.holds(2);
  expect(mine.first()).toBe(item);

  expect(await theirs.answer(item.id, YES)).toEqual({ result: "settled" });
  await mine.holds(1);
  expect([mine.threads(), mine.net.count("watch")]).toEqual([["b"], 1]);
  await expect(mine.answer(item.id, YES)).rejects.toMatchObject({ name: "ClientError" });
  expect(paid).toHaveLength(1);
});

test("an answered item goes at once, and a read from before the answer does not bring it back", async () => {
  const { open, ask } = await start();
  await ask("a");
  const inbox = await open("me");
  const slow = gate();
  inbox.net.next("read", async (url, { headers }) => {
    const old = await fetch(url, { headers });
    await slow.pass();
    return old;
  });
  await ask("b");
  await slow.reached;
  await inbox.answer(inbox.first().id, YES);
  const seen = [inbox.threads()];
  inbox.subscribe(() => seen.push(inbox.threads()));
  slow.open();
  await until(inbox, ({ items }) => items.some(({ threadId }) => threadId === "b"));
  expect(seen).toEqual([[], ["b"]]);
});

test("each page that has been asked for is kept current", async () => {
  const { open, ask } = await start();
  for (const id of ["a", "b", "c", "d", "e"]) await ask(id);
  const inbox = await open("me", { limit: 2 });
  inbox.showMore();
  inbox.showMore();
  await inbox.holds(4);
  expect(inbox.getSnapshot().hasMore).toBe(true);
  await inbox.answer(inbox.first().id, YES);
  await until(inbox, ({ hasMore }) => !hasMore);
  expect(inbox.threads()).toHaveLength(4);
});

test("a misspelt option is named", () => {
  expect(() => createInbox({ url: "/agents", worklow: "refund" } as InboxOptions)).toThrow(/worklow/);
});
