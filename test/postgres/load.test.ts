import type { ReadAhead } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { expect, test } from "vitest";
import { drive } from "../support/drive.js";
import { payment } from "../support/payment.js";
import { commitOf } from "../support/planted.js";
import { inTurns, watchedPool } from "./pools.js";
import { database, opened } from "./rig.js";

const key = { tenant: "", user: "u", workflow: "flow", threadId: "t" };

test("a request reads its thread in one statement, and each commit is one more", async () => {
  const { url, schema } = database();
  const { pool, sent } = watchedPool(url, inTurns());
  const thread = await drive(payment().flow, { store: postgres(pool, { schema }) });
  /** Without the polls, and without the conversation, which a request reads only as far as it needs. */
  const aboutThreads = () =>
    sent
      .splice(0)
      .flatMap(
        ({ text }) => /"\.((?:read|commit)_[a-z]+|threads|commits|receipts|audit)/.exec(text)?.[1] ?? [],
      )
      .filter((name) => name !== "read_messages");
  aboutThreads();

  await thread.send("Pay");
  expect(aboutThreads()).toEqual(["read_latest", "commit_threads"]);
  expect((await thread.approve()).value).toBe("paid");
  expect(aboutThreads()).toEqual(["read_latest", "commit_threads", "commit_threads"]);
});

test("a read tells of a thread's receipts only if it has them all", async () => {
  const store = await opened(database().store());
  const receipts = Array.from({ length: 65 }, (_, n) => `${n} \0`);
  async function aheadOf() {
    const ahead: ReadAhead = {};
    await store.read(key, undefined, ahead);
    return ahead;
  }

  await store.commit(commitOf(key, 1, { receipts: receipts.slice(0, 64) }));
  expect((await aheadOf()).received?.(receipts)).toEqual(receipts.slice(0, 64));
  await store.commit(commitOf(key, 2, { receipts: receipts.slice(64) }));
  expect(await aheadOf()).toEqual({});
  expect(await store.received(key, ["other", ...receipts])).toEqual(receipts);
});

test("a read that finds no thread tells whether one has left an audit trail", async () => {
  const store = await opened(database().store());
  const [before, after]: ReadAhead[] = [{}, {}];
  await store.read(key, undefined, before);
  await store.commit(commitOf(key));
  await store.delete(commitOf(key, 2, { audit: ["{}"] }));

  expect(await store.read(key, undefined, after)).toBeUndefined();
  expect([before, after]).toEqual([{ hasAudit: false }, { hasAudit: true }]);
});
