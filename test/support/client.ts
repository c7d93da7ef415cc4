import { randomUUID } from "node:crypto";
import { HttpAgent, type RunAgentParameters } from "@ag-ui/client";
import type { Event, Message, ResumeEntry, UserMessage } from "@ag-ui/core";
import { collectRun } from "@waystate/testing";

/** The official client on one thread. A run that has no terminal event throws. */
export function connect(
  url: string,
  { threadId = "thread", user = "customer", headers = {}, Agent = HttpAgent } = {},
) {
  const agent = new Agent({ url, threadId, headers: { "x-user": user, ...headers } });

  async function run(parameters: RunAgentParameters = {}, onEvent?: (event: Event) => void) {
    const events: Event[] = [];
    let built: Message[] = [];
    await agent.runAgent(parameters, {
      onEvent: ({ event }) => {
        events.push(event as Event);
        onEvent?.(event as Event);
      },
      onMessagesSnapshotEvent: ({ messages }) => void (built = structuredClone(messages) as Message[]),
    });
    const result = await collectRun(
      (async function* () {
        yield* events;
      })(),
    );
    /** `built` is what the client had made of the stream when the last snapshot arrived. */
    return { ...result, built };
  }

  const resume = (...entries: ResumeEntry[]) => run({ resume: entries });
  const answer = (payload: unknown) =>
    resume(...agent.pendingInterrupts.map(({ id }) => resolved(id, payload)));
  return {
    agent,
    run,
    resume,
    /** Gives every pending interrupt the same answer. */
    answer,
    approve: (editedArgs?: unknown) => answer({ approved: true, editedArgs }),
    send(content: UserMessage["content"], parameters?: RunAgentParameters, onEvent?: (event: Event) => void) {
      agent.addMessage({ id: randomUUID(), role: "user", content });
      return run(parameters, onEvent);
    },
  };
}

export function resolved(interruptId: string, payload: unknown): ResumeEntry {
  return { interruptId, status: "resolved", payload };
}
