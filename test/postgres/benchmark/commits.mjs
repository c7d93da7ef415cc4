import { setTimeout as sleep } from "node:timers/promises";
import { postgres } from "@waystate/postgres";
import { commitOf } from "./commit.mjs";
import { quantile, show, spread } from "./figures.mjs";

const THREADS = 16;
const STEPS = 100;
const KINDS = {
  plain: () => ({}),
  "to another state": (n) => ({ states: ["open", `open.${n % 2}`] }),
  "with a new value among five fields": (n) => ({
    listing: { json: "{}", terms: ["a", "b", "c", "d", `e${n}`] },
  }),
};

/** What a step of a run costs, with 16 threads on two stores in this process, and how soon the other hears of one. */
export async function commits({ url, databaseMs }) {
  let onChange;
  const stores = [postgres(url), postgres(url)];
  for (const store of stores) await store.open({ workflows: [], clock: Date, changed: () => onChange?.() });
  const usage = () => [
    performance.now(),
    databaseMs(),
    (process.cpuUsage().user + process.cpuUsage().system) / 1000,
  ];
  const rounds = new Map(Object.keys(KINDS).map((kind) => [kind, []]));
  for (let round = 0; round < 7; round++)
    for (const [kind, fieldsOf] of Object.entries(KINDS)) {
      const before = usage();
      const runs = Array.from({ length: THREADS }, async (_, thread) => {
        for (let n = 1; n <= STEPS; n++) {
          const status = n < STEPS ? "running" : "finished";
          await stores[thread % 2].commit(
            commitOf(`${kind} ${round} ${thread}`, n, { status, ...fieldsOf(n) }),
          );
        }
      });
      await Promise.all(runs);
      rounds.get(kind).push(usage().map((ms, index) => ((ms - before[index]) * 1000) / (THREADS * STEPS)));
    }
  for (const [kind, each] of rounds) {
    const [elapsed, databaseUs, replicaUs] = [0, 1, 2].map((index) =>
      quantile(
        each.map((round) => round[index]),
        0.5,
      ),
    );
    show(`a step, ${kind}`, { perSecond: 1e6 / elapsed, databaseUs, replicaUs });
  }

  const delays = [];
  for (let n = 1; n <= 100; n++) {
    await sleep(120);
    const heard = new Promise((resolve) => (onChange = resolve));
    await stores[0].commit(commitOf("watched", n));
    const start = performance.now();
    await heard;
    delays.push(performance.now() - start);
  }
  show("until another replica hears of a commit (ms)", spread(delays));
  for (const store of stores) await store.close();
}
