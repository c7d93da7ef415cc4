import { expect, test } from "vitest";
import { payers } from "./payers.js";
import { eventually } from "./rig.js";

const HOUR = 3_600_000;

test.each([
  ["ahead of", HOUR],
  ["behind", -HOUR],
])("a timer fires on a replica whose clock is an hour %s the database's", async (_, skewMs) => {
  const { launch, expectPaidOnce } = await payers();
  await (await launch({ skewMs, delayMs: 500 })).pay(2);
  await expectPaidOnce(2);
});

test("no run is taken over when the database's clock steps an hour forward", async () => {
  const { launch, url, rows, schema, beatsAfter, expectPaidOnce } = await payers();
  // The replicas find this schema's clock before the server's own.
  const stepping = new URL(url);
  stepping.searchParams.set("options", `-c search_path=${schema},pg_catalog`);
  const [runner] = await Promise.all([launch({ url: stepping.href }), launch({ url: stepping.href })]);
  await runner.pay(4);
  // Only a replica that is past its first seconds takes runs over.
  await beatsAfter(5);
  await eventually(async () =>
    expect(await rows(`SELECT FROM ${schema}_jobs.queue WHERE monitor_claim_on IS NULL`)).toEqual([]),
  );

  await beatsAfter(0);
  const stepped = "RETURNS timestamptz LANGUAGE sql AS $$ SELECT pg_catalog.now() + interval '1 hour' $$";
  await rows(`CREATE FUNCTION ${schema}.clock_timestamp() ${stepped};
    CREATE OR REPLACE FUNCTION ${schema}_jobs.job_now() ${stepped}`);
  await beatsAfter(3);

  await expectPaidOnce(4);
});
