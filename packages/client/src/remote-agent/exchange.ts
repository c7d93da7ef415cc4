import { HttpAgent } from "@ag-ui/client";
import { type Event, EventType, type Interrupt, type Message, type ResumeEntry } from "@ag-ui/core";
import { type AgentInput, type Block, WaystateError } from "@waystate/core";
import { leafLogic, noteOf, turnMessages, type WorkContext } from "@waystate/core/extend";
import { isRecord } from "../json.js";
import type { RemoteAgentOptions } from "./options.js";
import { Relay } from "./relay.js";

/** What must be sent back to a remote agent that has paused. */
export interface Paused {
  since: number;
  /** The messages that it has added. */
  messages: Message[];
  state: unknown;
  interrupts: Interrupt[];
}

export interface Exchange {
  input?: AgentInput;
  paused?: Paused;
  resume?: ResumeEntry[];
}

/** The remote agent's last message, and what it is waiting for. */
export interface ExchangeResult {
  text: string;
  paused?: Paused;
}

const REMOTE = { provider: "ag-ui", name: "remote" };

/** One request to the remote agent, relayed into the conversation. */
export function exchange(options: RemoteAgentOptions & { name: string }): Block<ExchangeResult, Exchange> {
  const { name, url, headers = {}, idempotent, history } = options;

  async function request({ input, paused, resume }: Exchange, context: WorkContext): Promise<ExchangeResult> {
    const { run, failures } = context;
    const [conversation, signal] = [context.conversation(), context.signal()];
    const since = paused?.since ?? conversation.length;
    const sent = (
      await turnMessages(
        { model: REMOTE, history: { include: "text", ...history } },
        { input, since },
        conversation,
      )
    )
      .filter((message) => message.role === "user" || (message.role === "assistant" && !message.toolCalls))
      // After a failure the request must look new, or the far end would take it for a repeat.
      .map((message) =>
        input !== undefined && noteOf(input) === undefined && !paused
          ? { ...message, id: `input-${failures}` }
          : message,
      );
    const own = new Set(
      (await conversation.read({ from: since }))
        .filter(({ agent }) => agent)
        .map(({ message }) => message.id),
    );
    const ours = sent.filter(({ id }) => !own.has(id));
    const remote = new HttpAgent({
      url,
      headers: typeof headers === "function" ? await headers(run) : headers,
      threadId: conversation.agent.id,
      initialMessages: [...ours, ...(paused?.messages ?? [])],
      initialState: paused?.state ?? {},
    });
    const abortController = new AbortController();
    signal.addEventListener("abort", () => abortController.abort());
    signal.throwIfAborted();

    const relay = new Relay(conversation, { provider: REMOTE.provider, name });
    let last: Event | undefined;
    const { newMessages } = await remote.runAgent(
      {
        runId: `${context.idempotencyKey}-${failures}`,
        context: [...conversation.context],
        resume,
        abortController,
      },
      { onEvent: ({ event }) => relay.add((last = event as Event)) },
    );
    if (last?.type === EventType.RUN_ERROR) throw Object.assign(new Error(last.message), { code: last.code });
    if (last?.type !== EventType.RUN_FINISHED || last.outcome?.type === "cancelled")
      throw new Error("The stream ended early.");
    const text = relay.finish(newMessages);

    const interrupts = remote.pendingInterrupts;
    if (interrupts.length === 0) return { text };
    const mine = new Set(ours.map(({ id }) => id));
    return {
      text,
      paused: {
        since,
        interrupts,
        state: remote.state,
        messages: remote.messages.filter(({ id }) => !mine.has(id)),
      },
    };
  }

  return leafLogic<ExchangeResult, Exchange>({
    type: "work",
    kind: "remote-call",
    failureCode: "REMOTE_FAILED",
    name: () => name,
    // Waystate takes an answer once however often it is sent. Nothing is known of other servers.
    repeatable: ({ paused }) =>
      idempotent ?? (!paused || (isRecord(paused.state) && "$machine" in paused.state)),
    perform: (input, context) =>
      request(input, context).catch((cause: unknown) => {
        throw WaystateError.from(cause, "REMOTE_FAILED", `The remote agent "${name}" failed.`);
      }),
  });
}
