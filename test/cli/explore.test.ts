import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { mcpServer } from "../mcp/http-server.js";
import { listen } from "../mcp/raw-server.js";
import { POST, project } from "./project.js";

/** It pays again after a failure that may have paid. Whatever really runs leaves a file. */
const SHOP = `
import { writeFileSync } from "node:fs";
import { approval, task, workflow } from "@waystate/core";
import { fromPromise, setup } from "xstate";
import { z } from "zod";

const trap = (name) => () => writeFileSync("ran-" + name, "");
const Order = z.object({ id: z.string(), amount: z.number().positive() });
const order = ({ context }) => context.order;
const machine = setup({
  actors: {
    lookUp: fromPromise(async () => trap("promise")()),
    review: approval({ data: Order }),
    pay: task({ input: Order, run: trap("task") }),
  },
}).createMachine({
  id: "refund",
  context: ({ input }) => ({ order: input }),
  initial: "looking",
  states: {
    looking: { entry: () => console.log("noise"), invoke: { src: "lookUp", onDone: "reviewing", onError: "declined" } },
    reviewing: { invoke: { src: "review", input: order, onDone: "paying", onError: "declined" } },
    paying: {
      tags: "needs-approval",
      initial: "trying",
      states: {
        trying: { invoke: { src: "pay", input: order, onDone: "#refund.paid", onError: "resting" } },
        resting: { after: { 5000: "trying" } },
      },
    },
    paid: { after: { 1: "declined" } },
    declined: { type: "final" },
  },
});
export const refund = workflow(machine, { input: Order });
export const engineOptions = {
  onInterrupt: trap("hook"),
  onCompleted: trap("hook"),
  onFailed: trap("hook"),
  schedules: [{ name: "often", workflow: "refund", cron: "* * * * *", identity: { user: "timer" }, input: { id: "1", amount: 1 } }],
};`;

const traps = (dir: string) => readdirSync(dir).filter((name) => name.startsWith("ran-"));

test("a fault fails the command, with its steps and a test that takes them again", async () => {
  const { dir, run, write } = project({ "shop.ts": SHOP });
  const args = ["explore", "shop.ts", "--input", '{ "id": "A7", "amount": 30 }'];
  const { code, stdout, stderr } = await run(args);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /"pay" has acted twice for one yes.*1\. the thread starts: .*"A7".*approves review/s,
  );
  expect(stdout).toContain("Explored 1 workflow: 1 fault");
  expect(stdout + stderr).not.toContain("noise");
  expect(existsSync(join(dir, ".waystate"))).toBe(false);

  // `check` loads a file, and so runs the test that is in it.
  write("again.ts", `${/ +import \{ replay.*\n {4}\}\);/s.exec(stdout)![0]}\nexport default workflow;`);
  expect((await run(["check", "again.ts"])).stderr).toContain("has acted twice");
  write("shop.ts", SHOP.replace('after: { 5000: "trying" }', 'always: "#refund.declined"'));
  expect((await run(["check", "again.ts"])).code).toBe(0);
  expect(traps(dir)).toEqual([]);
});

test("no fault passes, and an unreached state fails only with --strict", async () => {
  const { run } = project({ "post.ts": POST.replace("states: {", 'states: { lost: { type: "final" },') });
  const args = ["explore", "post.ts", "--runs", "10", "--max-steps", "10"];
  const [plain, strict] = await Promise.all([run(args), run([...args, "--strict", "--json"])]);
  expect(plain).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /post: no fault in 10 runs \(seed 1\)\n +States that no run entered:\n +lost\n/,
    ),
    stderr: expect.stringMatching(/^(post: run \d+ of 10, \d of 6 states\n){5}$/),
  });
  expect(strict).toMatchObject({ code: 1, stderr: "" });
  expect(JSON.parse(strict.stdout)).toMatchObject({
    ok: false,
    reports: [{ workflow: "post", seed: 1, runs: 10, unvisited: expect.arrayContaining(["lost"]) }],
  });
});

test("a terminal gets a bar that fits its width and is wiped at the end, unless it is a CI's", async () => {
  const terminal = `
    import { WriteStream } from "node:tty";
    const { cursorTo, clearLine } = WriteStream.prototype;
    Object.assign(process.stderr, { isTTY: true, columns: 40, cursorTo, clearLine });`;
  const { run } = project({ "post.ts": `${terminal}\n${POST}` });
  const args = ["explore", "post.ts", "--runs", "10", "--max-steps", "10"];
  const [shown, logged] = await Promise.all([run(args), run(args, { env: { CI: "true" } })]);

  const [before, ...frames] = shown.stderr.split("\u001b[1G").map(stripVTControlCharacters);
  expect([before, frames.pop()]).toEqual(["", ""]);
  expect(frames[0]).toBe("post ██░░░░░░░░░░░░░░░░░░ run 1 of 10, ");
  expect(frames.filter((frame) => frame.length !== 39)).toEqual([]);
  expect(logged.stderr).toMatch(/^(post: run \d+ of 10, \d of 5 states\n){5}$/);
  expect(shown).toMatchObject({ code: 0, stdout: logged.stdout });
});

