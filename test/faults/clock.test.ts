import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sqlite } from "@waystate/sqlite";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../support/client.js";
import { gate } from "../support/gate.js";
import { serve, type ServeOptions } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";
import { until } from "../support/waiting.js";
import { identity, till } from "./till.js";

const HOUR = 3_600_000;
const YES = { approved: true };

function stepWallClock(ms: number) {
  const now = Date.now.bind(Date);
  const spy = vi.spyOn(Date, "now").mockImplementation(() => now() + ms);
  onTestFinished(() => spy.mockRestore());
}

async function asking(made: ReturnType<typeof till>, options: ServeOptions = {}) {
  const server = await serve(made.flow, { store: sqlite(join(tempDir(), "threads.db")), ...options });
  const client = connect(server.url);
  await client.send("pay");
  const read = (threadId = "thread") =>
    server.engine.threads.get({ workflow: made.flow, identity, threadId });
  return { ...made, ...server, client, read };
}

test("after a step back, a deadline passes when it would have, and a later yes pays nothing", async () => {
  const { client, ledger } = await asking(till({ deadlineMs: 1000 }));
  stepWallClock(-HOUR);
  await sleep(1100);
  expect([(await client.answer(YES)).value, ledger()]).toEqual(["expired", []]);
});

test("after a step back, an effect still times out", async () => {
  const during = (signal: AbortSignal) => (stepWallClock(-HOUR), sleep(HOUR, undefined, { signal }));
  const { client, ledger } = await asking(till({ during }, { timeoutMs: 100 }));
  expect([(await client.answer(YES)).error?.code, ledger()]).toEqual(["OUTCOME_UNKNOWN", ["thread"]]);
});

test("after a step forward, a payment under way neither times out nor is over its run's budget", async () => {
  const bank = gate();
  const { client, ledger, url } = await asking(till({ during: bank.pass }));
  const run = client.answer(YES);
  await bank.reached;
  stepWallClock(24 * HOUR);
  await connect(url, { threadId: "other" }).send("pay");
  await sleep(20);
  bank.open();
  const { value, error } = await run;
  expect([value, error, ledger()]).toEqual(["paid", undefined, ["thread"]]);
});

test("after a step forward, the timers that it has passed fire, and so do new ones", async () => {
  const [slow, quick] = [till(), till({ deadlineMs: 100 })];
  const server = await asking(slow);
  const { read, url } = server;
  await server.restart(quick.flow);
  stepWallClock(2 * HOUR);
  await connect(url, { threadId: "new" }).send("pay");
  for (const threadId of ["thread", "new"])
    await until(async () => (await read(threadId)).status === "finished");
  expect((await read("new")).state).toMatchObject({ $machine: { value: "expired" } });
});

test("after a step back, a user who is over the rate limit is not told to wait for the difference", async () => {
  const { base } = await asking(till(), { rateLimit: { limit: 1, perMs: 60_000 } });
  stepWallClock(-HOUR);
  expect((await fetch(base)).headers.get("Retry-After")).toBe("60");
});
