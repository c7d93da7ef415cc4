// npm run bench:floods [-- ROW ...]
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { quantile, show } from "../../postgres/benchmark/figures.mjs";
import { backlog } from "./backlog.mjs";
import { FLOODS } from "./floods.mjs";
import { heard, launch, runRows } from "./launch.mjs";
import { post, saying } from "./post.mjs";

const SECONDS = Number(process.env.FLOOD_SECONDS ?? 30);
const TURNS_A_SECOND = 20;

/** The other tenant's turns start on a fixed beat, so a stall costs every turn that falls into it. */
async function otherTenant(base, isOver) {
  const [times, errors] = [{ chat: [], instant: [] }, []];
  const turns = [];
  for (let n = 0, next = performance.now(); !isOver(); n++) {
    await sleep(Math.max((next += 1000 / TURNS_A_SECOND) - performance.now(), 0));
    const [name, start] = [n % 2 ? "chat" : "instant", performance.now()];
    const turn = post(`${base}/${name}`, { tenant: "other", user: randomUUID() }, saying("Hello"));
    turns.push(
      turn.then((ending) =>
        ending === "finished" ? times[name].push(performance.now() - start) : errors.push(ending),
      ),
    );
  }
  await Promise.all(turns);
  return { errors, chat: quantile(times.chat, 0.95), instant: quantile(times.instant, 0.95) };
}

const forSeconds = (base, seconds) => {
  const end = performance.now() + seconds * 1000;
  return otherTenant(base, () => performance.now() > end);
};

async function flood(name, DB) {
  const server = await launch(DB);
  await forSeconds(server.base, 3);
  const quiet = await forSeconds(server.base, SECONDS / 3);
  const flooder = fork(join(import.meta.dirname, "flooder.mjs"), [name, server.base]);
  await heard(flooder);
  await server.ask();
  const during = await forSeconds(server.base, SECONDS);
  const [{ fired, peakHeapMb, peakResidentMb, longestHoldMs }, endings] = [
    await server.ask(),
    await heard(flooder, {}),
  ];
  flooder.kill();
  await server.stop();

  show(name, { ...endings, ...(fired > 0 && { fired }) });
  show("  the server", { peakHeapMb, peakResidentMb, longestHoldMs, load: loadavg()[0] });
  show("  the other tenant", { errors: quiet.errors.length + during.errors.length });
  for (const kind of ["chat", "instant"])
    show(`    ${kind} turn, 95th percentile (ms)`, {
      quiet: quiet[kind],
      during: during[kind],
      ratio: during[kind] / quiet[kind],
    });
}

await runRows([...Object.keys(FLOODS), "backlog"], (name, DB) =>
  name === "backlog" ? backlog(DB, otherTenant) : flood(name, DB),
);
