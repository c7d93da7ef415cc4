import type { Store, StoreHost } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { type SimulatedClock, storeConformance } from "@waystate/testing";
import { expect, test } from "vitest";
import { patiently } from "../support/waiting.js";
import { watchedPool } from "./pools.js";
import { database, eventually } from "./rig.js";

/** The suite moves a simulated clock. This makes pg-boss's time follow it, and waits for the store to poll. */
function onSimulatedTime(): Store {
  const { url, schema, rows } = database();
  const { pool, sent } = watchedPool(url);
  const store = postgres(pool, { schema });
  let isOpen = false;
  let tied = false;

  const setTime = (now: number) =>
    rows(`CREATE OR REPLACE FUNCTION ${schema}_jobs.job_now() RETURNS timestamptz LANGUAGE sql STABLE
          AS $$ SELECT '${new Date(now).toISOString()}'::timestamptz $$`);
  // pg-boss's upkeep and the search for dead runners name the queue too. A round of fetches starts at priority 0.
  const polls = (queue: string) =>
    sent.filter(
      ({ text, values }) =>
        text.includes(`j.name = '${queue}'`) &&
        /start_after <=.*priority <=/s.test(text) &&
        values?.at(-1) === 0,
    ).length;
  async function caughtUp() {
    sent.length = 0;
    // The second poll of a queue starts once the first has started its jobs.
    await eventually(() => expect(Math.min(polls("threads"), polls("hooks"))).toBeGreaterThanOrEqual(2));
    await eventually(async () =>
      expect(await rows(`SELECT FROM ${schema}_jobs.job WHERE state = 'active' AND priority <= 0`)).toEqual(
        [],
      ),
    );
  }

  return {
    ...store,
    async open(host) {
      const clock = host.clock as SimulatedClock;
      await store.open(host);
      isOpen = true;
      if (tied) return;
      tied = true;
      await setTime(clock.now());
      const advance = clock.advance.bind(clock);
      clock.advance = async (ms) => {
        await advance(ms);
        await setTime(clock.now());
        if (isOpen) await caughtUp();
      };
    },
    close() {
      isOpen = false;
      return patiently(() => store.close());
    },
  };
}

test("a range is found across many blocks of threads", async () => {
  const { store, rows, schema } = database();
  const spread = store();
  async function open(host: StoreHost) {
    await spread.open(host);
    await rows(`ALTER TABLE ${schema}.threads ALTER id SET INCREMENT 256`);
  }
  const cases = storeConformance(() => ({ ...spread, open }));
  await expect(cases.find(({ name }) => name.includes("any mix"))?.run()).resolves.toBeUndefined();
});

test.each(storeConformance(onSimulatedTime))("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
