import { is } from "@waystate/core/extend";
import { type AnyActorLogic, assign, type OutputFrom } from "xstate";
import { attributed, brief, readsTranscript } from "./briefing.js";
import { Cast } from "./cast.js";
import type { State } from "./chart.js";
import {
  AGGREGATING,
  aggregation,
  aggregatorOf,
  GATHER,
  failure,
  type FailureMode,
  type Gathered,
  type GatherOptions,
  type Result,
  resultText,
  tolerates,
} from "./gather.js";
import { checkPattern } from "./options.js";
import { buildPattern, type Pattern, type PatternContext, turnOf } from "./pattern.js";

/** One result for each participant, in the order of `agents`. */
export type ConcurrentResults<Agents extends readonly AnyActorLogic[], Mode extends FailureMode> = {
  -readonly [Index in keyof Agents]: { name: string } & Result<OutputFrom<Agents[Index]>, Mode>;
};

/** The options of {@link concurrent}. */
export interface ConcurrentOptions<
  Agents extends readonly AnyActorLogic[],
  Mode extends FailureMode,
  Lead,
  Value,
> extends GatherOptions<ConcurrentResults<Agents, Mode>, Mode, Lead, Value> {
  /** Each gets the same input. None reads what the others say. */
  agents: Agents;
}

interface Context extends PatternContext {
  results: Record<string, Result<unknown>>;
}

const COMBINE = "Those are the results of the participants. Combine them into one answer to the request.";

/** Gives every participant the same input, at the same time, and then aggregates their results. */
export function concurrent<
  const Agents extends readonly AnyActorLogic[],
  Mode extends FailureMode = "fail",
  Lead extends AnyActorLogic = never,
  Value = never,
>(
  options: ConcurrentOptions<Agents, Mode, Lead, Value>,
): Pattern<Gathered<ConcurrentResults<Agents, Mode>, Lead, Value>> {
  checkPattern(options, { agents: is.checkedLater, ...GATHER });
  const { agents, concurrency = Infinity, onFailure } = options;
  const cast = new Cast(options, agents, { lead: aggregatorOf(options) });
  const team = cast.members.map((member) => cast.participant(member, { branch: true }));

  const regions = team.map((participant, index) => {
    const { key, name } = participant;
    const queued = index >= concurrency;
    const working = turnOf<Context>(
      participant,
      (context) => brief(context),
      {
        target: "done",
        actions: assign({
          results: ({ context, event }) => ({ ...context.results, [key]: { output: event.output } }),
        }),
      },
      {
        description: "failure is tolerated",
        guard: ({ event }) => tolerates(onFailure, event.error),
        target: "failed",
        actions: assign({
          results: ({ context, event }) => ({ ...context.results, [key]: failure(name, event.error) }),
        }),
      },
    );
    const region: State<Context> = {
      initial: queued ? "queued" : "working",
      states: {
        queued: {
          always: {
            description: "a slot is free",
            guard: ({ context }) => index < Object.keys(context.results).length + concurrency,
            target: "working",
          },
        },
        working,
        done: { type: "final" },
        failed: { type: "final" },
      },
    };
    return [key, region] as const;
  });

  const { state, ...ending } = aggregation<Context, ConcurrentResults<Agents, Mode>>(options, cast, {
    branches: team,
    results: ({ results }) =>
      team.map(({ key, name }) => ({ name, ...results[key] })) as ConcurrentResults<Agents, Mode>,
    input(context) {
      const lines = team.flatMap(({ key, label, inTranscript }) => {
        const result = context.results[key];
        const known = inTranscript && readsTranscript(context.input) && !result?.error;
        return result && !known ? attributed({ label, text: resultText(result) }) : [];
      });
      return brief(context, ...lines, COMBINE);
    },
    spent: { results: {} },
  });

  return buildPattern<Context, Pattern<Gathered<ConcurrentResults<Agents, Mode>, Lead, Value>>>(options, {
    context: () => ({ results: {} }),
    initial: "running",
    states: {
      running: { type: "parallel", states: Object.fromEntries(regions), onDone: AGGREGATING },
      [AGGREGATING]: state,
    },
    ...ending,
  });
}
