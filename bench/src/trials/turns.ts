import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { EventType } from "@ag-ui/core";
import { agent, createEngine, workflow } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { costOf } from "../measure.js";
import { echoModel } from "./echo-model.js";
import type { Place, Sample, Trial } from "./trial.js";

/** A turn's cost is the mean of this many around it, so that it has its share of compactions and collections. */
const WINDOW = 100;

/** The cost of turn 100 and of turn 1,000 of one chat. */
export async function open({ path }: Place): Promise<Trial> {
  const chat = workflow(agent({ name: "chat", model: echoModel, history: { last: 20 } }), {
    emitMessagesSnapshot: false,
  });
  const engine = await createEngine({ workflows: [chat], store: sqlite(path, { synchronous: "normal" }) });

  async function sample(): Promise<Sample> {
    const threadId = randomUUID();
    let turns = 0;
    async function turn(): Promise<void> {
      const content = `Message ${++turns}`.padEnd(200, ".");
      const messages = [{ id: randomUUID(), role: "user" as const, content }];
      const input = { threadId, runId: randomUUID(), protocolVersion: "1.0", messages };
      let reply = "";
      for await (const event of engine.run({ workflow: chat, identity: { user: "user-1" }, input }))
        if (event.type === EventType.TEXT_MESSAGE_CONTENT) reply += event.delta;
      assert.equal(reply, content);
    }
    async function around(middle: number): Promise<number> {
      while (turns < middle - WINDOW / 2) await turn();
      return (await costOf(WINDOW, turn)).time;
    }
    return { "turn 100": await around(100), "turn 1,000": await around(1000) };
  }

  for (let warmUps = 0; warmUps < 2; warmUps++) await sample();
  return { sample, close: () => engine.close() };
}
