import { join } from "node:path";
import { createEngine } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { expect, test } from "vitest";
import { POST, project } from "../cli/project.js";
import { connect, resolved } from "../support/client.js";
import { post, sseEvents } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";
import { database } from "./rig.js";

test("a thread that paused on SQLite is moved, checked, and approved on PostgreSQL", async () => {
  const { url, schema } = database();
  const db = ["--db", url, "--schema", schema];
  const { run, listen } = project({ "post.ts": POST, "next.ts": POST.replaceAll("reviewing", "checking") });
  const before = await listen(["serve", "post.ts"]);
  const { interrupts } = await connect(`${before.url}/post`).send("Hello");
  const move = ["move", "waystate.db", ...db, "--json"];
  expect(JSON.parse((await run(move)).stdout).error.code).toBe("STORE_LOCKED");
  await before.stop();

  expect(await run(move.slice(0, -1))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Moved 1 thread:"),
  });
  expect(JSON.parse((await run(move)).stdout)).toEqual({
    ok: true,
    imported: 0,
    skipped: 1,
    conflicts: [],
    claimConflicts: [],
  });
  expect(JSON.parse((await run(["check", "next.ts", ...db, "--json"])).stdout).misfits).toHaveLength(1);

  const after = await listen(["dev", "post.ts", ...db]);
  const done = await connect(`${after.url}/post`).resume(resolved(interrupts[0]!.id, { approved: true }));
  expect(done.text).toBe("Your post is published.");
  expect((await after.stop()).code).toBe(0);
});

test("a thread that PostgreSQL has already is a conflict, which fails the move", async () => {
  const { url, schema } = database();
  const { run, listen } = project({ "post.ts": POST });
  for (const db of [[], ["--db", url, "--schema", schema]]) {
    const server = await listen(["serve", "post.ts", ...db]);
    await connect(`${server.url}/post`, { threadId: "both" }).send("Hello");
    await server.stop();
  }
  expect(await run(["move", "waystate.db", "--schema", schema], { env: { WAYSTATE_DB: url } })).toMatchObject(
    {
      code: 1,
      stdout: expect.stringContaining('conflict in post, thread "both"'),
    },
  );
});

test("a key that both stores have a claim on fails the move", async () => {
  const { url, schema, store } = database();
  const file = join(tempDir(), "waystate.db");
  const thread = { tenant: "", user: "u", workflow: "post", threadId: "t" };
  for (const [at, each] of [sqlite(file), store()].entries()) {
    const engine = await createEngine({ workflows: [], store: each });
    await each.claim({ tenant: "", effect: "pay", key: "7", owner: `invocation ${at}`, thread, at });
    await engine.close();
  }
  expect(await project({}).run(["move", file, "--db", url, "--schema", schema])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('another claim on its business key for "pay"'),
  });
});

test("replicas of `serve` share a thread, publish once, and stop cleanly", async () => {
  const { url, schema } = database();
  const { listen } = project({ "post.ts": POST });
  const start = () => listen(["serve", "post.ts", "--schema", schema], { WAYSTATE_DB: url });
  const [first, ...others] = await Promise.all([start(), start(), start()]);
  const { interrupts } = await connect(`${first.url}/post`).send("Hello");
  await first.stop("SIGKILL");

  const resume = [resolved(interrupts[0]!.id, { approved: true })];
  const streams = await Promise.all(
    others.map(({ url }) =>
      post(`${url}/post`, { threadId: "thread", runId: url, messages: [], resume }).then(sseEvents),
    ),
  );

  expect(streams.map((events) => events.at(-1).type)).toEqual(["RUN_FINISHED", "RUN_FINISHED"]);
  const ends = await Promise.all(others.map(({ stop }) => stop()));
  expect(ends.map(({ code }) => code)).toEqual([0, 0]);
  expect(ends.flatMap(({ stdout, stderr }) => `${stdout}${stderr}`.match(/Published: .*/g) ?? [])).toEqual([
    "Published: Hello",
  ]);
});
