import type { Event, Interrupt, Message, TokenUsage } from "@ag-ui/core";
import type { HistoryItem, ThreadDetail, Transition } from "@waystate/core";
import type { RunningMachine } from "../chart/lighting.js";

export interface LoggedEvent {
  /** Counts from 1, over all that this page has received for the thread. */
  number: number;
  event: Event;
}

/** A thread as the page shows it. */
export interface SessionView {
  phase: "new" | "loading" | "open" | "missing" | "deleted" | "unreadable";
  running: boolean;
  /** The interrupt whose answer is under way. */
  answering: string | undefined;
  messages: readonly Message[];
  /** Names, by `subagentRunId`. */
  subagents: Record<string, string>;
  state: Record<string, unknown>;
  interrupts: readonly Interrupt[];
  history: readonly HistoryItem[];
  /** The transitions of `history` that no rewind has undone. Both keep up with a live run. */
  steps: readonly Transition[];
  events: readonly LoggedEvent[];
  usage: readonly TokenUsage[];
  /** The server's remarks on the latest turn. */
  notices: readonly string[];
  /** Whether the last message may not have arrived. The thread is not read meanwhile, which would drop it. */
  unsent: boolean;
  /** Why the thread is failed or held, and the effects that it has left open. */
  stall: (NonNullable<ThreadDetail["error"]> & Pick<ThreadDetail, "effects">) | undefined;
  /** Why the latest turn or read failed. */
  error: unknown;
}

export function machineOf(state: Record<string, unknown> | undefined): RunningMachine | undefined {
  return state?.$machine as RunningMachine | undefined;
}

export function emptyView(phase: SessionView["phase"]): SessionView {
  return {
    phase,
    running: false,
    answering: undefined,
    messages: [],
    subagents: {},
    state: {},
    interrupts: [],
    history: [],
    steps: [],
    events: [],
    usage: [],
    notices: [],
    unsent: false,
    stall: undefined,
    error: undefined,
  };
}

/** Changes when what is read beside the thread may have: at rest with each commit, and in a run with each answer. */
export function stageOf({ phase, running, history, interrupts, state }: SessionView): string {
  const open = [interrupts.map(({ id }) => id), machineOf(state)?.waiting];
  return JSON.stringify([phase, running ? open : history.length]);
}
