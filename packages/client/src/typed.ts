// A client's type parameter is the type of a workflow, or for any other server the type of its state.

import type { Interrupt } from "@ag-ui/core";
import type { EventOf, InputOf, InterruptOf, StateOf, Workflow } from "@waystate/core";

/** The parameter of a client that has been given none. */
export type Untyped = Record<string, unknown>;

/** `Typed` if `Of` is a workflow, and else `Loose`. */
type IfWorkflow<Of, Typed, Loose> = unknown extends Of ? Loose : [Of] extends [Workflow] ? Typed : Loose;
type Asked<Of> = InterruptOf<Extract<Of, Workflow>>;

/** The state of a thread that has started. */
export type StateFor<Of> = IfWorkflow<Of, StateOf<Extract<Of, Workflow>>, Of>;

/** The state that a client holds, which is empty until the server has sent one. */
export type HeldState<Of> = IfWorkflow<Of, Partial<StateOf<Extract<Of, Workflow>>>, Of>;

/** An interrupt, or an item of an inbox, with the data that goes with its `reason`. */
export type InterruptFor<Of, Base = Interrupt> = IfWorkflow<Of, Raised<Asked<Of>, Base>, Base>;

type Raised<Each, Base> = Each extends { reason: infer Reason; data: infer Data }
  ? Omit<Base, "reason" | "metadata"> & { reason: Reason } & (undefined extends Data
        ? { metadata?: Metadata<Data> }
        : { metadata: Metadata<Data> })
  : never;

interface Metadata<Data> {
  data: Data;
  /** Why the last answer was not valid. */
  error?: string;
  [key: string]: unknown;
}

/** What may be answered to any of the interrupts. */
export type PayloadFor<Of> = IfWorkflow<Of, AnswerIn<Asked<Of>>, unknown>;

type AnswerIn<Each> = Each extends { answer: infer Payload } ? Payload : never;

export type PropsFor<Of> = IfWorkflow<Of, Props<Extract<Of, Workflow>>, Record<string, unknown>>;

interface Props<W extends Workflow> {
  /** The machine's input, for a turn that starts the thread. */
  input?: InputOf<W>;
  /** One of the events that the workflow declares. */
  event?: EventOf<W>;
  [key: string]: unknown;
}
