import { type AgentInput, say } from "@waystate/core";
import { is, fromTranscript } from "@waystate/core/extend";
import { type AnyActorLogic, assign } from "xstate";
import { attributed, brief, noted, paragraphs, readsTranscript } from "./briefing.js";
import { Cast, type Member, type Participant } from "./cast.js";
import type { ChartEvent, State, Transition } from "./chart.js";
import { checkChoice } from "./definition.js";
import { END_TOOL, exitsOf, type Graph, RETURN_TOOL, type Routes, routesOf } from "./handoff-graph.js";
import { checkPattern, type PatternOptions } from "./options.js";
import { type Ending, proseOf, textOf } from "./output-text.js";
import { buildPattern, declinedReplyOf, type Pattern, type PatternContext, turnOf } from "./pattern.js";
import { isDeclined } from "./review.js";

/** The options of {@link handoff}. */
export interface HandoffOptions extends PatternOptions {
  /** Who may have the conversation. */
  agents: readonly AnyActorLogic[];
  /** Who may hand to whom, by name. The target `"done"` ends the pattern. Default: every agent to everyone else. */
  handoffs?: Graph;
  /** Who has the thread first. Default: the first of `agents`. */
  start?: string;
  /** Whether an agent goes on after a reply, without the user, until it hands off or says that it is done. Default `false`. */
  autonomous?: boolean;
  /** The most turns that one user message may lead to. Default 10. */
  maxTurns?: number;
  /**
   * Whether it waits for the user's next message after an answer, or ends. Default: it waits when it is
   * served, and ends when something has invoked it.
   */
  keepThread?: boolean;
  /** What it says when it stops at `maxTurns` to wait. Default "I could not finish this yet. Send a message to go on." */
  limitReply?: string;
}

/** The output of {@link handoff}. */
export interface HandoffOutput extends Ending<"answered" | "closed" | "limit"> {
  /** Who wrote `text`, which is the latest reply. Absent if nobody has replied. */
  author?: string;
}

/** What {@link handoff} publishes. */
export interface HandoffState {
  /** Who has the thread. */
  activeAgent: string;
}

interface Context extends PatternContext, HandoffState {
  /** Who handed the thread over. */
  previous?: string;
  /** Since the user's last message. */
  turns: number;
  cue?: string;
  /** The latest reply, and whether the user has yet to be told it. */
  reply?: { author: string; text: string; unseen: boolean };
  /** Set once there is nothing more to do without the user. */
  ended?: HandoffOutput["ended"];
}

const HAND_OFF =
  "When a colleague is better placed for the request, call their transfer tool and do not answer it yourself.";
const WORK_ALONE = `The user is not waiting between your replies. Keep working, and call ${RETURN_TOOL} when you are done.`;
const BACKGROUND =
  "Answer the user's latest message above. As background, this is what you were first asked:";
const GO_ON = `Carry on with the request. If it is met, call ${RETURN_TOOL}.`;

/** An author's machine may store or show its text, so it is given the reason and no instruction for a model. */
function handOverCue(from: Member, to: Member, reason: string): string {
  if (to.takes === "text") return reason && attributed({ label: from.name, text: reason });
  return paragraphs(`${from.name} has handed the conversation to you. Take it from here.`, reason);
}

