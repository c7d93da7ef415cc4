import { join } from "node:path";
import { expect, test } from "vitest";
import { SERVER } from "../crash/crash-test.js";
import { fileWorld, ofType } from "../crash/world.js";
import { connect, resolved } from "../support/client.js";
import { post, sseEvents } from "../support/serve.js";
import { spawnServer } from "../support/server-process.js";
import { tempDir } from "../support/temp-dir.js";
import { pgBouncer } from "./pgbouncer.js";
import { database, eventually } from "./rig.js";

const AS_CUSTOMER = { "x-user": "customer" };

/** Starts server processes on one schema. */
function fleet(through?: string) {
  const db = database();
  const worldFile = join(tempDir(), "world.jsonl");
  const world = fileWorld(worldFile);
  const args = [through ?? db.url, { schema: db.schema }];
  const store = { module: "@waystate/postgres", factory: "postgres", args };
  async function launch(dieAt?: object) {
    const server = spawnServer(SERVER, { SETTINGS: JSON.stringify({ store, worldFile, dieAt }) });
    const base = await server.listening;
    if (!base) throw new Error(`A replica did not start: ${server.stderr()}`);
    return { ...server, base };
  }
  return { ...db, launch, payments: () => ofType(world.facts(), "payment") };
}

async function askForRefund(base: string) {
  const client = connect(`${base}/refund`);
  const { interrupts } = await client.send("Refund me", { forwardedProps: { input: { deadlineMs: 1e9 } } });
  return { id: interrupts[0]!.id };
}

async function stateOf(base: string) {
  const response = await fetch(`${base}/refund/threads/thread`, { headers: AS_CUSTOMER });
  return (await response.json()).state.$machine.value;
}

test.each([
  ["directly", async () => undefined],
  ["through PgBouncer in transaction mode", pgBouncer],
])("three replicas that start together pay once for 50 simultaneous answers, %s", async (_, route) => {
  const { launch, payments, jobs } = fleet(await route());
  const replicas = await Promise.all([launch(), launch(), launch()]);
  const { id } = await askForRefund(replicas[0].base);
  const yes = resolved(id, { approved: true });

  const ends = await Promise.all(
    Array.from({ length: 50 }, async (_, n) => {
      const { base } = replicas[n % 3]!;
      if (n % 5 === 0) return (await post(`${base}/-/inbox/${id}`, yes, AS_CUSTOMER)).status;
      const input = { threadId: "thread", runId: `answer-${n}`, messages: [], resume: [yes] };
      return (await sseEvents(await post(`${base}/refund`, input, AS_CUSTOMER))).at(-1)?.type;
    }),
  );

  expect(ends.filter((end) => ![200, 404, "RUN_FINISHED"].includes(end))).toEqual([]);
  expect(ends.filter((end) => end === 200).length).toBeLessThanOrEqual(1);
  for (const { base } of replicas) await eventually(async () => expect(await stateOf(base)).toBe("paid"));
  expect(payments()).toHaveLength(1);
  await eventually(async () => expect(await jobs()).toEqual([]));
  expect(replicas.map(({ stderr }) => stderr())).toEqual(["", "", ""]);
});

test("a replica that thaws after a take-over commits nothing, and starts no effect", async () => {
  const { launch, payments, rows, schema } = fleet();
  const first = await launch();
  const { id } = await askForRefund(first.base);
  await first.kill();
  // Its first commit takes the answer. Its second would move on to the payment.
  const frozen = await launch({ point: "before a commit", count: 2, signal: "SIGSTOP" });
  const yes = resolved(id, { approved: true });
  const input = { threadId: "thread", runId: "answer", messages: [], resume: [yes] };
  const stream = post(`${frozen.base}/refund`, input, AS_CUSTOMER).then(sseEvents);

  await eventually(() => expect(frozen.stderr()).toContain("SIGSTOP"));
  const other = await launch();
  await eventually(async () => expect(await stateOf(other.base)).toBe("paid"));
  const commits = await rows(`SELECT * FROM ${schema}.commits ORDER BY revision`);
  void frozen.kill("SIGCONT");
  await stream;
  await fetch(new URL("/idle", frozen.base));

  expect(payments()).toHaveLength(1);
  expect(await rows(`SELECT * FROM ${schema}.commits ORDER BY revision`)).toEqual(commits);
  expect(await stateOf(frozen.base)).toBe("paid");
});

test("a client that asks for a killed replica's run waits for the take-over, and follows it", async () => {
  const { launch, payments } = fleet();
  const doomed = await launch({ point: "after a payment", count: 1 });
  const { id } = await askForRefund(doomed.base);
  await post(`${doomed.base}/-/inbox/${id}`, resolved(id, { approved: true }), AS_CUSTOMER);
  await doomed.exited;
  const other = await launch();

  const { value } = await connect(`${other.base}/refund`).run();

  expect(value).toBe("unknown");
  expect(payments()).toHaveLength(1);
});
