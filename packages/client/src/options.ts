import type { Context, Event, Message, ResumeEntry, Tool } from "@ag-ui/core";
import { checkOptions, is, type Rules } from "@waystate/core/options";
import { ClientError } from "./client-error.js";
import type { ClientTool } from "./client-tool.js";
import type { HeldState, InterruptFor, PayloadFor, PropsFor, Untyped } from "./typed.js";

/** The answer to an interrupt. A yes to a Waystate approval is `{ payload: { approved: true } }`. */
export type Answer<Of = Untyped> = { payload: PayloadFor<Of> } | { cancelled: true };

/** An answer as it goes on the wire. */
export function wireAnswer(answer: Answer): Pick<ResumeEntry, "status" | "payload"> {
  return "cancelled" in answer && answer.cancelled
    ? { status: "cancelled" }
    : { status: "resolved", ...("payload" in answer && { payload: answer.payload }) };
}

/** What the requests of a turn carry beside the thread. */
export interface TurnOptions<Of = Untyped> {
  /** Facts for the model, such as the page that the user is on. Added to the client's. Default: none. */
  context?: Context[];
  /** Passed to the server as they are, and merged over the client's. Default: none. */
  forwardedProps?: PropsFor<Of>;
}

/** The options of `createClient()`. Its `context` and `forwardedProps` go with every run. */
export interface ClientOptions<Of = Untyped> extends TurnOptions<Of> {
  /** The AG-UI endpoint. */
  url: string | URL;
  /** Default: a new one. */
  threadId?: string;
  /** For an operator or a reader: the thread's owner. Such a client can only `watch()`. Default: the caller. */
  user?: string;
  /** Sent with every request. A function is asked each time. Default: none. */
  headers?: Record<string, string> | (() => Record<string, string> | Promise<Record<string, string>>);
  /** Default: the global `fetch`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** The thread's earlier messages. Default: none. */
  messages?: Message[];
  /** The state to start from. Default `{}`. */
  state?: HeldState<Of>;
  /** Tools that run here. The client sends their results and continues by itself. Default: none. */
  tools?: Record<string, ClientTool>;
  /** Tools that a person plays. A call waits in `pendingToolCalls` until `answer()` gives its result. Default: none. */
  manualTools?: Tool[];
  /** Is told of each AG-UI event of each turn, as it arrives. Default: none. */
  onEvent?: (event: Event) => void;
  /** Whether a watch joins a run that was started elsewhere, as `connect()` does, so that its reply streams. Default `false`. */
  followRuns?: boolean;
  /** The options of the page's live lists. A watch then shares their connection, and reads when any of them changes. Default: it has its own. */
  lists?: Pick<ClientOptions, "url" | "headers" | "fetch">;
  /** Answers interrupts, one at a time. Return `undefined` to leave one open. Default: all stay open. */
  onInterrupt?: (
    interrupt: InterruptFor<Of>,
    options: { signal: AbortSignal },
  ) => Answer<Of> | undefined | Promise<Answer<Of> | undefined>;
  /** The most runs that one turn may take. Default 10. */
  maxRuns?: number;
  /** Whether the server is Waystate. Default: it is, once a state snapshot has had `$machine`. */
  waystate?: boolean;
  /** With `"new"`, Waystate is sent only the messages that it has not taken yet. Default `"full"`. */
  history?: "full" | "new";
  /**
   * How a Waystate run is rejoined after a drop. The delay doubles. Default: 5 attempts a run, from 500 ms. A watch
   * starts from the same delay, and goes on trying.
   */
  rejoin?: { attempts?: number; delayMs?: number };
}

export const ENDPOINT: Rules<Pick<ClientOptions, "url" | "headers" | "fetch">> = {
  url: is.required(is.url),
  headers: is.either(is.object, is.function),
  fetch: is.function,
};

const CLIENT: Rules<ClientOptions> = {
  ...ENDPOINT,
  context: is.list,
  forwardedProps: is.object,
  threadId: is.string,
  user: is.string,
  messages: is.list,
  // Another server's state may be any JSON.
  state: is.checkedLater,
  tools: is.object,
  manualTools: is.list,
  onEvent: is.function,
  followRuns: is.boolean,
  lists: is.options(ENDPOINT),
  onInterrupt: is.function,
  maxRuns: is.count(1),
  waystate: is.boolean,
  history: is.oneOf("full", "new"),
  rejoin: is.options<NonNullable<ClientOptions["rejoin"]>>({
    attempts: is.count(0),
    delayMs: is.finite(is.nonNegative),
  }),
};

const TOOL: Rules<ClientTool> = {
  description: is.string,
  input: is.either(is.object, is.function),
  run: is.required(is.function),
};

export const invalidOption = (message: string): ClientError => new ClientError("INVALID_OPTION", message);

export function checkClientOptions(options: ClientOptions): void {
  checkOptions("createClient()", options, CLIENT, invalidOption);
  for (const [name, tool] of Object.entries(options.tools ?? {}))
    checkOptions(`the tool "${name}"`, tool, TOOL, invalidOption);
}
