import {
  agent,
  fallback,
  type HostedCall,
  type HostedResult,
  type ModelChunk,
  workflow,
} from "@waystate/core";
import { expect, test, vi } from "vitest";
import { connect } from "../support/client.js";
import { serve } from "../support/serve.js";
import { chat, finder, lines, named } from "./chat.js";

const hosted = (call: number, name: string, how: "run" | "needs-approval"): ModelChunk[] => [
  { type: "tool-call", call, name, hosted: how },
  { type: "tool-arguments", call, text: '{"amount":5}' },
  { type: "tool-signature", call, encryptedValue: "request-1" },
];

/** A provider whose hosted tool has the name of one of the agent's own. */
async function asking(result: (call: HostedCall) => Promise<HostedResult>) {
  const [runHosted, own] = [vi.fn(result), vi.fn()];
  const model = named("host", [hosted(0, "find", "needs-approval"), "Done."], { runHosted });
  const down = named("down", () => new Error("Down"));
  const thread = await chat(fallback([down, model]), { tools: finder(own) });
  const { interrupts } = await thread.send("Pay");
  return { thread, model, runHosted, own, interrupts, seen: () => lines(model.requests[1]!.messages)[2] };
}

test("calls that the provider has run are streamed with their results, and need no further turn", async () => {
  const reply: ModelChunk[] = [
    ...hosted(0, "wiki.search", "run"),
    { type: "tool-result", call: 0, content: "Oslo" },
    ...hosted(1, "lost", "run"),
    { type: "text", text: "It is Oslo." },
  ];
  const model = named("host", [reply, "Bye."]);
  const client = connect((await serve(workflow(agent({ name: "chat", model })))).url);
  const run = await client.send("Where?");
  expect(run.built).toEqual(run.messages);
  const lost = 'tool: {"error":"The provider gave no result for this call."}';
  expect(lines(run.messages).slice(1)).toEqual([
    "assistant: It is Oslo. wiki.search() lost()",
    "tool: Oslo",
    lost,
  ]);
  await client.send("Thanks");
  expect(lines(model.requests[1]!.messages).slice(1, -1)).toEqual([
    "assistant: wiki_search() lost()",
    "tool: Oslo",
    lost,
    "assistant: It is Oslo.",
  ]);
});

test("a yes, after a restart and given twice, has the provider run the call once", async () => {
  const { thread, runHosted, own, interrupts, seen } = await asking(async () => ({ content: "Paid" }));
  expect(interrupts).toMatchObject([{ reason: "tool_call", metadata: { data: { amount: 5 } } }]);
  expect(runHosted).not.toHaveBeenCalled();
  await thread.restart();
  expect((await thread.approve()).text).toBe("Done.");
  await thread.approve({ interrupt: interrupts[0] });
  expect(runHosted.mock.calls).toMatchObject([
    [{ name: "find", arguments: '{"amount":5}', encryptedValue: "request-1" }],
  ]);
  expect([seen(), own.mock.calls]).toEqual(["tool: Paid", []]);
});

test("an edit is not taken, and a no runs nothing", async () => {
  const { thread, runHosted, seen } = await asking(async () => ({ content: "Paid" }));
  expect((await thread.approve({ editedArgs: { amount: 1 } })).interrupts).toHaveLength(1);
  await thread.decline();
  expect([seen(), runHosted.mock.calls]).toEqual([expect.stringContaining("declined"), []]);
});

test("a call that breaks off holds the thread, and is not made again", async () => {
  const { thread, runHosted } = await asking(() => Promise.reject(new Error("Reset")));
  expect((await thread.approve()).error?.code).toBe("OUTCOME_UNKNOWN");
  expect([(await thread.send("Well?")).error?.code, runHosted.mock.calls.length]).toEqual(["THREAD_HELD", 1]);
});
