import { type AgentInput, say } from "@waystate/core";
import { isRoot, setTraits, type Traits } from "@waystate/core/extend";
import {
  type AnyActorLogic,
  type AnyActorRef,
  assign,
  createMachine,
  type EventObject,
  type MetaObject,
  type ParameterizedObject,
  type ProvidedActor,
  type StateMachine,
  type StateSchema,
  type StateValue,
} from "xstate";
import { asInput, type Briefing } from "./briefing.js";
import type { Participant } from "./cast.js";
import type { State, Transition } from "./chart.js";
import type { PatternOptions } from "./options.js";
import { proseOf } from "./output-text.js";
import { isDeclined } from "./review.js";

/** An ordinary XState machine. `Published` is what it shows of its context as state. */
export type Pattern<Output, Input = AgentInput, Published extends object = object> = StateMachine<
  Published & Record<string, unknown>,
  EventObject,
  Record<string, AnyActorRef | undefined>,
  ProvidedActor,
  ParameterizedObject,
  ParameterizedObject,
  string,
  StateValue,
  string,
  Input,
  Output,
  EventObject,
  MetaObject,
  StateSchema
>;

/** What every pattern keeps. */
export interface PatternContext extends Briefing {
  /** Whether it is a thread's root, with no parent to hear of an error. */
  served: boolean;
  result?: unknown;
}

export interface Blueprint<Context extends PatternContext> {
  /** Its own part of the initial context. */
  context: (base: PatternContext) => Omit<Context, keyof PatternContext> & Partial<PatternContext>;
  initial: string;
  /** All but `done` and `declined`. */
  states: Record<string, State<Context>>;
  always?: Transition<Context>;
  participants: readonly ({ key: string; logic: AnyActorLogic } | undefined)[];
  actors?: Record<string, AnyActorLogic>;
  /** Whose output the result may be, or hold. A function's result has no author. */
  authors: readonly Participant[];
  /** Whether the result is one author's output as it is, so that it can be in the transcript. */
  verbatim?: boolean;
  /** Whether the user has yet to be told the result. */
  announce?: (context: Context) => boolean;
  publishes?: (context: Context) => object;
  outlook?: (context: Context) => { bytes: number; advice: string } | undefined;
}

export function declinedReplyOf({
  declinedReply = "That was not approved, so I have stopped.",
}: PatternOptions): string {
  return declinedReply;
}

/** A state that runs one participant, or one of the pattern's own actors. */
export function turnOf<Context extends PatternContext>(
  { key, reviewed }: { key: string; reviewed?: boolean },
  input: (context: Context) => unknown,
  onDone: Transition<Context> | Transition<Context>[],
  onError?: Transition<Context>,
): State<Context> {
  return {
    ...(reviewed && { tags: "reviewed" }),
    invoke: {
      id: key,
      src: key,
      input: ({ context }: { context: Context }) => input(context),
      onDone,
      ...(onError && { onError }),
    },
  } as State<Context>;
}

export function buildPattern<Context extends PatternContext, Built>(
  options: PatternOptions,
  blueprint: Blueprint<Context>,
): Built {
  const { initial, states, always, participants, announce, publishes, outlook } = blueprint;
  const chart: State<PatternContext> = {
    id: options.name,
    description: options.description,
    initial,
    always: always as Transition<PatternContext> | undefined,
    // A parent gets the no as an error, as it would from approval(), so it cannot mistake it for a result.
    on: {
      "xstate.error.actor.*": {
        description: "declined",
        guard: ({ context, event }) => context.served && isDeclined(event.error),
        target: ".declined",
      },
    },
    states: {
      ...(states as Record<string, State<PatternContext>>),
      done: {
        id: "pattern:done",
        type: "final",
        entry: say(({ context }) => (announce?.(context as Context) && proseOf(context.result)) || ""),
      },
      declined: { type: "final", entry: [assign({ result: undefined }), say(declinedReplyOf(options))] },
    },
    output: ({ context }: { context: PatternContext }) => context.result,
  };
  const context = ({ input, self }: { input: unknown; self: AnyActorRef }): PatternContext => {
    const base = { input: input === undefined ? input : asInput(input), notes: [], served: isRoot(self) };
    return { ...base, ...blueprint.context(base) };
  };
  const cast = participants.flatMap((participant) =>
    participant ? [[participant.key, participant.logic] as const] : [],
  );
  const machine = createMachine(
    { ...chart, context } as never,
    { actors: { ...Object.fromEntries(cast), ...blueprint.actors } } as never,
  );
  return setTraits(machine, {
    format: 1,
    output: outputTrait(blueprint),
    ...(publishes && { publishes }),
    ...(outlook && { outlook }),
  }) as Built;
}

function outputTrait({
  authors,
  verbatim,
}: Pick<Blueprint<never>, "authors" | "verbatim">): Traits["output"] {
  if (authors.some(({ secret }) => secret)) return "private";
  return verbatim && authors.every(({ inTranscript }) => inTranscript) ? "said" : undefined;
}
