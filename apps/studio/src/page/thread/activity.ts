import { type Event, EventType, type Interrupt, type TokenUsage } from "@ag-ui/core";
import type { ThreadSnapshot } from "@waystate/client";
import { machineOf } from "./session-view.js";

const EVENTS_KEPT = 20_000;

/** The notices which say that an event or an edit of the state was not taken. */
export const REFUSALS = new Set(["INVALID_EVENT", "INVALID_STATE", "STALE_STATE", "STATE_LOCKED"]);

export interface LoggedEvent {
  /** Counts from 1, over all that this page has received for the thread. */
  number: number;
  event: Event;
}

/** The turn that is under way, or else the one before. */
export interface LastTurn {
  /** The stored thread's revision when it began. */
  from?: number;
  /** The thread's last run when it ended. What it has said is out of date after another. */
  runId?: string;
  hasMoved?: boolean;
  /** Whether a form has started it, and shows why it was not taken. */
  byForm?: boolean;
  /** The question that it answers. */
  answered?: string;
  /** The open questions as they were, for as long as that answer is under way. */
  asked?: readonly Interrupt[];
  notices: readonly { code: string; message: string }[];
  /** A failure that the client has not seen, since it came from another route. */
  error?: unknown;
}

/** What only streams tell, and the server does not store. */
export interface Received {
  events: readonly LoggedEvent[];
  usage: readonly TokenUsage[];
  /** Names, by `subagentRunId`. */
  subagents: Record<string, string>;
  turn: LastTurn;
}

/** Gathers what a thread's turns bring, and has the page render it once a frame. */
export class Activity {
  now: Received = { events: [], usage: [], subagents: {}, turn: { notices: [] } };
  readonly #listeners = new Set<() => void>();
  #arrived: LoggedEvent[] = [];
  #count = 0;
  #seen: ThreadSnapshot | undefined;
  #frame: number | undefined;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  get isShown(): boolean {
    return this.#listeners.size > 0;
  }

  /** Takes each snapshot of the client. */
  see(snapshot: ThreadSnapshot): void {
    const wasRunning = this.#seen?.running ?? false;
    this.#seen = snapshot;
    if (snapshot.running && !wasRunning) this.begin({});
    if (wasRunning && !snapshot.running) this.amend({ runId: machineOf(snapshot.state)?.runId });
    this.#render();
  }

  begin(turn: Partial<LastTurn>): void {
    const [from, runId] = [this.#seen?.details?.revision, machineOf(this.#seen?.state)?.runId];
    this.#change({ turn: { from, runId, notices: [], ...turn } });
  }

  amend(change: Partial<LastTurn>): void {
    this.#change({ turn: { ...this.now.turn, ...change } });
  }

  log(event: Event): void {
    const { usage, subagents, turn } = this.now;
    this.#arrived.push({ number: ++this.#count, event });
    if ((event.type === EventType.RUN_FINISHED || event.type === EventType.RUN_ERROR) && event.usage)
      this.#change({ usage: [...usage, ...event.usage] });
    if (event.type === EventType.SUBAGENT_STARTED)
      this.#change({ subagents: { ...subagents, [event.subagentRunId]: event.name } });
    if (event.type === EventType.CUSTOM && event.name === "waystate.notice")
      this.amend({ notices: [...turn.notices, event.value as LastTurn["notices"][number]] });
    this.#render();
  }

  #change(change: Partial<Received>): void {
    this.now = { ...this.now, ...change };
    this.#render();
  }

  #render(): void {
    if (this.#frame !== undefined) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = undefined;
      if (this.#arrived.length > 0)
        this.now = { ...this.now, events: this.now.events.concat(this.#arrived).slice(-EVENTS_KEPT) };
      this.#arrived = [];
      for (const listener of this.#listeners) listener();
    });
  }
}
