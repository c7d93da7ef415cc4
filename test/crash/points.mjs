// What every server that is there to be killed has: its settings, its record of the world, and its points of death.
import { once } from "node:events";
import { appendFileSync, readFileSync, writeSync } from "node:fs";

/** { store, worldFile, dieAt, standBy }. With `standBy`, it opens its store once `dieAt` has come on stdin. */
export const settings = JSON.parse(process.env.SETTINGS);
const { store: spec, worldFile } = settings;
let { dieAt } = settings;

export const record = (fact) => appendFileSync(worldFile, `${JSON.stringify(fact)}\n`);

export const hasPaid = (key) =>
  readFileSync(worldFile, "utf8")
    .split("\n")
    .some((line) => line.includes(`"key":${JSON.stringify(key)}`) && JSON.parse(line).type === "payment");

// A kill from outside seldom lands in these narrow windows, so the server also kills itself in them.
const passes = {};
export function point(name) {
  const count = (passes[name] = (passes[name] ?? 0) + 1);
  const isChosen = name === dieAt?.point && count === dieAt.count;
  if (!isChosen && !(name === "after a commit" && count === dieAt?.lastCommit)) return;
  const { signal = "SIGKILL" } = dieAt;
  writeSync(2, `${signal} ${name}\n`);
  process.kill(process.pid, signal);
}

function addPoints(store, method) {
  const call = store[method].bind(store);
  store[method] = async (given) => {
    point(`before a ${method}`);
    const result = await call(given);
    point(`after a ${method}`);
    return result;
  };
}

/** Says whether the store has a run under way when it opens. With one server, that is a run that the last kill cut off. */
function reportRuns(store) {
  const open = store.open.bind(store);
  store.open = async (host) => {
    await open(host);
    const running = (workflow) => store.threads({ workflow, tenant: "", status: "running", limit: 1 });
    if ((await Promise.all(host.workflows.map(running))).flat().length > 0) writeSync(2, "FOUND A RUN\n");
  };
}

/** A store that is not open yet, with points in it. `stores` is the module that `settings.store` names. */
export function mortalStore(stores) {
  process.stdin.on("end", () => process.exit(1));
  const store = stores[spec.factory](...spec.args);
  addPoints(store, "commit");
  addPoints(store, "claim");
  reportRuns(store);
  return store;
}

export async function launched() {
  if (settings.standBy) ({ dieAt } = JSON.parse((await once(process.stdin, "data"))[0]));
  process.stdin.resume();
}

export const authenticate = (request) => ({
  user: request.get("x-user"),
  roles: request.get("x-roles")?.split(","),
});

/** Listens, and prints the URL of the mount. */
export function announce(app) {
  const server = app.listen(0, "127.0.0.1", () =>
    writeSync(1, `http://127.0.0.1:${server.address().port}/agents\n`),
  );
}
