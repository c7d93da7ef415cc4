import { expect, test } from "vitest";
import { crashTest } from "../crash/crash-test.js";
import { database, eventually, ownServer } from "./rig.js";

const kills = Number(process.env.CRASH_KILLS ?? 9);
const seed = process.env.CRASH_SEED ?? 1;

test(
  `${kills} kills, two freezes and two database crashes lose no answer and repeat no payment (seed ${seed})`,
  { timeout: 420_000 + kills * 15_000 },
  async () => {
    const server = await ownServer();
    const { url, schema, rows } = database(server.url);
    const running = async (): Promise<string[]> =>
      (await rows(`SELECT job FROM ${schema}.threads WHERE status = 'running'`)).map(({ job }) => job);

    /** Every run that is under way has ended, or has been taken over. */
    async function runsMoveOn() {
      const before = await running();
      await eventually(async () =>
        expect((await running()).filter((job) => before.includes(job))).toEqual([]),
      );
    }

    const { violations, ...report } = await crashTest({
      store: { module: "@waystate/postgres", factory: "postgres", args: [url, { schema }] },
      kills,
      seed,
      servers: 3,
      customers: 16,
      // Long enough to take runs over, so that some kills land in a recovery.
      stretch: 4,
      longestLifeMs: 15_000,
      settleMs: 120_000,
      async afterKills({ site, freeze }) {
        for (const point of ["before a payment", "before a commit"] as const) {
          await freeze(point, runsMoveOn);
          await eventually(async () => expect(await running()).not.toEqual([]));
          await server.crash();
          const response = await fetch(`${await site.base()}/-/inbox`, { headers: { "x-user": "anyone" } });
          expect(response.status).toBe(503);
          await server.start();
        }
      },
    });
    if (process.env.CRASH_KILLS) console.log(report);

    expect(violations).toEqual([]);
    expect(report.payments).toBeGreaterThan(0);
    expect(await running()).toEqual([]);
    const strays = `SELECT t.thread_id, j.data FROM (SELECT * FROM ${schema}.threads WHERE job IS NOT NULL) t
      FULL JOIN ${schema}_jobs.job j ON j.id = t.job WHERE t.id IS NULL OR j.id IS NULL`;
    // No thread has lost its job, and no job has outlived its purpose.
    await eventually(async () => expect(await rows(strays)).toEqual([]));
  },
);
