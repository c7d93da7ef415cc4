import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { HttpAgent } from "@ag-ui/client";
import { CopilotRuntime, InMemoryAgentRunner } from "@copilotkit/runtime/v2";
import { createCopilotExpressHandler } from "@copilotkit/runtime/v2/express";
import { copilotKitRunner, type CopilotKitRunnerOptions } from "@waystate/client";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { agent, type Model, workflow } from "../../../packages/core/dist/index.js";
import { scriptedModel } from "../../../packages/testing/dist/index.js";
import { connect } from "../../../test/support/client.js";
import { gate } from "../../../test/support/gate.js";
import { post, serve, sseEvents } from "../../../test/support/serve.js";

/** A runtime with two agents on one Waystate endpoint. The runner is told of `served`, and not of `other`. */
async function start(model: Model, headers: Record<string, string> = {}, options?: CopilotKitRunnerOptions) {
  const waystate = await serve(workflow(agent({ name: "chat", model })));
  const served = new HttpAgent({ url: waystate.url, headers });
  const runtime = new CopilotRuntime({
    agents: { served, other: new HttpAgent({ url: waystate.url }) },
    runner: copilotKitRunner(new InMemoryAgentRunner(), { served }, options),
    identifyUser: (request) => ({ id: request.headers.get("x-user")!, name: "A user" }),
  });
  const server = express()
    .use(createCopilotExpressHandler({ runtime, basePath: "/" }))
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}/agent`;
  // The in-memory runner has one store for the whole process.
  const threadId = crypto.randomUUID();
  const call = (path: string, user: string, messages: object[] = []) =>
    post(
      `${base}/${path}`,
      { threadId, runId: crypto.randomUUID(), protocolVersion: "1.0", messages, tools: [], context: [] },
      { "x-user": user },
    ).then(sseEvents);

  return {
    waystate,
    threadId,
    send: (user: string) => call("served/run", user, [{ id: "m1", role: "user", content: "Hi" }]),
    load: (user: string, agentId = "served") => call(`${agentId}/connect`, user),
    stop: (user: string, body = {}) =>
      post(`${base}/served/stop/${threadId}`, body, { "x-user": user }).then((response) => response.json()),
  };
}

const transcript = (events: { type: string; messages?: { content: string }[] }[]) =>
  events.findLast(({ type }) => type === "MESSAGES_SNAPSHOT")?.messages?.map(({ content }) => content);

test("a page loads a thread that the runtime never saw, with its own user's credentials", async () => {
  const model = scriptedModel(["Hello"]);
  const { waystate, threadId, load } = await start(model);
  await connect(waystate.url, { threadId, user: "owner" }).send("Hi");

  expect(transcript(await load("owner"))).toEqual(["Hi", "Hello"]);
  expect(transcript(await load("stranger"))).toEqual([]);
  expect(await load("owner", "other")).toEqual([]);
  model.assertDone();
});

test("where all users share one Waystate identity, the runner's own record of the owner still counts", async () => {
  const { send, load } = await start(scriptedModel(["Hello"]), { "x-user": "service" });
  await send("owner");

  expect(transcript(await load("owner"))).toEqual(["Hi", "Hello"]);
  expect(await load("stranger")).toMatchObject([{ type: "RUN_ERROR" }]);
});

test("Stop aborts the model call, and the stream ends as cancelled", async () => {
  const called = gate();
  const model = scriptedModel(() => called.pass().then(() => "Too late"));
  const { send, stop } = await start(model);
  const events = send("owner");
  await called.reached;
  await stop("owner");

  expect((await events).at(-1)).toMatchObject({ type: "RUN_FINISHED", outcome: { type: "cancelled" } });
  expect(model.requests[0]!.signal.aborted).toBe(true);
});

/** A run that this runtime has not started, and whose model has been called. */
async function runningElsewhere(
  headers?: Record<string, string>,
  options?: CopilotKitRunnerOptions,
  user = "owner",
) {
  const called = gate();
  const model = scriptedModel((request) =>
    request.messages.length > 1 || !headers ? called.pass().then(() => "Too late") : "Hello",
  );
  const started = await start(model, headers, options);
  if (headers) await started.send("owner");
  const body = {
    threadId: started.threadId,
    runId: "far",
    protocolVersion: "1.0",
    messages: [{ id: "m2", role: "user", content: "More" }],
  };
  const events = post(started.waystate.url, body, { "x-user": user }).then(sseEvents);
  await called.reached;
  return { ...started, outcome: async () => (await events).at(-1).outcome };
}

test.for([{ runId: "far" }, {}])(
  "a Stop with %j cancels its own user's run, which another process started",
  async (body) => {
    const { stop, outcome } = await runningElsewhere(undefined, {
      stopHeaders: ({ ownerId }) => ({ "x-user": ownerId! }),
    });
    expect(await stop("stranger", body)).toMatchObject({ stopped: false });
    expect(await stop("owner", { runId: "an earlier one" })).toMatchObject({ stopped: false });
    expect(await stop("owner", body)).toMatchObject({ stopped: true });
    expect(await outcome()).toEqual({ type: "cancelled" });
  },
);

test("where all users share one Waystate identity, the runner's record of the owner also counts for such a Stop", async () => {
  const { stop, outcome } = await runningElsewhere({ "x-user": "service" }, {}, "service");
  expect(await stop("stranger")).toMatchObject({ stopped: false });
  expect(await stop("owner")).toMatchObject({ stopped: true });
  expect(await outcome()).toEqual({ type: "cancelled" });
});

test("a page that loads while Waystate is down gets an error, not an empty thread", async () => {
  const { waystate, load } = await start(scriptedModel([]));
  await waystate.close();
  expect(await load("owner")).toMatchObject([{ type: "RUN_ERROR" }]);
});
