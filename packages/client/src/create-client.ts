import { randomUUID } from "@ag-ui/client";
import type { AgentCapabilities, UserMessage } from "@ag-ui/core";
import { ClientError } from "./client-error.js";
import { Endpoint } from "./endpoint.js";
import { type Answer, checkClientOptions, type ClientOptions, type TurnOptions } from "./options.js";
import type { Subscribable } from "./snapshots.js";
import { Thread, type ThreadSnapshot } from "./thread.js";
import { manualCall, type Opening, TurnDriver } from "./turn-driver.js";
import { type Turn, TurnLog } from "./turn.js";
import type { HeldState, Untyped } from "./typed.js";
import { followRuns } from "./watch/follow-runs.js";
import { showEarlier, watchThread } from "./watch/watch-thread.js";

/** One thread on one AG-UI endpoint. It takes one turn at a time. Its functions need no `this`. */
export interface Client<Of = Untyped> extends Subscribable<ThreadSnapshot<Of>> {
  readonly threadId: string;
  /** Sends a user message: text, or content parts. */
  send: (content: UserMessage["content"], options?: TurnOptions<Of>) => Turn<Of>;
  /**
   * Answers interrupts, and calls to `manualTools`, by id. Waystate acts on some of several at once. For another
   * server the answers to interrupts are held until none is missing.
   */
  answer: (answers: Record<string, Answer<Of>>, options?: TurnOptions<Of>) => Turn<Of>;
  /** Starts a turn with no new message: to send a state edit or an event, or to run pending local tools. */
  run: (options?: TurnOptions<Of>) => Turn<Of>;
  /** Waystate only. Loads the stored thread and follows its live run. No local tool or handler runs. */
  connect: () => Turn<Of>;
  /** Stops the turn, and resolves when it has ended. Waystate is asked to cancel; another server is hung up on. */
  cancel: () => Promise<void>;
  /** Hangs up and ends the turn here. A Waystate run goes on, and `connect()` finds it again. */
  disconnect: () => Promise<void>;
  /**
   * Edits the state. The next turn or run sends it. Until then `edit` is applied again to each state that the
   * server sends, so it must return a new value and have no side effects.
   */
  setState: (edit: (state: HeldState<Of>) => HeldState<Of>) => void;
  /**
   * Waystate only. Loads the stored thread, and keeps the snapshot current between turns, until the function that it
   * returns is called. All callers share one connection. No local tool or handler runs.
   */
  watch: () => () => void;
  /** Waystate only. While `hasEarlier`, puts the page before the snapshot's messages in front of them. */
  showEarlier: () => Promise<void>;
  /** Asks `<url>/capabilities`, which Waystate serves. */
  capabilities: () => Promise<AgentCapabilities>;
}

/**
 * Makes a client for one thread. It sends nothing until it is asked to.
 *
 * @typeParam Of The type of a workflow, such as `typeof refund` from a type-only import. It types the state, the input, the
 * events, and each interrupt's data and answer. Any other type is taken for that of the state.
 */
export function createClient<Of = Untyped>(options: ClientOptions<Of>): Client<Of>;
export function createClient(options: ClientOptions): Client {
  checkClientOptions(options);
  const thread = new Thread(options);
  const endpoint = new Endpoint(options);
  const watch = watchThread(thread, endpoint, options);
  let latest: TurnDriver | undefined;

  function start(opening: Opening): Turn {
    const objection = objectionTo(opening, thread, options);
    if (objection) return new TurnLog([]).turn(Promise.reject(objection));
    latest = new TurnDriver(thread, endpoint, options, opening);
    return latest.log.turn(latest.drive());
  }

  async function stop(how: "cancel" | "disconnect"): Promise<void> {
    const driver = latest;
    try {
      await driver?.[how]();
    } finally {
      await driver?.log.ended();
    }
  }

  if (options.followRuns && options.user === undefined)
    followRuns(thread, { join: () => start({ connect: true }), leave: () => latest?.disconnect() });

  return {
    threadId: thread.id,
    send: (content, turn) => start({ ...turn, message: { id: randomUUID(), role: "user", content } }),
    answer: (answers, turn) => start({ ...turn, answers }),
    run: (turn) => start({ ...turn }),
    connect: () => start({ connect: true }),
    cancel: () => stop("cancel"),
    disconnect: () => stop("disconnect"),
    setState: (edit) => thread.edit(edit),
    watch: () => watch.hold(),
    showEarlier: () => showEarlier(thread, endpoint),
    ...thread.subscribable,
    capabilities: () => endpoint.json(["capabilities"]),
  };
}

/** Why a turn cannot start. It then changes nothing. */
function objectionTo(
  { message, answers = {}, connect }: Opening,
  thread: Thread,
  options: ClientOptions,
): ClientError | undefined {
  const {
    snapshot: { running, interrupts },
    waystate,
    user,
  } = thread;
  // The request would reach the caller's own thread of the same id.
  if (user !== undefined)
    return new ClientError(
      "UNSUPPORTED",
      "Another user's thread can only be watched. Act on it with createApi().",
    );
  if (running) return new ClientError("CLIENT_BUSY", "A turn is under way. Wait for it, or await cancel().");
  if (waystate) return undefined;
  if (connect && waystate === false)
    return new ClientError("UNSUPPORTED", "Only a Waystate server can be asked for a stored thread.");
  if (message && interrupts.length > 0)
    return new ClientError(
      "INTERRUPTS_OPEN",
      "Answer or cancel the open interrupts before sending a message.",
    );
  const unknown = Object.keys(answers).find(
    (id) => !interrupts.some((open) => open.id === id) && !manualCall(id, thread, options),
  );
  if (unknown === undefined) return undefined;
  return new ClientError("INTERRUPT_NOT_OPEN", `The interrupt ${JSON.stringify(unknown)} is not open.`);
}
