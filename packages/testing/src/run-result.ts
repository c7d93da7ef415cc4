import { type Event, EventType, type Interrupt, type Message } from "@ag-ui/core";
import type { Json, MachineState } from "@waystate/core";
import jsonPatch from "fast-json-patch";

/** Any workflow's published state: what the workflow's `state` option returns, and `$machine`. */
// With `Json` for its fields, it would not take a typed state that holds an interface or an optional field.
// oxlint-disable-next-line typescript/no-explicit-any
export type PublishedState = Record<string, any> & { $machine: MachineState };

/** What one run sent, gathered as a client would. */
export interface RunResult<State = PublishedState, Value = Json> {
  events: Event[];
  /** The snapshot with every delta applied. */
  state: State;
  /** Short for `state.$machine.value`. */
  value: Value | undefined;
  /** The text of this run's assistant messages, one line each. */
  text: string;
  /** The closing `MESSAGES_SNAPSHOT`, or empty if there was none. */
  messages: Message[];
  interrupts: Interrupt[];
  notices: { code: string; message: string }[];
  error: { code: string | undefined; message: string } | undefined;
}

/** Reads a run to its end. Throws if it has no terminal event. */
export async function collectRun(stream: AsyncIterable<Event>): Promise<RunResult> {
  const run: Omit<RunResult, "text" | "value"> = {
    events: [],
    state: {} as PublishedState,
    messages: [],
    interrupts: [],
    notices: [],
    error: undefined,
  };
  const texts = new Map<string, string>();
  for await (const event of stream) {
    run.events.push(event);
    if (event.type === EventType.STATE_SNAPSHOT) run.state = structuredClone(event.snapshot);
    else if (event.type === EventType.STATE_DELTA) {
      run.state = jsonPatch.applyPatch(run.state, structuredClone(event.delta), true).newDocument;
    } else if (event.type === EventType.TEXT_MESSAGE_CONTENT) {
      texts.set(event.messageId, (texts.get(event.messageId) ?? "") + event.delta);
    } else if (event.type === EventType.MESSAGES_SNAPSHOT) run.messages = event.messages;
    else if (event.type === EventType.CUSTOM && event.name === "waystate.notice")
      run.notices.push(event.value);
    else if (event.type === EventType.RUN_ERROR) run.error = { code: event.code, message: event.message };
    else if (event.type === EventType.RUN_FINISHED && event.outcome?.type === "interrupt") {
      run.interrupts = event.outcome.interrupts;
    }
  }
  const last = run.events.at(-1)?.type;
  if (last !== EventType.RUN_FINISHED && last !== EventType.RUN_ERROR) {
    throw new Error(`The run ended with ${last ?? "no event"}, and not with RUN_FINISHED or RUN_ERROR.`);
  }
  return { ...run, value: run.state.$machine?.value, text: [...texts.values()].join("\n") };
}
