import { readFileSync } from "node:fs";
import { join } from "node:path";
import { agent, memoryStore } from "@waystate/core";
import { expect, test } from "vitest";
import { post } from "../support/serve.js";
import { spawnServer } from "../support/server-process.js";
import { tempDir } from "../support/temp-dir.js";
import { until } from "../support/waiting.js";
import { modelOf, of, oneStep, rig } from "./rig.js";

const SCRIPT = join(import.meta.dirname, "crashing-server.mjs");

test.for(["task", "action", "promise"])(
  "a thread whose %s kills its process is held, one that was only cut off with it finishes, and an operator can release it",
  { timeout: 300_000 },
  async (kind) => {
    const dir = tempDir();
    const env = {
      DB: join(dir, "db"),
      DEATHS: join(dir, "deaths"),
      SLOW_MS: "300",
      AHEAD_MS: "120000",
      POISON: "yes",
    };
    const read = async (base: string, name: string) =>
      (await fetch(`${base}/${name}/threads/t`)).json() as Promise<{ status: string }>;
    const first = spawnServer(SCRIPT, { ...env, SLOW_MS: "600000", AHEAD_MS: "0" });
    for (const name of ["slow", kind])
      (
        await post(`${await first.listening}/${name}`, {
          threadId: "t",
          messages: [{ id: "m", role: "user", content: "go" }],
        })
      )
        .text()
        .catch(() => {});
    await first.kill();

    let survivor;
    for (let starts = 0; !survivor && starts < 12; starts++) {
      const server = spawnServer(SCRIPT, env);
      const base = await server.listening;
      const settled = async () => {
        while (
          (await read(base!, kind)).status !== "held" ||
          (await read(base!, "slow")).status === "running"
        )
          await new Promise(setImmediate);
        return { server, base: base! };
      };
      survivor = await settled().catch(() => server.exited.then(() => undefined));
    }
    expect(await read(survivor!.base, kind)).toMatchObject({ status: "held", error: { code: "CRASH_LOOP" } });
    expect((await read(survivor!.base, "slow")).status).toBe("finished");
    expect(readFileSync(env.DEATHS, "utf8").length).toBe(kind === "task" ? 5 : 4);

    await survivor!.server.kill();
    const mended = (await spawnServer(SCRIPT, { ...env, POISON: "" }).listening)!;
    await post(`${mended}/${kind}/threads/t/retry`, {});
    await until(async () => (await read(mended, kind)).status === "finished");
  },
);

test("orderly restarts never add up to a hold", async () => {
  const store = memoryStore();
  let calls = 0;
  const model = modelOf(async function* ({ signal }) {
    if (++calls < 10) await new Promise((resolve) => signal.addEventListener("abort", resolve));
    yield { type: "text", text: "Fine." };
  });
  const flow = oneStep(agent({ name: "helper", model }));
  let running = await rig(flow, { store });
  void running.say(of("a"), "t");
  for (let start = 1; start < 10; start++) {
    await until(() => calls === start, 1);
    await running.engine.close({ runsMs: 0 });
    running = await rig(flow, { store });
    await running.clock.advance(0);
  }
  await running.engine.idle();
  expect((await running.read(of("a"), "t")).status).toBe("finished");
});
