import type { AgentInput, Approved } from "@waystate/core";
import { is } from "@waystate/core/extend";
import { type AnyActorLogic, assign } from "xstate";
import { brief, noted, YOUR_TURN } from "./briefing.js";
import { Cast } from "./cast.js";
import type { State, Transition } from "./chart.js";
import {
  answeringCue,
  assessingCue,
  type Ledger,
  ledgerSchema,
  type Outcome,
  type Plan,
  planningCue,
  planSchema,
  replanningCue,
} from "./magentic-prompts.js";
import { consult } from "./manager.js";
import { checkPattern, type PatternOptions } from "./options.js";
import { type Ending, textOf } from "./output-text.js";
import { buildPattern, type Pattern, type PatternContext, turnOf } from "./pattern.js";
import {
  feedbackOf,
  REVIEW_RULES,
  reviewQuestion,
  type ReviewRules,
  reviewStep,
  revisionCue,
} from "./review.js";

/** The options of {@link magentic}. */
export interface MagenticOptions extends PatternOptions {
  /** Whom the manager directs. It knows them by their `description`. */
  agents: readonly AnyActorLogic[];
  /** An `agent()`. It plans, keeps the ledger, picks who works, and writes the final answer. */
  manager: AnyActorLogic;
  /** Whether a person approves, edits or sends back each plan before work on it starts, and how. Default `false`. */
  reviewPlan?: boolean | ReviewRules;
  /** The most turns that the participants may take, over all plans. Default 20. */
  maxRounds?: number;
  /** How many assessments in a row may find no progress before the plan is given up. Default 3. */
  maxStalls?: number;
  /** How often a plan that was given up is replaced. Default 2. */
  maxReplans?: number;
}

/** The output of {@link magentic}. `text` is the manager's answer, which admits it when the request was not met. */
export interface MagenticOutput extends Ending<Outcome> {
  rounds: number;
}

/** What {@link magentic} publishes. */
export interface MagenticState {
  plan?: Plan;
  ledger?: Ledger;
  rounds: number;
  stalls: number;
  replans: number;
}

interface Context extends PatternContext, MagenticState {
  /** What the reviewer has asked of the plans. It holds for every later plan too. */
  feedback: string[];
  outcome: Outcome;
}

const OWN_STATES = [
  "planning",
  "revising",
  "replanning",
  "reviewingPlan",
  "assessing",
  "routing",
  "answering",
];

/** A manager plans an open-ended task, directs the participants turn by turn, and plans again when they stall. */
export function magentic(options: MagenticOptions): Pattern<MagenticOutput, AgentInput, MagenticState> {
  checkPattern(options, {
    agents: is.checkedLater,
    manager: is.checkedLater,
    reviewPlan: is.either(is.boolean, is.options(REVIEW_RULES)),
    maxRounds: is.count(1),
    maxStalls: is.count(1),
    maxReplans: is.count(0),
  });
  const {
    name,
    agents,
    manager,
    reviewPlan = false,
    maxRounds = 20,
    maxStalls = 3,
    maxReplans = 2,
  } = options;
  const planner = consult(name, manager, planSchema);
  const cast = new Cast(options, agents, { lead: manager, reserved: OWN_STATES });
  const { roster } = cast;
  const team = cast.members.map((member) => cast.participant(member));
  const author = cast.lead && cast.participant(cast.lead, { final: true });

  const planning = (key: string, cue: (context: Context) => string[]): State<Context> =>
    turnOf<Context>({ key }, (context) => brief(context, ...cue(context)), {
      target: reviewPlan ? "reviewingPlan" : "assessing",
      actions: assign(({ event }) => ({ plan: event.output as Plan, ledger: undefined, stalls: 0 })),
    });
  const answer = (outcome: Outcome, guard: (context: Context) => boolean): Transition<Context> => ({
    description: outcome,
    guard: ({ context }) => guard(context),
    target: "answering",
    actions: assign({ outcome }),
  });

  const review: Record<string, State<Context>> = {
    reviewingPlan: turnOf<Context>(
      { key: "reviewingPlan" },
      ({ plan }) => plan,
      {
        target: "assessing",
        actions: assign({ plan: ({ event }) => (event.output as Approved<Plan>).data }),
      },
      {
        description: "sent back",
        guard: ({ event }) => feedbackOf(event.error) !== "",
        target: "revising",
        actions: assign({ feedback: ({ context, event }) => [...context.feedback, feedbackOf(event.error)] }),
      },
    ),
    revising: planning("revising", ({ plan, feedback }) => [
      planningCue(roster),
      revisionCue(plan, feedback),
    ]),
  };

  const states: Record<string, State<Context>> = {
    planning: planning("planning", () => [planningCue(roster)]),
    ...(reviewPlan && review),
    assessing: turnOf<Context>(
      { key: "assessing" },
      (context) => brief(context, assessingCue(roster, context.plan, context.ledger)),
      {
        target: "routing",
        actions: assign(({ context, event }) => {
          const ledger = event.output as Ledger;
          // A plan cannot stall before anyone has worked on it.
          const stalled = context.ledger !== undefined && (ledger.looping || !ledger.progressing);
          return { ledger, stalls: stalled ? context.stalls + 1 : 0 };
        }),
      },
    ),
    routing: {
      always: [
        answer("finished", ({ ledger }) => ledger?.satisfied === true),
        answer("limit", ({ rounds }) => rounds >= maxRounds),
        answer("stalled", ({ stalls, replans }) => stalls >= maxStalls && replans >= maxReplans),
        {
          description: "no progress",
          guard: ({ context }) => context.stalls >= maxStalls,
          target: "replanning",
          actions: assign({ replans: ({ context }) => context.replans + 1 }),
        },
        ...team.map(({ name, key }): Transition<Context> => ({
          description: `${name} is next`,
          guard: ({ context }) => context.ledger?.next === name,
          target: key,
        })),
      ],
    },
    replanning: planning("replanning", ({ plan, ledger, feedback }) => [
      replanningCue(roster, plan, ledger, feedback),
    ]),
  };
  for (const participant of team) {
    states[participant.key] = turnOf<Context>(
      participant,
      (context) => brief(context, context.ledger?.instruction || YOUR_TURN),
      {
        target: "assessing",
        actions: assign(({ context, event }) => ({
          rounds: context.rounds + 1,
          notes: noted(context, participant, event.output),
        })),
      },
    );
  }
  if (author) {
    states.answering = turnOf<Context>(author, (context) => brief(context, answeringCue(context.outcome)), {
      target: "done",
      actions: assign(({ context: { outcome, rounds }, event }) => ({
        result: { text: textOf(event.output), ended: outcome, rounds } satisfies MagenticOutput,
        notes: [],
      })),
    });
  }

  return buildPattern<Context, ReturnType<typeof magentic>>(options, {
    context: () => ({ rounds: 0, stalls: 0, replans: 0, feedback: [], outcome: "finished" }),
    initial: "planning",
    states,
    participants: [...team, author],
    authors: author ? [author] : [],
    verbatim: true,
    actors: {
      planning: planner,
      replanning: planner,
      assessing: consult(name, manager, ledgerSchema(cast.names)),
      ...(reviewPlan && {
        revising: planner,
        reviewingPlan: reviewStep(
          reviewQuestion("this plan"),
          planSchema,
          reviewPlan === true ? {} : reviewPlan,
        ),
      }),
    },
    announce: () => cast.announces(author),
    publishes: ({ plan, ledger, rounds, stalls, replans }) => ({ plan, ledger, rounds, stalls, replans }),
  });
}
