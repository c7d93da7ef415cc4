import type { Message } from "@ag-ui/core";
import { agent, type ModelChunk, modelFailure, tool } from "@waystate/core";
import { type RunResult, scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { drive, types } from "../support/drive.js";
import { Legacy } from "./front-end.js";
import { calling, placements, startLone } from "./placements.js";

const hasSnapshot = (run: RunResult) => types(run).includes("MESSAGES_SNAPSHOT");

function history(turns: number): Message[] {
  return Array.from({ length: turns }, (_, turn): Message[] => [
    { id: `u${turn}`, role: "user", content: "Question" },
    { id: `a${turn}`, role: "assistant", content: "Answer" },
  ]).flat();
}

describe("a client that sends only what is new", () => {
  async function chat(turns: number) {
    const thread = await drive(agent({ name: "chat", model: scriptedModel(() => "Fine") }));
    const { state } = await thread.send("Go", { messages: history(turns), state: { $machine: {} } });
    return { thread, state };
  }

  test("is sent the same bytes at turn 2,000 as at turn 200, if it sends the state back", async () => {
    const sizes: number[] = [];
    for (const turns of [200, 2000]) {
      const { thread, state } = await chat(turns);
      const next = await thread.send("More", { state });
      sizes.push(JSON.stringify((await thread.send("More", { state: next.state })).events).length);
    }
    expect([sizes[1], sizes[0]! < 3000]).toEqual([sizes[0], true]);
  });

  test("gets the snapshot of a short conversation", async () => {
    const { thread, state } = await chat(50);
    expect(types(await thread.send("More", { state })).slice(-2)).toEqual([
      "MESSAGES_SNAPSHOT",
      "RUN_FINISHED",
    ]);
  });

  test("gets it if it sends no state, has missed a run, or has missed the end of one", async () => {
    const { thread, state } = await chat(100);
    const stateless = await thread.send("More");
    const behind = await thread.send("More", { state });
    const { synced: _, ...$machine } = behind.state.$machine;
    const cutOff = await thread.send("More", { state: { $machine } });
    const current = await thread.send("More", { state: cutOff.state });
    expect([stateless, behind, cutOff, current].map(hasSnapshot)).toEqual([true, true, true, false]);
    expect(types(stateless).at(-2)).toBe("MESSAGES_SNAPSHOT");
  });

  test("gets it after a rewind, and when its message has no id", async () => {
    const { thread, state } = await chat(100);
    const unnamed = await thread.run({ state, messages: [{ role: "user", content: "More" } as Message] });
    const rewound = await thread.run({
      state: unnamed.state,
      forwardedProps: { rewindTo: unnamed.messages.at(-2)?.id },
    });
    expect([unnamed, rewound].map(hasSnapshot)).toEqual([true, true]);
  });
});

describe.each(placements)("the official client, with $where", ({ start }) => {
  const look = tool({ description: "Look", run: ({ progress }) => progress({ looking: true }) });
  const pay = tool({ description: "Pay", needsApproval: true, run: () => "Paid" });
  const thought: ModelChunk = { type: "reasoning", text: "Hm. " };

  test("holds what a reload shows, after turns with no snapshot", async () => {
    const { ui, open } = await start(
      [
        "Hello",
        [thought, { type: "text", text: "So." }],
        calling("look"),
        "Seen",
        calling("pay"),
        calling("draw"),
        "Done",
      ],
      { tools: ["draw"], agent: { tools: { look, pay } } },
    );
    ui.agent.setMessages(history(100));
    await ui.send("Go");
    const runs = [await ui.send("Think"), await ui.send("Look"), await ui.send("Pay")];
    const interruptId = runs[2]!.interrupts[0]!.id;
    const tools = [{ name: "draw", description: "Draw" }];
    runs.push(
      await ui.run({ resume: [{ interruptId, status: "resolved", payload: { approved: true } }], tools }),
    );
    runs.push(await ui.respond("draw", "Drawn"));
    expect(runs.map(hasSnapshot)).toEqual(Array(5).fill(false));
    expect(ui.agent.messages).toEqual((await open().run()).messages);
  });

  test("gets the snapshot if its history lacks a message or has another text", async () => {
    const { ui } = await start(() => "Fine");
    ui.agent.setMessages(history(100));
    await ui.send("Go");
    ui.agent.setMessages(ui.agent.messages.filter(({ id }) => id !== "a5"));
    const lacking = await ui.send("More");
    ui.agent.setMessages(
      ui.agent.messages.map((each) =>
        each.id === "a5" ? { id: "a5", role: "assistant", content: "Ans" } : each,
      ),
    );
    expect([lacking, await ui.send("More"), await ui.send("More")].map(hasSnapshot)).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("gets the snapshot if it was streamed what the thread did not keep", async () => {
    function* refused(): Iterable<ModelChunk> {
      yield thought;
      throw modelFailure(new Error("Too long"), { kind: "too-long" });
    }
    const { ui } = await start(["Hello", refused(), "Fine"]);
    ui.agent.setMessages(history(100));
    await ui.send("Go");
    const run = await ui.send("More");
    expect([run.error, hasSnapshot(run)]).toEqual([undefined, true]);
  });
});

test("a client from before 1.0 always gets the snapshot", async () => {
  const { ui } = await startLone(() => "Fine", { Agent: Legacy });
  ui.agent.setMessages(history(100));
  await ui.send("Go");
  expect(hasSnapshot(await ui.send("More"))).toBe(true);
});
