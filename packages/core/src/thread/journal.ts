import type { Json } from "../base/index.js";
import type { Fence, ReplyFailure, ThreadStatus } from "../contracts/index.js";
import type { TakenTransition } from "../statechart/index.js";
import type { AuditEntry } from "./audit.js";

/** One settled transition of a machine that the client may see. */
export type Transition = {
  /** The ids that lead to the machine, joined by "/". Absent for the root. */
  machine?: string;
  /** The actors of the chart that lead to the machine, each with its id and its `src`. Absent for the root. */
  path?: { id: string; src: string }[];
  /** Which invocation of the machine it is, as in its AG-UI events. Absent for the root. */
  subagentRunId?: string;
  event: string;
  value: Json;
  /** The arrows that led there, in order, `always` transitions and the defaults of history states included. */
  taken?: TakenTransition[];
};

/** One request to a model. Each retry, fallback and summary is another. */
export type ModelCallRecord = {
  /** The agent or the decision. Absent for a private one, whose calls only an operator is shown. */
  agent?: string;
  provider: string;
  model: string;
  durationMs: number;
  /** Each count is present if the provider has given it. */
  inputTokens?: number;
  outputTokens?: number;
  totalTokens?: number;
  /** The kind of failure that it met, or `"stopped"` if the run cut it short. */
  failure?: ReplyFailure;
};

/**
 * What a rewind or a fork must not cross lightly: an effect's start, a tagged state's use of a grant, an answer, an outside
 * event, and the start of a fork. In the first format, `yes` is the answer that gave one, and `spent` the end of an effect.
 */
export type Mark = "effect" | "spent" | "yes" | "answer" | "event" | "fork";

/** Whether some commits started an effect, and whether one left the thread at rest. */
export type Skipped = { effect?: true; rest?: true };

/** What one commit did. */
export type CommitLog = {
  runId: string;
  status: ThreadStatus;
  transitions?: Transition[];
  marks?: Mark[];
  /** Those that have ended since the commit before. */
  modelCalls?: ModelCallRecord[];
  /** How many audit entries it has. */
  audited?: number;
  /** The child threads that it starts. */
  children?: { workflow: string; threadId: string }[];
  /** On an engine's first commit after reading the thread. It tells two engines' equal commits apart. */
  writer?: string;
  /** For a rewind: the revision that it went back to, or 0 for the start. */
  rewoundTo?: number;
  /** Speaks for the commits just before it, once those have been dropped from the history. */
  skipped?: Skipped;
};

/** Gathers the history, the audit entries and the freed claims of the next commit. */
export class Journal {
  transitions: Transition[] = [];
  marks: Mark[] = [];
  audit: AuditEntry[] = [];
  /** They go with the next commit, and are no reason for one. */
  readonly modelCalls: ModelCallRecord[] = [];
  freedClaims: NonNullable<Fence["freeClaims"]> = [];
  rewoundTo: number | undefined;

  get empty(): boolean {
    return this.transitions.length + this.marks.length + this.audit.length + this.freedClaims.length === 0;
  }

  take(runId: string, status: ThreadStatus): { log: CommitLog; audit: AuditEntry[] } {
    const { transitions, marks, audit } = this;
    [this.transitions, this.marks, this.audit] = [[], [], []];
    const log: CommitLog = { runId, status };
    if (transitions.length > 0) log.transitions = transitions;
    if (marks.length > 0) log.marks = marks;
    if (audit.length > 0) log.audited = audit.length;
    if (this.modelCalls.length > 0) log.modelCalls = this.modelCalls.splice(0);
    if (this.rewoundTo !== undefined) log.rewoundTo = this.rewoundTo;
    this.rewoundTo = undefined;
    return { log, audit };
  }
}
