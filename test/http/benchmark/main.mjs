// Holds idle watchers on one server process over real HTTP. This process is all of their clients.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";

const WATCHERS = Number(process.env.WATCHERS ?? 10_000);
const [WARM_UP, AT_ONCE, CHANGES] = [500, 50, 200];
const OWN = "/counter/threads/t/watch";
const CASES = [
  { host: "node:http alone", watching: "nothing", path: "/" },
  { host: "Express", watching: "a thread each", path: OWN },
  { host: "Express", watching: "one thread", path: `${OWN}?user=host` },
  { host: "Express", watching: "an inbox each", path: "/-/inbox/watch" },
  { host: "Hono", watching: "a thread each", path: OWN },
];

const now = () => Number(process.hrtime.bigint()) / 1e6;
const users = Array.from({ length: WATCHERS }, (_, n) => `user-${n}`);

/** Resolves at the first event. `next()` then resolves with the time of the one after. */
async function watch(port, path, user) {
  const request = get({
    host: "127.0.0.1",
    port,
    path,
    agent: false,
    headers: { "x-user": user, connection: "keep-alive" },
  });
  const [response] = await once(request, "response");
  if (response.statusCode !== 200)
    throw new Error(`${response.statusCode} ${Buffer.concat(await response.toArray()).toString()}`);
  let heard;
  const next = () => new Promise((resolve) => (heard = resolve));
  response.on("data", (chunk) => chunk.includes("data:") && heard(now()));
  await next();
  return { next, isOpen: () => !response.complete && !response.destroyed, close: () => request.destroy() };
}

async function watchAll(port, path, among) {
  const watchers = [];
  for (let from = 0; from < among.length; from += AT_ONCE)
    watchers.push(
      ...(await Promise.all(among.slice(from, from + AT_ONCE).map((user) => watch(port, path, user)))),
    );
  return watchers;
}

/** How long after the start of a change each watcher had its event. */
async function delays(ask, path, watchers) {
  if (path === OWN) {
    const times = [];
    for (let n = 0; n < CHANGES; n++) {
      const index = Math.floor((n * watchers.length) / CHANGES);
      const [heard, began] = await Promise.all([watchers[index].next(), ask("change", users[index])]);
      times.push(heard - began);
    }
    return times;
  }
  if (path === "/") return [];
  const [heard, began] = await Promise.all([
    Promise.all(watchers.map(({ next }) => next())),
    ask(path.startsWith(OWN) ? "change" : "askAll", "host"),
  ]);
  return heard.map((time) => time - began);
}

async function measure({ host, watching, path }, db) {
  const server = fork(new URL("server.mjs", import.meta.url), [host], {
    env: { DB: db },
    execArgv: ["--expose-gc"],
  });
  const exited = once(server, "exit");
  const reply = async () => {
    const [message] = await Promise.race([
      once(server, "message"),
      exited.then(() => Promise.reject(new Error("The server ended."))),
    ]);
    return message;
  };
  const ask = async (task, given) => (server.send({ task, given }), (await reply()).result);
  const leave = (watchers) => (watchers.forEach(({ close }) => close()), ask("emptied"));
  try {
    const port = await reply();
    await ask("start", path === OWN ? users : ["host"]);
    await leave(await watchAll(port, path, users.slice(0, WARM_UP)));

    const before = await ask("memory");
    const watchers = await watchAll(port, path, users);
    const during = await ask("memory");
    const times = (await delays(ask, path, watchers)).sort((a, b) => a - b);
    if (!watchers.every(({ isOpen }) => isOpen()))
      throw new Error("A watcher was ended during the measurement.");
    await leave(watchers);
    const after = await ask("memory");

    const each = (memory, part) => Number(((memory[part] - before[part]) / WATCHERS / 1000).toFixed(1));
    const ms = (share) =>
      times.length > 0 ? Number(times[Math.ceil(share * times.length) - 1].toFixed(1)) : "";
    return {
      server: host,
      watching,
      "heap, KB each": each(during, "heapUsed"),
      "rss, KB each": each(during, "rss"),
      "heap left after, KB each": each(after, "heapUsed"),
      "change, median ms": ms(0.5),
      "change, slowest ms": ms(1),
    };
  } finally {
    server.kill();
    await exited;
  }
}

const folder = mkdtempSync(join(tmpdir(), "waystate-watchers-"));
try {
  const rows = [];
  for (const each of CASES) rows.push(await measure(each, join(folder, "threads.db")));
  console.log(
    `${WATCHERS} watchers, Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`,
  );
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
