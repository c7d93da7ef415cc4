import { type AgentInput, type Block, say, type Schema } from "@waystate/core";
import {
  type ExitOutput,
  nestedInput,
  type NestedRequest,
  noteOf,
  plainInput,
  readTranscript,
  setTraits,
} from "@waystate/core/extend";
import { type AnyActorLogic, assign, setup } from "xstate";
import { z } from "zod";
import { attributed, extended, paragraphs, readsTranscript, withoutTurnCue } from "./briefing.js";
import { proseOf, textOf, withProse } from "./output-text.js";
import { feedbackOf, type ReviewRules, reviewStep, revisionCue } from "./review.js";

/**
 * What a participant is invoked with. An agent or a pattern takes a `brief`. An author's machine takes what
 * it would when served: data as it is, and `text` as `{ text }`. A task takes its `item` as it is.
 */
export type Takes = "brief" | "text" | "item";

export interface SeatOptions {
  logic: AnyActorLogic;
  takes: Takes;
  /** Whether `logic` gives an `ExitOutput`. */
  hasExits: boolean;
  visible: boolean;
  review?: { message: string; rules: ReviewRules; schema: Schema<unknown, unknown> | undefined };
}

interface Context {
  input: AgentInput;
  /** The request, when it had to be read from the transcript. */
  heard?: string;
  /** What a workflow's `input` option has made of the request. */
  prepared?: unknown;
  draft?: unknown;
  exit?: ExitOutput["exit"];
  feedback: string[];
}

const Prose = z.object({ text: z.string() });

/** The user's latest message, and what has been said since. */
const hear = readTranscript((said) => {
  const asked = said.findLastIndex(({ role }) => role === "user");
  const lines = said.slice(Math.max(asked, 0));
  return paragraphs(
    ...lines.map(({ author, text }) => (author ? attributed({ label: author, text }) : text)),
  );
});

/**
 * Wraps a participant that needs more than invoking: an author's machine, and any
 * participant that a person reviews. It has the participant's output, and the client sees only the participant.
 */
export function seat({ logic, takes, hasExits, visible, review }: SeatOptions): AnyActorLogic {
  const { message = "", rules = {}, schema } = review ?? {};
  const prepare = nestedInput(logic);
  const begin = prepare ? "preparing" : "working";

  /** Data has no place for feedback, so sending it back would only repeat the participant's effects. */
  const takesData = ({ input }: Context): boolean =>
    takes === "item" || (takes === "text" && typeof input !== "string" && !readsTranscript(input));

  function requestOf(context: Context): NestedRequest {
    const { input, heard, draft, feedback } = context;
    if (takesData(context)) return { data: input };
    const cue = revisionCue(draft, feedback);
    if (takes === "brief") return { data: extended(input, cue) };
    const request = heard === undefined ? textOf(input) : paragraphs(heard, noteOf(input));
    return { text: paragraphs(withoutTurnCue(request), cue) };
  }

  const machine = setup({
    types: { context: {} as Context, input: {} as AgentInput },
    actors: {
      hear,
      ...({ ...(prepare && { prepare }) } as { prepare: NonNullable<typeof prepare> }),
      participant: logic as Block<unknown, unknown>,
      textReview: reviewStep(message, Prose, rules),
      dataReview: reviewStep(message, schema, rules),
    },
  }).createMachine({
    id: "seat",
    context: ({ input }) => ({ input, feedback: [] }),
    output: ({ context: { draft, exit } }) => (hasExits ? { output: draft, exit } : draft),
    initial: "starting",
    states: {
      starting: {
        always: [
          {
            description: "needs the conversation",
            guard: ({ context }) => takes === "text" && readsTranscript(context.input),
            target: "reading",
          },
          { target: begin },
        ],
      },
      reading: {
        invoke: {
          id: "hear",
          src: "hear",
          onDone: { target: begin, actions: assign({ heard: ({ event }) => event.output }) },
        },
      },
      ...(prepare && {
        preparing: {
          invoke: {
            id: "prepare",
            src: "prepare",
            input: ({ context }: { context: Context }) => requestOf(context),
            onDone: { target: "working", actions: assign({ prepared: ({ event }) => event.output }) },
          },
        },
      }),
      working: {
        invoke: {
          id: "participant",
          src: "participant",
          input: ({ context }: { context: Context }) =>
            prepare ? context.prepared : plainInput(requestOf(context)),
          onDone: {
            target: "drafted",
            actions: assign(({ event }) => {
              const { output, exit } = (hasExits ? event.output : { output: event.output }) as ExitOutput;
              return { draft: output, exit };
            }),
          },
        },
      },
      drafted: {
        always: [
          {
            description: "nothing to review",
            guard: ({ context }) => !review || (context.exit !== undefined && !context.draft),
            target: "done",
          },
          {
            description: "text",
            guard: ({ context }) => !schema && proseOf(context.draft) !== undefined,
            target: "reviewing.text",
          },
          { target: "reviewing.data" },
        ],
      },
      reviewing: {
        initial: "text",
        states: {
          text: {
            invoke: {
              id: "review",
              src: "textReview",
              input: ({ context }: { context: Context }) => ({ text: textOf(context.draft) }),
              onDone: {
                target: "#seat.done",
                actions: [
                  // The user has seen the draft, so they must see what replaces it.
                  say(({ context, event: { output } }) =>
                    visible && output.data.text !== proseOf(context.draft) ? output.data.text : "",
                  ),
                  assign({ draft: ({ context, event }) => withProse(context.draft, event.output.data.text) }),
                ],
              },
            },
          },
          data: {
            invoke: {
              id: "review",
              src: "dataReview",
              input: ({ context }: { context: Context }) => context.draft,
              onDone: { target: "#seat.done", actions: assign({ draft: ({ event }) => event.output.data }) },
            },
          },
        },
        on: {
          "xstate.error.actor.review": {
            description: "sent back",
            guard: ({ context, event }) => !takesData(context) && feedbackOf(event.error) !== "",
            target: begin,
            actions: assign({
              feedback: ({ context, event }) => [...context.feedback, feedbackOf(event.error)],
            }),
          },
        },
      },
      done: { type: "final" },
    },
  });
  return setTraits(machine, { format: 1, inline: true });
}
