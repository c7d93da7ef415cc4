import { type ErrorCode, WaystateError } from "@waystate/core";
import { is } from "@waystate/core/extend";
import { type AnyActorLogic, assign, type OutputFrom } from "xstate";
import type { Cast, Participant } from "./cast.js";
import type { State } from "./chart.js";
import type { OwnRules, PatternOptions } from "./options.js";
import { textOf } from "./output-text.js";
import { type Blueprint, type PatternContext, turnOf } from "./pattern.js";

/** What a failure does to the others: ends the pattern with its error, or becomes a result. */
export type FailureMode = "fail" | "continue";

/** How one branch ended. Only `onFailure: "continue"` has results with an `error`, which is safe to show. */
export type Result<Output, Mode extends FailureMode = FailureMode> =
  | { output: Output; error?: undefined }
  | (Mode extends "continue" ? { output?: undefined; error: { code: ErrorCode; message: string } } : never);

/** The options that `concurrent` and `mapEach` share. */
export interface GatherOptions<Results, Mode extends FailureMode, Lead, Value> extends PatternOptions {
  /** The most branches that run at once. Default: all of them for `concurrent`, and 8 for `mapEach`, or 1,000 if that runs child threads. */
  concurrency?: number;
  /** `"fail"`, the default, stops the others at the first error. `"continue"` makes the error a result. */
  onFailure?: Mode;
  /** Makes the output from the results: a pure function, or an agent that is shown them. Default: the results. */
  aggregate?: Lead | ((results: Results) => Value);
}

/** The output of the aggregator, or else of the function, or else the results. */
export type Gathered<Results, Lead extends AnyActorLogic, Value> = [Lead] extends [never]
  ? [Value] extends [never]
    ? Results
    : Value
  : OutputFrom<Lead>;

type Options<Results> = GatherOptions<Results, FailureMode, AnyActorLogic, unknown>;

export const AGGREGATING = "aggregating";

export function aggregatorOf<Results>({ aggregate }: Options<Results>): AnyActorLogic | undefined {
  return typeof aggregate === "function" ? undefined : aggregate;
}

export const GATHER: OwnRules<Options<unknown>> = {
  concurrency: is.count(1),
  onFailure: is.oneOf("fail", "continue"),
  aggregate: is.either(is.function, is.object),
};

/** An effect with an unknown outcome needs a person, so it never passes as a mere failure. */
export function tolerates(onFailure: FailureMode | undefined, error: unknown): boolean {
  return onFailure === "continue" && !WaystateError.is(error, "OUTCOME_UNKNOWN");
}

/** Results may reach a client or a model, so an error that is not Waystate's own is not quoted. */
export function failure(name: string, cause: unknown): Result<never> {
  const { code, message } = WaystateError.from(cause, "STEP_FAILED", `"${name}" failed.`);
  return { error: { code, message } };
}

export function resultText({ output, error }: Result<unknown>): string {
  return error ? `No result. ${error.message}` : textOf(output);
}

export interface Gathering<Context, Results> {
  branches: Participant[];
  results: (context: Context) => Results;
  /** The aggregator's input. */
  input: (context: Context) => unknown;
  /** What replaces the branches' data in context, once there is a result. */
  spent: Partial<Context>;
}

/** The state that turns the results into the output, and what the pattern needs along with it. */
export function aggregation<Context extends PatternContext, Results>(
  { aggregate }: Options<Results>,
  cast: Cast,
  { branches, results, input, spent }: Gathering<Context, Results>,
): { state: State<Context> } & Pick<
  Blueprint<Context>,
  "participants" | "authors" | "verbatim" | "announce"
> {
  const aggregator = cast.lead && cast.participant(cast.lead, { final: true });
  const announce = (): boolean => cast.announces(aggregator);
  if (aggregator) {
    const state = turnOf<Context>(aggregator, input, {
      target: "done",
      actions: assign(({ event }) => ({ ...spent, result: event.output })),
    });
    return {
      state,
      participants: [...branches, aggregator],
      authors: [aggregator],
      verbatim: true,
      announce,
    };
  }
  const combine = typeof aggregate === "function" ? aggregate : (all: Results): unknown => all;
  const state: State<Context> = {
    always: {
      target: "done",
      actions: assign(({ context }) => ({ ...spent, result: combine(results(context)) })),
    },
  };
  return { state, participants: branches, authors: aggregate ? [] : branches, announce };
}
