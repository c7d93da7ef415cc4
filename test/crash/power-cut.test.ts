import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createEngine, type JsonObject } from "@waystate/core";
import { sqlite, type SqliteOptions } from "@waystate/sqlite";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { serve } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";
import { everyKindOfCommit } from "./workflows.mjs";

const SCRIPT = fileURLToPath(new URL("power-cut.mjs", import.meta.url));
const TRACED = "trace=write,pwrite64,fsync,fdatasync";

/** Runs the script under strace, and gives how many bytes of the write-ahead log were flushed at each moment. */
function trace(options: SqliteOptions) {
  const dir = tempDir();
  const [file, calls] = [join(dir, "threads.db"), join(dir, "calls")];
  const command = [process.execPath, SCRIPT, file, JSON.stringify(options)];
  const { error, stderr, signal } = spawnSync("strace", ["-y", "-e", TRACED, "-o", calls, ...command], {
    encoding: "utf8",
    timeout: 150_000,
  });
  expect({ error, stderr, signal }).toEqual({ stderr: "", signal: "SIGKILL" });

  const moments = new Map<string, number>();
  let [written, flushed] = [0, 0];
  for (const call of readFileSync(calls, "utf8").split("\n")) {
    const write = /^pwrite64\(\d+<.*-wal>, .*, (\d+)\) += (\d+)$/.exec(call);
    if (write) written = Math.max(written, Number(write[1]) + Number(write[2]));
    if (/^f(data)?sync\(\d+<.*-wal>\) += 0$/.test(call)) flushed = written;
    const moment = /^write\(1<.*>, "(.*)\\n"/.exec(call);
    if (moment) moments.set(moment[1]!, flushed);
  }
  return { file, moments };
}

/** The thread's state in a copy of `file` whose log has lost all but its first `bytes`. */
async function stateAfterPowerCut(file: string, bytes: number) {
  const copy = join(tempDir(), "threads.db");
  copyFileSync(file, copy);
  writeFileSync(`${copy}-wal`, readFileSync(`${file}-wal`).subarray(0, bytes));
  // An engine with no workflow recovers the file, and moves no thread.
  await (await createEngine({ workflows: [], store: sqlite(copy) })).close();
  const flow = everyKindOfCommit(scriptedModel([]), () => {});
  const { engine } = await serve(flow, { store: sqlite(copy, { readonly: true }) });
  const thread = { workflow: "flow", threadId: "thread", identity: { user: "customer" } };
  if ((await engine.threads.list(thread)).items.length === 0) return "no thread";
  return ((await engine.threads.get(thread)).state.$machine as JsonObject).value;
}

// strace is Linux's alone. CI installs it, and never skips these.
describe.runIf(process.env.CI || !spawnSync("strace", ["-V"]).error)("a power cut", () => {
  test("loses no commit that precedes an effect, holds an answer or an event, or ends a run", async () => {
    const { file, moments } = trace({});
    const survivors: Record<string, unknown> = {};
    for (const [moment, bytes] of moments) survivors[moment] = await stateAfterPowerCut(file, bytes);

    expect(survivors).toEqual({
      "the store is open": "no thread",
      "a model is called": "no thread",
      "a run pauses": "reviewing",
      "an answer is acknowledged": "answered",
      "an event is acknowledged": "funded",
      "an effect starts": "paying",
      "a run finishes": "paid",
      "the thread is deleted": "no thread",
    });
  });

  test('can lose every commit with synchronous: "normal", which never waits for the disk', () => {
    const { moments } = trace({ synchronous: "normal" });
    expect(moments.get("the thread is deleted")).toBeGreaterThan(0);
    expect(moments.get("the thread is deleted")).toBe(moments.get("the store is open"));
  });
});
