import { type Event, EventType, type RunErrorEvent, type RunFinishedEvent } from "@ag-ui/core";
import { delay, unlessAborted } from "./abort.js";
import { ClientError } from "./client-error.js";
import type { Endpoint } from "./endpoint.js";
import { isRecord, machineOf } from "./json.js";
import type { ClientOptions } from "./options.js";
import { readStream, type RunRequest, type StreamListener } from "./read-stream.js";

const REJOIN_ATTEMPTS = 5;
const FIRST_REJOIN_MS = 500;
const LONGEST_REJOIN_MS = 30_000;
const CANCEL_TIMEOUT_MS = 10_000;

/** After these the run may still be going, or is taken up again when the server is back. */
const DROP_CODES = new Set(["STREAM_TRUNCATED", "NETWORK_ERROR", "SLOW_READER", "ENGINE_CLOSED"]);
const GATEWAY_STATUSES = new Set<number | undefined>([502, 503, 504]);

/** How a run ended. It has both when `RUN_ERROR` followed `RUN_FINISHED`, and neither when it was stopped. */
export interface Ending {
  finished?: RunFinishedEvent;
  error?: ClientError;
  /** Whether the server has given all of the conversation, or has said that the client holds it. */
  isWhole?: boolean;
  /** Whether the last `MESSAGES_SNAPSHOT` had no room for all of it. */
  isCut?: boolean;
}

export interface RunSetup {
  endpoint: Endpoint;
  request: RunRequest;
  listener: StreamListener;
  isWaystate(): boolean;
  rejoin: ClientOptions["rejoin"];
  /** Once it aborts, the request is not sent again. */
  stop: AbortSignal;
}

/** One run, followed through as many connections as it takes. */
export class Run {
  /** Whether the server is known to have done nothing with the request. */
  refused = false;
  /** The run that the stream shows, which is another request's when this one joined it. */
  followed: string | undefined;
  readonly #setup: RunSetup;
  #connection = new AbortController();
  #dropped = false;
  /** Resolves when the current connection has shown the thread's state, or ended. */
  #opened: Promise<void> = Promise.resolve();

  constructor(setup: RunSetup) {
    this.#setup = setup;
  }

  async follow(): Promise<Ending> {
    const { stop, rejoin: { attempts = REJOIN_ATTEMPTS, delayMs = FIRST_REJOIN_MS } = {} } = this.#setup;
    for (let attempt = 0; ; attempt++) {
      const ending = await this.#read();
      const { finished, error } = ending;
      if (!error) return ending;
      const lost = DROP_CODES.has(error.code) || GATEWAY_STATUSES.has(error.status);
      this.refused = attempt === 0 && error.status !== undefined && error.status < 500;
      if (stop.aborted && error.status === 429) return {};
      if (!lost) return ending;
      if (!stop.aborted && (attempt >= attempts || !this.#setup.isWaystate())) return ending;
      await delay(Math.min(delayMs * 2 ** attempt, LONGEST_REJOIN_MS), stop);
      if (stop.aborted) return { finished };
    }
  }

  /** Asks Waystate to cancel. The stream is left to end by itself, with the thread as it was parked. */
  async cancel(): Promise<void> {
    const { endpoint, request } = this.#setup;
    const signal = AbortSignal.timeout(CANCEL_TIMEOUT_MS);
    // A cancel that overtook its run would find nothing to stop.
    await unlessAborted(this.#opened, signal);
    for (const runId of new Set([request.runId, this.followed ?? request.runId])) {
      const { cancelled } = await endpoint.json(["threads", request.threadId, "runs", runId, "cancel"], {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: "{}",
        signal,
      });
      if (cancelled === true) return;
    }
  }

  drop(): void {
    this.#dropped = true;
    this.#connection.abort();
  }

  async #read(): Promise<Ending> {
    if (this.#dropped) return {};
    const { endpoint, request, listener } = this.#setup;
    const ending: Ending = {};
    let open = (): void => {};
    this.#opened = new Promise((resolve) => (open = resolve));
    this.#connection = new AbortController();
    let isTooLarge = false;
    const watcher: StreamListener = {
      messages: (messages) => listener.messages(messages),
      event(event: Event) {
        if (event.type === EventType.RUN_FINISHED) ending.finished = event;
        // One response may hold several runs, and a later one makes good an earlier one's failure.
        if (event.type === EventType.RUN_STARTED) ending.error = undefined;
        if (event.type === EventType.RUN_ERROR) ending.error = runError(event);
        if (saysTooLarge(event)) [isTooLarge, ending.isWhole] = [true, false];
        if (event.type === EventType.MESSAGES_SNAPSHOT)
          [ending.isWhole, ending.isCut] = [!isTooLarge, isTooLarge];
        listener.event(event);
      },
      state: (state) => {
        const machine = machineOf(state);
        if (typeof machine.runId === "string") this.followed = machine.runId;
        if (machine.synced === true && !ending.isCut) ending.isWhole = true;
        listener.state(state);
        open();
      },
    };
    try {
      await readStream(endpoint, request, watcher, this.#connection, this.#setup.stop);
    } catch (error) {
      if (!(error instanceof ClientError)) throw error;
      if (!this.#dropped) ending.error = error;
    } finally {
      open();
    }
    return ending;
  }
}

function saysTooLarge(event: Event): boolean {
  if (event.type !== EventType.CUSTOM || event.name !== "waystate.notice") return false;
  return isRecord(event.value) && event.value.code === "SNAPSHOT_TOO_LARGE";
}

function runError({ code = "RUN_ERROR", message }: RunErrorEvent): ClientError {
  return new ClientError(code, message);
}
