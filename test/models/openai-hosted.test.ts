import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { agent, tool, workflow } from "@waystate/core";
import { openai } from "@waystate/openai";
import { harness, type RunResult } from "@waystate/testing";
import { describe, expect, it, onTestFinished } from "vitest";

type Item = Record<string, unknown>;
type Body = { input: Item[]; messages: Item[] };

/** A loopback provider. `answer` gives a stream's events, or a status. */
async function provider(answer: (body: Body, turn: number) => object[] | number) {
  const bodies: Body[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const given = answer(body as Body, bodies.push(body as Body) - 1);
      if (typeof given === "number") return response.writeHead(given).end();
      response.writeHead(200, { "content-type": "text/event-stream" });
      return response.end(given.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { bodies, baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, apiKey: "" };
}

const respond = (...output: Item[]) => [
  ...output.map((item, output_index) => ({ type: "response.output_item.done", output_index, item })),
  { type: "response.completed", response: { output } },
];
const message = (text: string, phase?: string) => ({ type: "message", phase, content: [{ text }] });
const refund = { server_label: "shop", name: "refund", arguments: '{"order":7}' };
const asking = (id = "r1") => ({ type: "mcp_approval_request", id, ...refund });
const refunded = { type: "mcp_call", ...refund, status: "completed", output: "Refunded 7" };
const results = (run: RunResult) =>
  run.events.flatMap((event) => (event.type === "TOOL_CALL_RESULT" ? [event.content] : []));

/** A thread whose model first gives `first`, and from then on says "Done." */
async function desk(
  first: Item[] = [asking()],
  onApproval: object[] | number = respond(refunded, asking("more")),
) {
  const approvals: unknown[] = [];
  const { bodies, ...server } = await provider(({ input }, turn) => {
    const answers = input.filter(({ type }) => type === "mcp_approval_response");
    approvals.push(...answers.map((answer) => answer.approval_request_id));
    if (answers.length > 0) return onApproval;
    return turn === 0 ? respond(...first) : respond(message("Done."));
  });
  const shop = {
    type: "mcp",
    server_label: "shop",
    server_url: `${server.baseURL}/mcp`,
    authorization: "secret",
  } as const;
  const model = openai("m", { ...server, api: "responses", hostedTools: [shop] });
  const thread = await harness(workflow(agent({ name: "desk", model })));
  onTestFinished(() => thread.close());
  return { thread, bodies, approvals, opening: await thread.send("Refund order 7") };
}

function pastExchange(output: unknown) {
  return [
    expect.objectContaining({ type: "function_call", name: "refund", arguments: refund.arguments }),
    expect.objectContaining({ type: "function_call_output", output }),
  ];
}

describe("a hosted MCP call", () => {
  it("waits for a yes, runs once, and is an ordinary call from then on", async () => {
    const { thread, bodies, approvals, opening } = await desk();
    expect([opening.interrupts, approvals]).toMatchObject([[{ reason: "tool_call" }], []]);
    expect(JSON.stringify(opening.events)).not.toContain("secret");

    const run = await thread.approve();
    expect([results(run), run.text, run.interrupts]).toEqual([["Refunded 7"], "Done.", []]);
    await thread.send("Thanks");
    expect(approvals).toEqual(["r1"]);
    expect(bodies.at(-1)?.input.slice(1, 3)).toEqual(pastExchange("Refunded 7"));
  });

  it("never reaches the provider when it is declined", async () => {
    const { thread, bodies, approvals } = await desk();
    expect((await thread.decline({ comment: "Too late" })).text).toBe("Done.");
    expect(approvals).toEqual([]);
    expect(bodies.at(-1)?.input.slice(1)).toEqual(pastExchange(expect.stringContaining("Too late")));
  });

  it("runs once when it is approved twice", async () => {
    const { thread, approvals, opening } = await desk();
    const interrupt = opening.interrupts[0];
    await Promise.allSettled([thread.approve({ interrupt }), thread.approve({ interrupt })]);
    const late = await thread.approve({ interrupt });
    expect([approvals, late.notices]).toMatchObject([["r1"], [{ code: "INTERRUPT_NOT_OPEN" }]]);
  });

  it("can be approved after a restart", async () => {
    const { thread, approvals } = await desk();
    await thread.restart();
    const run = await thread.approve();
    expect([results(run), run.text, approvals]).toEqual([["Refunded 7"], "Done.", ["r1"]]);
  });

  it("has a fate of its own beside another in the same reply", async () => {
    const { thread, approvals, opening } = await desk([asking("r1"), asking("r2")]);
    await thread.approve({ interrupt: opening.interrupts[1] });
    const run = await thread.decline({ interrupt: opening.interrupts[0] });
    expect([run.text, approvals]).toEqual(["Done.", ["r2"]]);
  });

  it("tells the model when the provider refuses to run it", async () => {
    const { thread, bodies } = await desk(undefined, 400);
    expect((await thread.approve()).text).toBe("Done.");
    expect(bodies.at(-1)?.input.slice(1)).toEqual(pastExchange(expect.stringContaining("did not run")));
  });

  it("is not sent again when it may have run", async () => {
    const { thread, approvals } = await desk(undefined, 500);
    const run = await thread.approve();
    expect([run.error?.code, run.text]).toEqual(["OUTCOME_UNKNOWN", ""]);
    await thread.restart();
    await thread.send("Hello?");
    expect(approvals).toEqual(["r1"]);
  });

  it("is streamed with its result when it needs no approval", async () => {
    const { thread, bodies, opening } = await desk([refunded, message("It is refunded.")]);
    expect([results(opening), opening.text, bodies.length]).toEqual([["Refunded 7"], "It is refunded.", 1]);
    await thread.send("Thanks");
    expect(bodies.at(-1)?.input).toEqual(expect.arrayContaining(pastExchange("Refunded 7")));
  });

  it("has the provider's sign-in link relayed", async () => {
    const consent_link = "https://shop.example/sign-in";
    const { opening } = await desk([{ type: "oauth_consent_request", consent_link }]);
    expect(opening.error).toBeUndefined();
    expect(JSON.stringify(opening.events.filter(({ type }) => type === "CUSTOM"))).toContain(consent_link);
  });
});

describe("what a provider wants back", () => {
  it("includes each message's phase, after a restart too", async () => {
    const { thread, bodies } = await desk([
      message("Looking.", "commentary"),
      message("No.", "final_answer"),
    ]);
    await thread.restart();
    await thread.send("Why?");
    expect(bodies.at(-1)?.input.slice(1, 3)).toEqual([
      { role: "assistant", content: "Looking.", phase: "commentary" },
      { role: "assistant", content: "No.", phase: "final_answer" },
    ]);
  });

  it("includes the reasoning details of a reply that is only a call", async () => {
    const reasoning_details = [{ type: "reasoning.encrypted", data: "c2ln" }];
    const calling = { reasoning_details, tool_calls: [{ function: { name: "find" } }] };
    const { bodies, ...server } = await provider((_, turn) => [
      { choices: [{ delta: turn === 0 ? calling : { content: "Done." }, finish_reason: "stop" }] },
    ]);
    const tools = { find: tool({ description: "Find the order", run: () => 7 }) };
    const thread = await harness(workflow(agent({ name: "desk", model: openai("m", server), tools })));
    onTestFinished(() => thread.close());
    expect((await thread.send("Look")).text).toBe("Done.");
    expect(bodies[1]?.messages.find(({ role }) => role === "assistant")).toMatchObject(calling);
  });
});
