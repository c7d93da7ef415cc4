import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { agent, ask, say, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";
import { project } from "./project.js";

const chat = (url: string, lines: string[], ...flags: string[]) =>
  project().run(["chat", url, ...flags], { input: lines.map((line) => `${line}\r\n`).join("") });

/** An AG-UI server that is not Waystate. It answers each request with the next list of events. */
async function plainServer(...replies: object[][]) {
  const requests: { resume?: unknown }[] = [];
  const server = express()
    .post("/", express.json(), ({ body }, response) => {
      const run = { threadId: body.threadId, runId: body.runId };
      const events = [{ type: "RUN_STARTED" }, ...replies[requests.push(body) - 1]!] as { type: string }[];
      const frames = events.map((event) =>
        JSON.stringify(event.type.startsWith("RUN_") ? { ...event, ...run } : event),
      );
      response.type("text/event-stream").send(frames.map((frame) => `data: ${frame}\n\n`).join(""));
    })
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, requests };
}

test("an approval is shown, edited and approved, and only a plain yes approves", async () => {
  const { flow, paid } = payment();
  const { url } = await serve(flow);
  const { code, stdout, stderr } = await chat(url, ["Pay", "yes, but only 20", "e", "", "lots", "20", " Y "]);
  expect([code, stdout]).toEqual([0, "Paid.\n"]);
  expect(stderr).toMatch(/\? Pay 50\?[^]*Answer y, n, e to edit[^]*amount takes: number/);
  expect(paid).toEqual([{ to: "shop", amount: 20 }]);
});

test("an edit that the server refuses is asked for again, and a no declines", async () => {
  const { flow, paid } = payment();
  const { url } = await serve(flow);
  const { code, stdout, stderr } = await chat(url, ["Pay", "e", "", "-5", "y", "no, too much", "/state"]);
  expect(stderr).toContain("That answer was refused");
  expect(JSON.parse(stdout).$machine.value).toBe("declined");
  expect([code, paid]).toEqual([0, []]);
});

test("input that ends at an interrupt exits with 3, and --thread takes it up again as the same user", async () => {
  const { flow, paid } = payment();
  const { url } = await serve(flow);
  const flags = ["--thread", "t1", "-H", "X-User: ann"];
  expect((await chat(url, ["Pay"], ...flags)).code).toBe(3);
  expect((await chat(url, [], "--thread", "t1", "-H", "X-User: bob")).code).toBe(0);
  expect(paid).toEqual([]);
  expect(await chat(url, ["y"], ...flags)).toMatchObject({ code: 0, stdout: "> Pay\nPaid.\n" });
});

test("a question is asked field by field", async () => {
  const schema = z.object({
    size: z.enum(["S", "M"]),
    count: z.int(),
    gift: z.boolean(),
    note: z.string().optional(),
  });
  const machine = setup({
    types: { context: {} as { order?: unknown } },
    actors: { order: ask({ schema, message: "What would you like?" }) },
  }).createMachine({
    id: "shop",
    context: {},
    initial: "asking",
    states: {
      asking: {
        invoke: {
          src: "order",
          onDone: { target: "done", actions: assign({ order: ({ event }) => event.output }) },
          onError: "cancelled",
        },
      },
      done: { type: "final" },
      cancelled: { type: "final", entry: say("Cancelled.") },
    },
  });
  const { url } = await serve(workflow(machine, { state: (context) => context }));
  const { stdout } = await chat(url, ["Hi", "m", "1.5", "2", "no", "", "/state"]);
  expect(JSON.parse(stdout).order).toEqual({ size: "M", count: 2, gift: false });
  expect((await chat(url, ["Hi", "m", "/cancel"])).stdout).toBe("Cancelled.\n");
});

test("replies go to stdout under their agent's name, and tool calls to stderr", async () => {
  const find = tool({ description: "Find", input: z.object({ id: z.string() }), run: () => "found" });
  const model = scriptedModel([{ toolCalls: [{ name: "find", args: { id: "7" } }] }, "It is here."]);
  const { url } = await serve(workflow(agent({ name: "desk", model, tools: { find } })));
  const { stdout, stderr } = await chat(url, ["Where is 7?"]);
  expect(stdout).toBe("desk: It is here.\n");
  expect(stderr).toContain('[find {"id":"7"}]');
});

test("--json prints each event on a line", async () => {
  const { url } = await serve(payment().flow);
  const { stdout } = await chat(url, ["Pay", "y"], "--json");
  const types = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).type);
  expect(types.filter((type) => type.startsWith("RUN_"))).toEqual([
    "RUN_STARTED",
    "RUN_FINISHED",
    "RUN_STARTED",
    "RUN_FINISHED",
  ]);
});

test("another server's interrupt is answered, and its text cannot drive the terminal", async () => {
  const interrupts = [{ id: "i1", reason: "confirmation", message: "Sure?\u001b[2J" }];
  const { url, requests } = await plainServer(
    [{ type: "RUN_FINISHED", outcome: { type: "interrupt", interrupts } }],
    [
      { type: "TEXT_MESSAGE_CHUNK", messageId: "m1", role: "assistant", delta: "Done\u001b[2J" },
      { type: "RUN_FINISHED" },
    ],
  );
  const { code, stdout, stderr } = await chat(url, ["Go", "y"], "--thread", "t1");
  expect([code, stdout]).toEqual([0, "Done\ufffd[2J\n"]);
  expect(stderr).toContain("? Sure?\ufffd[2J");
  expect(requests.map(({ resume }) => resume)).toEqual([
    undefined,
    [{ interruptId: "i1", status: "resolved", payload: { approved: true } }],
  ]);
});

test("a run that fails ends a script with 1, before its next line", async () => {
  const { url, requests } = await plainServer([
    { type: "RUN_ERROR", message: "Out of order", code: "BROKEN" },
  ]);
  expect(await chat(url, ["One", "Two"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Out of order"),
  });
  expect(requests).toHaveLength(1);
});

test("the server's own address is told apart from a workflow's", async () => {
  const { origin } = new URL((await serve(payment().flow)).url);
  expect(await chat(origin, ["Hello"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`looks like ${origin}/agents/NAME`),
  });
});

test("Ctrl+C stops the reply on the server, and the chat goes on", async () => {
  const model = scriptedModel([
    async function* ({ signal }) {
      yield { type: "text", text: "Once upon\n" } as const;
      await once(signal, "abort");
    },
    "The end.",
  ]);
  const { url } = await serve(workflow(agent({ name: "teller", model })));
  const { child, line, ended } = project().start(["chat", url]);
  child.stdin.write("A story\n");
  expect(await line()).toBe("teller: Once upon");
  child.kill("SIGINT");
  child.stdin.end("Shorter\n");
  expect(await ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("teller: The end."),
    stderr: expect.stringContaining("[Stopped]"),
  });
  expect(model.requests[0]!.signal.aborted).toBe(true);
});
