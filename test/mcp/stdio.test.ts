import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mcp } from "@waystate/mcp";
import { expect, test } from "vitest";
import { tempDir } from "../support/temp-dir.js";
import { agentWith, calling, open } from "./use-tools.js";

const start = (env: Record<string, string> = {}) =>
  open({ command: process.execPath, args: ["stdio-server.mjs", "; $HOME"], cwd: import.meta.dirname, env });

test("an agent uses a child process, which gets its arguments and environment as they are", async () => {
  const { tools } = await start({ GREETING: "Hello" });
  const { client, results } = await agentWith(tools, [calling("greet", { name: "Ann" }), "Done"]);
  await client.send("go");
  expect(results()).toEqual(["Hello, Ann; $HOME"]);
});

test("a process that dies between calls is started again, and close() ends it", async () => {
  const { call, close } = await start();
  const first = Number(await call("pid"));
  expect(Number(await call("pid", { identity: { user: "bob" } }))).toBe(first);
  process.kill(first, "SIGKILL");
  const second = Number(await call("pid"));
  expect(second).not.toBe(first);
  await close();
  expect(() => process.kill(second, 0)).toThrow("ESRCH");
});

test("a process that dies during a call leaves its outcome unknown, and is not sent it again", async () => {
  const LOG = join(tempDir(), "log");
  const { call } = await start({ LOG });
  await expect(call("crash")).rejects.toMatchObject({ code: "OUTCOME_UNKNOWN" });
  expect(await call("pid")).toMatch(/^\d+$/);
  expect(readFileSync(LOG, "utf8")).toBe("ran\n");
});

test("a command that does not exist fails mcp()", async () => {
  await expect(mcp({ command: join(tempDir(), "missing") })).rejects.toMatchObject({
    message: expect.stringContaining("Could not list the tools"),
    cause: { code: "ENOENT" },
  });
});
