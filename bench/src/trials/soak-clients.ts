import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { EventType } from "@ag-ui/core";
import { postRun } from "../http/post-run.js";

const CLIENTS = 10;

export interface Clients {
  /** Makes that many runs, ten at a time. */
  run(runs: number): Promise<void>;
  close(): void;
}

export function open({ url }: { url: string }): Clients {
  /** Two runs: a message that leads to a gated tool call, and the yes that lets the agent finish. */
  async function converse(): Promise<void> {
    const [threadId, content] = [randomUUID(), `Repeat ${randomUUID()}`];
    const address = `${url}?user=${randomUUID()}`;
    const { outcome } = await postRun(address, {
      threadId,
      messages: [{ id: randomUUID(), role: "user", content }],
    });
    assert(outcome?.type === "interrupt" && outcome.interrupts[0]);
    const yes = {
      interruptId: outcome.interrupts[0].id,
      status: "resolved" as const,
      payload: { approved: true },
    };
    let reply = "";
    await postRun(address, { threadId, resume: [yes] }, (event) => {
      if (event.type === EventType.TEXT_MESSAGE_CONTENT) reply += event.delta;
    });
    assert.equal(reply, content);
  }

  return {
    async run(runs) {
      let left = runs / 2;
      const client = async (): Promise<void> => {
        while (left-- > 0) await converse();
      };
      await Promise.all(Array.from({ length: CLIENTS }, client));
    },
    close() {},
  };
}
