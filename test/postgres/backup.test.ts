import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect } from "../support/client.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";
import { database, ownServer } from "./rig.js";

test("a dump of both schemas restores a paused thread, its timer, a claim and a marker", async () => {
  const { url, schema, store, rows, jobs } = database((await ownServer()).url);
  const { flow, paid } = payment();
  const before = await serve(flow, { store: store() });
  const client = connect(before.url);
  await client.send("Pay");
  const thread = { tenant: "", user: "customer", workflow: "flow", threadId: "earlier" };
  const claim = { tenant: "", effect: "pay", key: "\0 \ud800", owner: "invocation", thread, at: 1 };
  await before.store.claim(claim);
  await before.store.setMarker("name", "value");
  const timers = await jobs();
  const file = join(tempDir(), "waystate.dump");
  execFileSync("pg_dump", [
    "--format=custom",
    `--schema=${schema}`,
    `--schema=${schema}_jobs`,
    `--file=${file}`,
    url,
  ]);
  await before.close();
  await rows(`DROP SCHEMA ${schema}, ${schema}_jobs CASCADE`);

  execFileSync("pg_restore", ["--exit-on-error", `--dbname=${url}`, file]);

  expect(timers).toHaveLength(1);
  expect(await jobs()).toEqual(timers);
  const after = await serve(flow, { store: store() });
  expect([await after.store.readClaim(claim), await after.store.marker("name")]).toEqual([claim, "value"]);
  client.agent.url = after.url;
  expect((await client.approve()).value).toBe("paid");
  expect(paid).toHaveLength(1);
});
