import type { UserMessage } from "@ag-ui/core";
import { tool } from "@waystate/core";
import type { RunResult } from "@waystate/testing";
import { expect, test } from "vitest";
import { seeded } from "../support/seeded.js";
import {
  type Adapter,
  adapters,
  type Answer,
  PNG,
  strictProvider,
  textOf,
  type View,
} from "../support/strict-provider/index.js";
import { attachment, chat, finder, sent } from "./chat.js";

const SEEDS = Number(process.env.CONVERSATION_SEEDS ?? 4);
const STEPS = 30;
const ref = { workflow: "flow", identity: { user: "tester" }, threadId: "thread" };

/** Talks at random to a strict provider with a small window, which also filters, fails, and is interrupted. */
async function converse(adapter: Adapter, seed: number) {
  const { below, pick } = seeded(`${adapter.name}/${seed}`);
  let [serial, runId, calm] = [0, "", false];
  const noise = (most: number) => `Text ${serial++}. ${"word ".repeat(below(most))}`;
  const result = () =>
    pick([noise(50), noise(4000), "", "Half \ud83c", `Forbidden ${serial++}`, new Set([1n])]);
  const content = (): UserMessage["content"] =>
    pick<UserMessage["content"]>([
      noise(20),
      noise(300),
      noise(300),
      noise(5000),
      " ",
      "Half \udf89",
      `Forbidden ${serial++}`,
      [{ type: "text", text: noise(5) }, attachment("image/png", PNG)],
      [attachment("image/png", btoa(noise(5))), attachment("image/png", PNG)],
      [attachment("text/csv", "/w=="), attachment("application/zip", "UEs=")],
    ]);

  let interrupt: "stop" | "restart" | undefined;
  let interrupting: Promise<unknown> | undefined;
  function answer(view: View): Answer {
    if (sent(view).includes("Forbidden")) return { failure: "content-filter" };
    if (calm) return "Fine.";
    if (interrupt) {
      interrupting = interrupt === "stop" ? thread.engine.cancel({ ...ref, runId }) : thread.restart();
      interrupt = undefined;
      return { text: noise(5), hang: new Promise(() => {}) };
    }
    const calls = (...names: string[]) => names.map((name) => ({ name }));
    if (view.tools.length === 0) return noise(30);
    return pick<Answer>([
      noise(30),
      noise(30),
      { reasoning: noise(30), text: noise(30) },
      "",
      { reasoning: noise(10), calls: calls("find") },
      { text: noise(5), calls: calls("find", "find", "no.such") },
      { calls: calls("draw") },
      { calls: calls("pay") },
      { text: noise(5), finish: "length" },
      { text: noise(5), breakOff: "socket" },
      { failure: "rate-limit", retryAfterSeconds: pick([0, 86_400]) },
    ]);
  }

  const provider = await strictProvider(answer, { window: 2500 });
  const pay = tool({ description: "Pay", needsApproval: true, run: () => "Paid" });
  const history = pick([undefined, { summarise: true }, { maxTokens: 1200, summarise: true }, { last: 5 }]);
  const thread = await chat(adapter.model(provider), { tools: { ...finder(result), pay }, history });
  const said: UserMessage[] = [];
  const request = () => ({
    runId: (runId = `run-${serial++}`),
    tools: [{ name: "draw", description: "Draw", parameters: {} }],
  });
  const say = (text: UserMessage["content"]) => {
    said.push({ id: `message-${serial++}`, role: "user", content: text });
    return thread.run({ ...request(), messages: said.slice(-1) });
  };
  async function settle(run: Promise<RunResult>) {
    await run;
    await interrupting;
    await thread.engine.idle();
    interrupt = undefined;
    const { interrupts } = await thread.run();
    if (interrupts[0])
      await settle(thread[pick(["approve", "decline"] as const)]({ interrupt: interrupts[0] }));
  }

  await settle(say("Hello"));
  for (let step = 0; step < STEPS; step++) {
    interrupt = pick([undefined, undefined, undefined, "stop", "restart"] as const);
    await settle(below(5) > 0 ? say(content()) : thread.run({ ...request(), messages: said.slice(-1) }));
    if (below(6) === 0) await thread.restart();
  }
  calm = true;
  const last = [await say("Are you there?"), await say("Really?")];
  return { provider, said, last };
}

test.each(adapters.flatMap((adapter) => Array.from({ length: SEEDS }, (_, seed) => ({ adapter, seed }))))(
  "no refused request is sent twice through $adapter.name, and no thread is jammed (seed $seed)",
  async ({ adapter, seed }) => {
    const { provider, said, last } = await converse(adapter, seed);
    const refused = provider.requests.filter(
      ({ refused, answer }) =>
        refused ?? (answer && "failure" in answer && answer.failure === "content-filter"),
    );
    const timesSent = (raw: string) => provider.requests.filter((request) => request.raw === raw).length;
    expect(refused.length).toBeGreaterThan(0);
    expect(refused.filter(({ raw }) => timesSent(raw) > 1).map(({ raw }) => raw)).toEqual([]);
    // Only what the builder cannot know beforehand may be refused at all.
    expect(provider.refusals.filter((line) => !/^(window|media-bytes|media-type):/.test(line))).toEqual([]);
    expect([last[1]!.text, textOf(provider.requests.at(-1)!.view!.messages.at(-1))]).toEqual([
      "Fine.",
      expect.stringContaining("Really?"),
    ]);
    expect(last[1]!.messages.filter(({ role }) => role === "user")).toEqual(said);
  },
);
