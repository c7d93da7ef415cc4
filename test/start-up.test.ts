import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packages, root } from "../scripts/packages.js";
import { install } from "../scripts/ship.js";
import { tempDir } from "./support/temp-dir.js";

/** Runs `program` in a project that has the packages as users get them, and returns the JSON that it prints. */
async function inProject(program: string) {
  const dir = tempDir();
  const project = join(dir, "project");
  // The root has every package's dependencies.
  symlinkSync(join(root, "node_modules"), join(dir, "node_modules"));
  for (const each of packages)
    if (each.manifest.publishConfig) await install(each, join(project, "node_modules"));
  writeFileSync(join(project, "main.mjs"), program);
  return JSON.parse(execFileSync(process.execPath, ["main.mjs"], { cwd: project, encoding: "utf8" }));
}

/** Each of these adds to every server's start. Load a package that only one feature needs when that is used. */
const AT_START = [
  ["@waystate/core", "@ag-ui/core", "@opentelemetry/api", "fast-json-patch", "immer", "partial-json"],
  ["rate-limiter-flexible", "xstate", "zod"],
  ["@waystate/sqlite", "better-sqlite3", "bindings", "file-uri-to-path"],
  ["@waystate/server", "cors", "object-assign", "vary"],
  ["router", "debug", "depd", "is-promise", "ms", "parseurl", "path-to-regexp"],
].flat();

const packageOf = (url: string) => /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(url)?.[1];

test("a server loads only what it needs, in few files, and nothing more for its first request", async () => {
  const { atStart, forRequest, reply } = (await inProject(`
    import { Session } from "node:inspector";
    const loaded = [];
    const session = new Session();
    session.connect();
    session.on("Debugger.scriptParsed", ({ params: { url } }) => url.includes("node_modules") && loaded.push(url));
    session.post("Debugger.enable");

    const { agent, createEngine, workflow } = await import("@waystate/core");
    const { aguiHandler, singleUser } = await import("@waystate/server");
    const { sqlite } = await import("@waystate/sqlite");
    const model = { provider: "test", name: "test", async *stream() { yield { type: "text", text: "Hello" }; } };
    const engine = await createEngine({ workflows: [workflow(agent({ name: "chat", model }))], store: sqlite("a.db") });
    const handler = aguiHandler(engine, { authenticate: singleUser });
    const atStart = loaded.splice(0);

    const response = await handler(new Request("http://localhost/chat", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ messages: [{ id: "1", role: "user", content: "Hi" }] }),
    }));
    console.log(JSON.stringify({ atStart, reply: await response.text(), forRequest: loaded }));
    await engine.close();
  `)) as { atStart: string[]; forRequest: string[]; reply: string };

  expect(reply).toContain('"delta":"Hello"');
  expect(forRequest).toEqual([]);
  expect(new Set(atStart.map(packageOf))).toEqual(new Set(AT_START));
  const filesOf = (name: string) => atStart.filter((url) => packageOf(url)?.startsWith(name)).length;
  expect(filesOf("@waystate/")).toBeLessThan(15);
  expect(filesOf("rate-limiter-flexible")).toBeLessThan(10);
});

test("the entry points of the bundled core share their classes, and the one for browsers needs no other package", async () => {
  const found = await inProject(`
    import { readFileSync } from "node:fs";
    import { WaystateError } from "@waystate/core";
    import * as extend from "@waystate/core/extend";
    import * as options from "@waystate/core/options";
    const importsOf = (url) =>
      [...readFileSync(url, "utf8").matchAll(/^import .*"(.+)";$/gm)].flatMap(([, name]) =>
        name.startsWith(".") ? importsOf(new URL(name, url)) : name,
      );
    const error = extend.invalidOption("Wrong");
    console.log(JSON.stringify({
      sharesErrors: error.constructor === WaystateError,
      sharesChecks: options.checkOptions === extend.checkOptions,
      needs: importsOf(new URL(import.meta.resolve("@waystate/core/options"))),
      frame: error.stack.split("\\n")[1],
    }));
  `);
  expect(found).toEqual({
    sharesErrors: true,
    sharesChecks: true,
    needs: [],
    frame: expect.stringContaining("invalidOption ("),
  });
});
