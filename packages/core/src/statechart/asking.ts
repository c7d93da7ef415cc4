import type { ProvidedActor, StateMachine } from "xstate";
import type { JsonObject } from "../base/index.js";

/** What an interrupt shows, and the payload that answers it. With no arguments, it is any interrupt. */
export interface Asking<Reason extends string = string, Data = unknown, Answer = unknown> {
  reason: Reason;
  /** The interrupt's `metadata.data`. */
  data: Data;
  answer: Answer;
}

/** The payload that answers an approval. `accepted`, which some clients send, is read as `approved`. */
export type ApprovalAnswer<Data = unknown> =
  | { approved: boolean; comment?: string; editedArgs?: Data }
  | { accepted: boolean; comment?: string; editedArgs?: Data };

/** The interrupt of an `approval()`. */
export type AskingApproval<Data> = Asking<"confirmation", Data, ApprovalAnswer<Data>>;

/** The interrupt of a tool call. It does not name its tool, so its arguments are only known to be JSON. */
export type AskingToolCall<Edit = JsonObject> = Asking<"tool_call", JsonObject, ApprovalAnswer<Edit>>;

/** The types of a machine that XState has no helper for, or `undefined` for other logic. */
export type PartsOf<Logic> =
  Logic extends StateMachine<
    infer Context,
    infer Event,
    infer _Children,
    infer Actor,
    infer _Action,
    infer _Guard,
    infer _Delay,
    infer Value,
    infer Tag,
    infer _Input,
    infer _Output,
    infer _Emitted,
    infer _Meta,
    infer Chart,
    infer _TransitionMeta
  >
    ? { context: Context; event: Event; actor: Actor; value: Value; tag: Tag; chart: Chart }
    : undefined;

/** What a member that exists only in the types holds under `Key`, or `Absent` if `Holder` has no such member. */
export type Phantom<Holder, Member extends string, Key extends string, Absent> = Member extends keyof Holder
  ? NonNullable<Holder[Member]> extends Record<Key, infer Held>
    ? Held
    : Absent
  : Absent;

/** The interrupts that logic can raise, at any depth. Where its type does not say, that is any interrupt. */
export type AskedBy<Logic> = Logic extends unknown
  ? "~block" extends keyof Logic
    ? Phantom<Logic, "~block", "asks", Asking>
    : AskedByActors<Phantom<Logic, "~workflow", "logic", Logic>>
  : never;

type AskedByActors<Logic> =
  PartsOf<Logic> extends { actor: infer Actor extends ProvidedActor }
    ? string extends Actor["src"]
      ? Asking
      : AskedBy<Actor["logic"]>
    : Logic extends { getInitialSnapshot(...args: never): infer Snapshot }
      ? // Logic whose snapshot is `any` may be anything. A promise or a callback asks nobody.
        unknown extends Snapshot
        ? Asking
        : never
      : Asking;
