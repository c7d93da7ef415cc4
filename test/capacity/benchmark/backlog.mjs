import { setTimeout as sleep } from "node:timers/promises";
import { createEngine } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { collectRun, simulatedClock } from "@waystate/testing";
import { show } from "../../postgres/benchmark/figures.mjs";
import { launch } from "./launch.mjs";
import { timer } from "./timer.mjs";

const COUNT = Number(process.env.FLOOD_TIMERS ?? 100_000);
const PARTS = 5;

/** A server starts on a file in which all of one tenant's timers are overdue. */
export async function backlog(DB, otherTenant) {
  const dueAt = Date.now();
  const clock = simulatedClock(dueAt - 60_000);
  const engine = await createEngine({
    workflows: [timer(() => {}, clock)],
    store: sqlite(DB, { synchronous: "normal" }),
    clock,
  });
  for (let n = 0; n < COUNT; n++) {
    const input = { messages: [], forwardedProps: { input: { dueAt } } };
    await collectRun(
      engine.run({ workflow: "timer", identity: { tenant: "flooder", user: `user${n}` }, input }),
    );
  }
  await engine.close();

  const server = await launch(DB);
  let fired = 0;
  const other = otherTenant(server.base, () => fired >= COUNT);
  for (let part = 1; part <= PARTS; part++) {
    const before = { at: performance.now(), fired };
    let peakResidentMb = 0;
    while (fired < (COUNT * part) / PARTS) {
      const seen = await sleep(250).then(() => server.ask());
      [fired, peakResidentMb] = [seen.fired, Math.max(peakResidentMb, seen.peakResidentMb)];
    }
    const perSecond = ((fired - before.fired) / (performance.now() - before.at)) * 1000;
    show(`backlog, up to timer ${fired}`, {
      perSecond,
      heapMb: (await server.ask({ collect: true })).heapMb,
      peakResidentMb,
    });
  }
  const { errors, chat, instant } = await other;
  await sleep(1000);
  show("  in the end", { fired: (await server.ask()).fired });
  show("  the other tenant, 95th percentile (ms)", { errors: errors.length, chat, instant });
  await server.stop();
}