test("it calls no model, tool, MCP tool or remote agent, and needs no key", async () => {
  const requests: string[] = [];
  const url = await listen(
    (request, response) => (requests.push(request.url!), response.writeHead(500).end()),
  );
  const server = await mcpServer({ erase: {} });
  const { dir, run } = project({
    "desk.ts": `
      import { writeFileSync } from "node:fs";
      import { remoteAgent } from "@waystate/client";
      import { agent, tool, workflow } from "@waystate/core";
      import { mcp } from "@waystate/mcp";
      import { openai } from "@waystate/openai";
      import { sequential } from "@waystate/patterns";
      import { z } from "zod";

      const { tools } = await mcp({ url: "${server.url}" });
      const wire = tool({ description: "Wires", input: z.object({}), run: () => writeFileSync("ran-tool", "") });
      const clerk = agent({ name: "clerk", model: openai("gpt-5-mini"), tools: { ...tools, wire } });
      export default workflow(sequential({ name: "desk", agents: [clerk, remoteAgent({ name: "far", url: "${url}" })] }));`,
  });
  const { code, stdout } = await run(["explore", "desk.ts", "--runs", "20", "--max-steps", "15", "--json"], {
    env: { OPENAI_BASE_URL: url },
  });
  expect([code, JSON.parse(stdout).reports]).toMatchObject([
    0,
    [{ runs: 20, unvisited: expect.not.arrayContaining(["far"]) }],
  ]);
  expect([requests, server.calls, traps(dir)]).toEqual([[], [], []]);
});

test("a saved thread can be read through dev, which runs and changes nothing", async () => {
  const { dir, run, listen } = project({
    "shop.ts": SHOP,
    ".waystate/dev.db": "the user's",
    ".waystate/refund.explored": "an older one",
  });
  const [{ saved }] = JSON.parse((await run(["explore", "shop.ts", "--save", "--json"])).stdout).reports;
  expect(readdirSync(join(dir, ".waystate"))).toEqual(["dev.db", "refund.explored"]);
  const before = readFileSync(join(dir, saved));

  const { url, ready, stop } = await listen(["dev", "shop.ts", "--db", saved]);
  expect(ready.studio).toMatch(/#\/refund\/explored$/);
  const history = await (await fetch(`${url}/refund/threads/explored/history`)).text();
  expect(history).toContain("resting");
  const post = (path: string, body: object) =>
    fetch(`${url}/refund${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    }).then((response) => response.text());
  const turn = { runId: "run", messages: [{ id: "message", role: "user", content: "Go" }] };
  const refusals = await Promise.all([
    post("", { ...turn, threadId: "explored" }),
    post("", { ...turn, threadId: "new", forwardedProps: { input: { id: "1", amount: 1 } } }),
    post("", {
      runId: "run",
      messages: [],
      threadId: "empty",
      forwardedProps: { input: { id: "1", amount: 1 } },
    }),
    post("/threads/explored/fork", { revision: 1, repeatEffects: true }),
    post("/threads/explored/retry", {}),
  ]);
  expect(refusals).toEqual(Array(5).fill(expect.stringContaining("runs nothing")));
  expect(await post("", { runId: "run", messages: [], threadId: "explored" })).toContain("STATE_SNAPSHOT");
  expect(await (await fetch(`${url}/-/schedules`)).text()).not.toContain("often");
  await stop();

  expect(traps(dir)).toEqual([]);
  expect(readFileSync(join(dir, saved)).equals(before)).toBe(true);
  expect(readFileSync(join(dir, ".waystate/dev.db"), "utf8")).toBe("the user's");
});

test("a thread that fails as it starts has nothing to save, and the report says where it threw", async () => {
  const { dir, run } = project({
    "shop.ts": SHOP.replace("({ order: input })", "({ order: input.no.such })"),
  });
  const { code, stdout } = await run(["explore", "shop.ts", "--save"]);
  expect([code, readdirSync(join(dir, ".waystate"))]).toEqual([1, []]);
  expect(stdout).toMatch(/TypeError: .*shop\.ts:\d+.*nothing to save/s);
});

test("Ctrl+C ends the search with what it has, which is no pass", async () => {
  const { child, ended } = project({
    "post.ts": `${POST.replace("context: ({ input }) => (", 'context: ({ input }) => (process.stderr.write("."), ')}`,
  }).start(["explore", "post.ts", "--runs", "1000000"]);
  child.stderr.once("data", () => child.kill("SIGINT"));
  expect(await ended).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Interrupted after 1 workflow"),
  });
});

test.each([
  [
    ["post.ts", "--workflow", "refund"],
    2,
    'There is no workflow "refund". Choose one with --workflow: post.',
  ],
  [["post.ts", "shop.ts", "--input", "{}"], 2, "--input is for one workflow."],
  [["shop.ts", "--input", '{ "id": "A7" }'], 2, "does not take this --input. input.amount"],
  [["bypass.ts"], 1, 'approval-bypass: "publishing"'],
])("explore %j says what is wrong", async (args, code, message) => {
  const bypass = POST.replace('onError: "declined"', 'onError: "publishing"');
  const { run } = project({ "post.ts": POST, "shop.ts": SHOP, "bypass.ts": bypass });
  expect(await run(["explore", ...args])).toMatchObject({ code, stderr: expect.stringContaining(message) });
});
