import { once } from "node:events";
import { existsSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect, resolved } from "../support/client.js";
import { post } from "../support/serve.js";
import { POST, project } from "./project.js";

async function statusOf(url: string, headers: Record<string, string>) {
  const [response] = await once(get(url, { headers, agent: false }), "response");
  response.resume();
  return response.statusCode;
}

test("a paused thread outlives a kill, and SIGTERM ends the server cleanly", async () => {
  const { listen } = project({ "post.ts": POST });
  const first = await listen(["serve", "post.ts", "--db", "data/threads.db"]);
  const { interrupts } = await connect(`${first.url}/post`).send("Hello");
  await first.stop("SIGKILL");

  const second = await listen(["serve", "post.ts"], { WAYSTATE_DB: "data/threads.db" });
  const done = await connect(`${second.url}/post`).resume(resolved(interrupts[0]!.id, { approved: true }));
  expect(done.text).toBe("Your post is published.");
  expect(await second.stop()).toMatchObject({ code: 0, stderr: "Published: Hello\n" });
});

test.each([
  ["no authenticate", POST],
  ["singleUser", `${POST}export { singleUser as authenticate } from "@waystate/server";`],
])("with %s, serve refuses to leave loopback", async (_name, source) => {
  const { run, dir } = project({ "post.ts": source });
  expect(await run(["serve", "post.ts", "--port", "0", "--host", "0.0.0.0"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('export a function "authenticate"'),
  });
  expect(existsSync(join(dir, "waystate.db"))).toBe(false);
});

test("the files' authenticate and options are used, behind any host name", async () => {
  const { listen } = project({
    "post.ts": POST,
    "settings.ts": `export const authenticate = (request) => request.get("x-user") === "ann" ? { user: "ann" } : undefined;
      export const routerOptions = { maxBodyBytes: 1000 };
      export const engineOptions = { newId: () => "id-" + crypto.randomUUID() };`,
  });
  const { url } = await listen(["serve", "post.ts", "settings.ts"]);
  expect(await statusOf(url, {})).toBe(401);
  expect(await statusOf(url, { "x-user": "ann", host: "app.example" })).toBe(200);
  expect((await connect(`${url}/post`, { user: "ann" }).send("Hello")).interrupts[0]!.id).toMatch(/^id-/);
  const headers = { "x-user": "ann", "content-type": "application/json" };
  expect((await fetch(`${url}/post`, { method: "POST", headers, body: " ".repeat(2000) })).status).toBe(413);
});

test.each(["dev", "serve"])(
  "without authentication, %s refuses a foreign Host or Origin",
  async (command) => {
    const allowed = "http://localhost:5173";
    const { url } = await project({ "post.ts": POST }).listen([
      command,
      "post.ts",
      "--allow-origin",
      `${allowed}/`,
    ]);
    const { origin, port } = new URL(url);
    for (const page of [url, origin]) {
      expect(await statusOf(page, { host: `app.example:${port}` })).toBe(403);
      expect(await statusOf(page, { host: `127.0.0.1.example:${port}` })).toBe(403);
    }
    for (const foreign of ["https://app.example", "http://localhost:1", "null"])
      expect(await statusOf(url, { origin: foreign })).toBe(403);
    expect(await statusOf(url, { origin })).toBe(200);
    expect(await statusOf(url, { host: `localhost:${port}` })).toBe(200);
    const response = await fetch(url, { headers: { origin: allowed } });
    expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([200, allowed]);
  },
);

test("the Studio is served only with --studio, and a port or file in use is named", async () => {
  const { listen, run } = project({ "post.ts": POST });
  const { origin, port } = new URL((await listen(["serve", "post.ts"])).url);
  expect((await fetch(origin)).status).toBe(404);
  const { ready } = await listen(["serve", "post.ts", "--studio", "--db", "other.db"]);
  expect(await (await fetch(ready.studio)).text()).toMatch(/<title>.*Studio/);

  expect(await run(["serve", "post.ts", "--db", "third.db"], { env: { PORT: port } })).toMatchObject({
    code: 1,
    stderr: `waystate: Port ${port} is in use. Choose another with --port.\n`,
  });
  expect(await run(["serve", "post.ts", "--port", "0"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("waystate.db"),
  });
});

test.each(["dev", "serve"])(
  "%s runs the files' schedules and hooks, and stops while it is watched",
  async (command) => {
    const { listen, run } = project({
      "tick.ts": `import { workflow } from "@waystate/core";
      import { createMachine } from "xstate";
      export const tick = workflow(createMachine({ id: "tick", initial: "done", states: { done: { type: "final" } } }));
      export const idle = workflow(createMachine({ id: "idle" }));
      export const engineOptions = {
        schedules: [{ name: "often", workflow: tick, cron: "* * * * * *", identity: { user: "clock" } }],
        onCompleted: ({ threadId }) => console.log("completed", threadId),
        onFailed: ({ code }) => console.log("failed", code),
      };`,
    });
    const { url, stop, child } = await listen([command, "tick.ts"]);
    let logged = "";
    child.stderr.on("data", (text: string) => (logged += text));
    await post(`${url}/idle/threads`, { threadId: "t" });
    await post(`${url}/idle/threads/t/terminate`, { reason: "Enough" });
    while (!/completed often@/.test(logged) || !/failed TERMINATED/.test(logged))
      await once(child.stderr, "data");

    const [schedules, erased] = await Promise.all([
      run(["schedules", "--url", url]),
      run(["erase", "local", "--yes", "--url", url]),
    ]);
    expect(schedules.stdout).toMatch(/^NAME .* NEXT\noften +tick +\* \* \* \* \* \* +UTC +\d\S+Z +\d\S+Z\n$/);
    expect(erased.stdout).toBe('Erased 1 thread of "local".\n');

    const watch = await fetch(`${url}/idle/threads/t/watch`);
    expect([(await stop()).code, await watch.text()]).toEqual([0, 'data: {"revision":0}\n\n']);
  },
);
