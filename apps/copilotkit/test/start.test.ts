import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tempDir } from "../../../test/support/temp-dir.js";
import { startApp } from "./servers.js";

test("telemetry is off, and Waystate stops with the app and frees its database", async () => {
  const env = { DATA_DIR: tempDir() };
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    const app = await startApp(env);
    const info = await fetch(`${app.base}api/copilotkit/info`).then((response) => response.json());
    expect(await app.kill(signal)).toBe(0);
    expect(info).toMatchObject({ telemetryDisabled: true, agents: { refund: {} } });
  }
});

test("a setting that cannot work is named", async () => {
  await expect(startApp({ WAYSTATE_URL: "localhost:3000" })).rejects.toThrow(/WAYSTATE_URL must be a URL/);
  await expect(startApp({ PORT: "eighty" })).rejects.toThrow(/PORT must be a number/);
});

test("the manual's code is the app's", () => {
  const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
  const [, excerpt] = /```js\n(.+?)```/s.exec(read("../../../docs/copilotkit.md"))!;
  expect(read("../src/server/runtime.ts").replaceAll(/^ +/gm, "")).toContain(excerpt);
});
