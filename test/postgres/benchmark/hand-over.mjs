import { setTimeout as sleep } from "node:timers/promises";
import { postgres } from "@waystate/postgres";
import { quantile, show } from "./figures.mjs";

const request = { queue: "bank", tenant: "", limits: { concurrency: 1 } };
const place = (store) => store.replicas.place(request, new AbortController().signal);

/** From giving a queue's only place back, until the request that waited for it has it. Both stores are in this process. */
export async function handOver({ url }) {
  for (const { name, count, listen } of [
    { name: "on one replica", count: 1 },
    { name: "to another replica", count: 2 },
    { name: "to another replica, with no LISTEN", count: 2, listen: false },
  ]) {
    const stores = Array.from({ length: count }, () => postgres(url, { listen }));
    for (const store of stores) await store.open({ workflows: [] });
    const times = [];
    let giveBack = await place(stores[0]);
    for (let n = 1; n <= 300; n++) {
      const next = place(stores[n % count]);
      await sleep(10 + Math.random() * 25);
      const start = performance.now();
      giveBack();
      giveBack = await next;
      times.push(performance.now() - start);
    }
    for (const store of stores) await store.close();
    show(`hand-over of a place ${name} (ms)`, {
      median: quantile(times, 0.5),
      p95: quantile(times, 0.95),
      max: quantile(times, 1),
    });
  }
}