/** Agents pass one conversation between them, along a graph. The one that has it answers the user's next message. */
export function handoff(options: HandoffOptions): Pattern<HandoffOutput, AgentInput, HandoffState> {
  checkPattern(options, {
    agents: is.checkedLater,
    handoffs: is.object,
    start: is.string,
    autonomous: is.boolean,
    maxTurns: is.count(1),
    keepThread: is.boolean,
    limitReply: is.string,
  });
  const { name, agents, handoffs, autonomous = false, maxTurns = 10, keepThread } = options;
  const { limitReply = "I could not finish this yet. Send a message to go on." } = options;
  const cast = new Cast(options, agents);
  if (options.start !== undefined) checkChoice(name, "start", options.start, cast.names);
  const start = cast.members.find((member) => member.name === options.start) ?? cast.members[0];
  const graph = routesOf(name, cast.members, start, handoffs);
  const waits = ({ served }: Context): boolean => keepThread ?? served;

  /** The end of `from`'s turn. `ended` is absent when `to` should go on at once. */
  function move(from: Participant, to: Member, ended?: Context["ended"]): Transition<Context> {
    return {
      target: `#routing:${to.key}`,
      actions: assign(({ context, event }) => {
        const { output, exit } = from.read(event.output);
        const text = textOf(output);
        const turns = context.turns + 1;
        const stays = to.key === from.key;
        const reason = typeof exit?.args.reason === "string" ? exit.args.reason : "";
        return {
          turns,
          activeAgent: to.name,
          previous: stays ? context.previous : from.name,
          cue: stays ? GO_ON : handOverCue(from, to, reason),
          notes: noted(context, from, output),
          reply: text
            ? { author: from.name, text, unseen: from.unseen && proseOf(output) !== undefined }
            : context.reply,
          ended: ended ?? (turns >= maxTurns ? "limit" : undefined),
        };
      }),
    };
  }

  function moves(from: Participant, { targets, mayEnd, chooses, returns }: Routes): Transition<Context>[] {
    const exitOf = ({ output }: ChartEvent): string | undefined => from.read(output).exit?.name;
    const by = (tool: string, transition: Transition<Context>): Transition<Context> => ({
      ...transition,
      description: tool,
      guard: ({ event }) => exitOf(event) === tool,
    });
    if (chooses) {
      return [
        ...[...targets].map(([tool, to]) => by(tool, move(from, to))),
        ...(mayEnd ? [by(END_TOOL, move(from, from, "closed"))] : []),
        ...(autonomous
          ? [by(RETURN_TOOL, move(from, from, "answered")), move(from, from)]
          : [move(from, from, "answered")]),
      ];
    }
    const onward = (to: Member): Transition<Context> => move(from, to, autonomous ? undefined : "answered");
    const [declared] = targets.values();
    if (declared) return [onward(declared)];
    const senders = [...graph].filter(
      ([, routes]) => returns && [...routes.targets.values()].some(({ key }) => key === from.key),
    );
    return [
      ...senders.map(([to]): Transition<Context> => ({
        ...onward(to),
        description: `came from ${to.name}`,
        guard: ({ context }) => context.previous === to.name,
      })),
      move(from, from, mayEnd ? "closed" : "answered"),
    ];
  }

  function holding(participant: Participant, routes: Routes): State<Context> {
    const routing: State<Context> = {
      id: `routing:${participant.key}`,
      always: [
        { description: "more to do", guard: ({ context }) => context.ended === undefined, target: "working" },
        {
          description: "user's turn",
          guard: ({ context }) => waits(context) && context.ended !== "closed",
          target: "waiting",
          actions: [
            // The user is about to be waited for, so they get the reply whoever wrote it.
            say(({ context: { reply } }) => (reply?.unseen ? reply.text : "")),
            say(({ context }) => (context.ended === "limit" ? limitReply : "")),
          ],
        },
      ],
    };
    const working = turnOf<Context>(
      participant,
      (context) => brief(context, context.cue),
      moves(participant, routes),
      {
        description: "declined",
        guard: ({ context, event }) => waits(context) && isDeclined(event.error),
        target: "waiting",
        actions: say(declinedReplyOf(options)),
      },
    );
    const waiting: State<Context> = {
      entry: assign(({ context: { input } }) => ({
        // The user's next message is in the transcript, so an explicit input becomes a note to it.
        input: readsTranscript(input) ? input : fromTranscript(`${BACKGROUND}\n${textOf(input)}`),
        notes: [],
        turns: 0,
        cue: undefined,
        reply: undefined,
        ended: undefined,
      })),
      on: { "user.message": "working" },
    };
    return { initial: "routing", states: { routing, working, waiting } };
  }

  const seats = [...graph].map(([member, routes]) => {
    const guidance = paragraphs(routes.targets.size > 0 ? HAND_OFF : "", autonomous ? WORK_ALONE : "");
    const participant = cast.participant(member, { exits: exitsOf(routes, autonomous), guidance });
    return { participant, state: holding(participant, routes) };
  });

  const participants = seats.map(({ participant }) => participant);
  return buildPattern<Context, ReturnType<typeof handoff>>(options, {
    context: () => ({ activeAgent: start.name, turns: 0 }),
    initial: start.key,
    states: Object.fromEntries(seats.map(({ participant, state }) => [participant.key, state])),
    // Taken from a `routing` that has no other way on. Written once, it is one line in a drawing.
    always: {
      description: "ended",
      guard: ({ context }) => context.ended !== undefined,
      target: "#pattern:done",
      actions: assign({
        result: ({ context: { reply, ended } }) => ({
          text: reply?.text ?? "",
          author: reply?.author,
          ended,
        }),
      }),
    },
    participants,
    authors: participants,
    verbatim: true,
    announce: (context) => context.reply?.unseen === true && (waits(context) || cast.announces()),
    publishes: ({ activeAgent }) => ({ activeAgent }),
  });
}
