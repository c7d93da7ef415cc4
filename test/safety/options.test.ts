import { aiSdk } from "@waystate/ai-sdk";
import { createApi, createClient, remoteAgent } from "@waystate/client";
import {
  agent,
  agentTool,
  approval,
  ask,
  createEngine,
  decide,
  memoryStore,
  task,
  tool,
  workflow,
} from "@waystate/core";
import { mcp } from "@waystate/mcp";
import { azureOpenAI, openai } from "@waystate/openai";
import { concurrent, groupChat, handoff, magentic, mapEach, sequential } from "@waystate/patterns";
import { aguiHandler, aguiRouter, singleUser } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import { harness, scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { drive } from "../support/drive.js";

const model = scriptedModel([]);
const run = () => {};
const clerk = agent({ name: "clerk", description: "Helps", model });
const policy = "idempotent readOnly timeoutMs retries backoffMs";
const approvers = (at: string) =>
  ["roles", "users", "count", "allowRequester"].map((name) => `${at}.${name}`).join(" ");
const confirmation = "confirmation.prompt confirmation.approved confirmation.declined";
const gate = `description needsApproval editable private ${approvers("approvers")} ${confirmation}`;
const prompt = "instructions showState history.include history.last history.maxTokens history.summarise";
const budget = "budget.modelCalls budget.tokens budget.timeMs budget.transitions";
const engine = `store onInterrupt onHeld inspect logger telemetry.tracer telemetry.captureContent keepOpenMs retentionMs clock newId maxDepth maxMessages maxStateBytes maxRuns maxRunsPerUser maxBacklogBytes ${budget}`;
const pattern = "name description show review declinedReply";
const gather = `${pattern} concurrency onFailure aggregate`;
const serving = "keepAliveMs maxWatchMs maxBodyBytes operatorRole cancelOnDisconnect";
const provider = "api params hostedTools client idleTimeoutMs fileHandles apiKey";
const team = { name: "team", agents: [clerk] };
const url = "http://127.0.0.1/never-called";
const newEngine = (options: object = {}) => createEngine({ workflows: [], store: memoryStore(), ...options });
const mounting = (mount: typeof aguiRouter | typeof aguiHandler) => async (options: object) =>
  mount(await newEngine(), { authenticate: singleUser, ...options });

/** What takes options, how to give it some more, and the paths of those that it has. */
const takers: [name: string, give: (options: object) => unknown, paths: string][] = [
  ["task", (options) => task({ run, ...options }), `name key run ${policy}`],
  [
    "tool",
    (options) => agent({ name: "a", model, tools: { t: tool({ description: "", run, ...options }) } }),
    `${gate} ${policy}`,
  ],
  ["agentTool", (options) => agentTool(clerk, options), gate],
  ["approval", approval, `editable message expiresInMs ${approvers("approvers")} ${confirmation}`],
  ["ask", (options) => ask({ schema: z.string(), message: "?", ...options }), "message data"],
  [
    "agent",
    (options) => agent({ name: "a", model, ...options }),
    `name description tools frontendTools predict output outputRepairs maxTurns private ${prompt} ${confirmation}`,
  ],
  [
    "a prediction",
    (options) => agent({ name: "a", model, predict: { a: { tool: "t", ...options } } }),
    "tool argument",
  ],
  ["decide", (options) => decide({ model, events: {}, ...options }), `events retries ${prompt}`],
  [
    "workflow",
    (options) => workflow(clerk, options),
    `name description version migrate input state editable events initialState pauseWithTools.approval pauseWithTools.input transcript onFinished fallbackReply emitMessagesSnapshot ${budget} ${confirmation}`,
  ],
  ["createEngine", newEngine, `workflows ${engine}`],
  ["close", async (options) => (await newEngine()).close(options), "runsMs effectsMs"],
  ["harness", (options) => harness(workflow(clerk), options), `identity threadId ${engine}`],
  ["sequential", (options) => sequential({ ...team, ...options }), `pass ${pattern}`],
  [
    "a review",
    (options) => sequential({ ...team, review: { after: [], ...(options as { review: object }).review } }),
    `review.after review.message review.editable ${approvers("review.approvers")}`,
  ],
  ["concurrent", (options) => concurrent({ ...team, ...options }), gather],
  ["mapEach", (options) => mapEach({ name: "each", agent: clerk, ...options }), `items ${gather}`],
  [
    "groupChat",
    (options) => groupChat({ ...team, ...options }),
    `next manager until maxRounds resultFrom ${pattern}`,
  ],
  [
    "handoff",
    (options) => handoff({ ...team, ...options }),
    `handoffs start autonomous maxTurns keepThread limitReply ${pattern}`,
  ],
  [
    "magentic",
    (options) => magentic({ ...team, manager: clerk, ...options }),
    `maxRounds maxStalls maxReplans reviewPlan.editable ${approvers("reviewPlan.approvers")} ${pattern}`,
  ],
  ["sqlite", (options) => sqlite(":memory:", options), "synchronous readonly"],
  ["aguiRouter", mounting(aguiRouter), `${serving} cors.methods cors.credentials cors.maxAge`],
  ["aguiHandler", mounting(aguiHandler), `${serving} basePath workflow`],
  ["openai", (options) => openai("m", options), `${provider} baseURL`],
  ["azureOpenAI", (options) => azureOpenAI("m", options), `${provider} endpoint tokenProvider apiVersion`],
  [
    "aiSdk",
    (options) => aiSdk({} as never, options),
    "maxOutputTokens temperature topP topK stopSequences providerOptions headers hostedTools retries idleTimeoutMs",
  ],
  [
    "mcp",
    mcp as never,
    "command args env cwd url headers discoveryHeaders maxConnections idleTimeoutMs include prefix needsApproval editable idempotent readOnly timeoutMs totalTimeoutMs onError",
  ],
  [
    "createClient",
    (options) => createClient({ url, ...options }),
    "url headers fetch context forwardedProps threadId messages tools onInterrupt maxRuns waystate history rejoin.attempts rejoin.delayMs",
  ],
  ["createApi", (options) => createApi({ url, ...options }), "url headers fetch"],
  [
    "remoteAgent",
    (options) => remoteAgent({ url, ...options }),
    "url name description headers history.include history.last idempotent",
  ],
];

const at = (path: string, value: unknown) =>
  path.split(".").reduceRight((inner, name) => ({ [name]: inner }), value) as object;

describe.each(takers)("%s", (_, give, list) => {
  const paths = list.split(" ");
  const giving = (path: string, value: unknown) => async () => give(at(path, value));

  test("refuses a wrong value by its option's name", async () => {
    for (const path of paths)
      for (const value of [NaN, -1, 1n]) await expect(giving(path, value)).rejects.toThrow(`"${path}"`);
  });

  test("suggests the spelling of each option", async () => {
    for (const path of paths)
      await expect(giving(`${path}${path.at(-1)}`, 1)).rejects.toThrow(`Did you mean "${path}"?`);
  });
});

test("an engine needs a store, and SQLite a path", async () => {
  for (const store of [undefined, null, memoryStore, "waystate.db"])
    await expect(newEngine({ store })).rejects.toMatchObject({
      code: "INVALID_OPTION",
      message: expect.stringMatching(/"store".*sqlite\(.*memoryStore\(\)/),
    });
  for (const path of ["", undefined]) expect(() => sqlite(path as string)).toThrow("the path of a file");
});

test("a misspelt origin does not let every origin in", async () => {
  await expect(mounting(aguiRouter)({ cors: { orgin: url } })).rejects.toThrow('Did you mean "cors.origin"?');
});

test("undefined keeps a default, and Infinity lifts a limit", async () => {
  const chat = agent({ name: "chat", model: scriptedModel([new Error("Down")]), maxTurns: Infinity });
  const thread = await drive(chat, { logger: undefined, maxRuns: Infinity, retentionMs: Infinity });
  await thread.send("Hello");
  expect(thread.errors).toMatchObject([{ code: "MODEL_FAILED" }]);
  await thread.engine.close({ runsMs: Infinity, effectsMs: Infinity });
});
