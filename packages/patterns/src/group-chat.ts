import { type AgentInput, WaystateError } from "@waystate/core";
import { is, readTranscript, type Utterance } from "@waystate/core/extend";
import { type AnyActorLogic, assign, type OutputFrom } from "xstate";
import { z } from "zod";
import { brief, noted, readsTranscript, YOUR_TURN } from "./briefing.js";
import { Cast } from "./cast.js";
import type { State, Transition } from "./chart.js";
import { badDefinition, checkChoice } from "./definition.js";
import { consult } from "./manager.js";
import { checkPattern, type PatternOptions } from "./options.js";
import { type Ending, textOf } from "./output-text.js";
import { buildPattern, type Pattern, type PatternContext, turnOf } from "./pattern.js";

/** Where a group chat stands. */
export interface Chat<Output = unknown> {
  /** How many turns have been taken. */
  rounds: number;
  /** The latest turn, which is absent before the first. */
  last?: { name: string; output: Output; text: string };
  /** The text of the conversation, or with an explicit input, of that input and the turns since. */
  messages: Utterance[];
}

/** The options of {@link groupChat}. */
export interface GroupChatOptions<Agent extends AnyActorLogic> extends PatternOptions {
  /** Who takes part. */
  agents: readonly Agent[];
  /** Names the next speaker, or returns nothing to end the chat. Default: rotation, in the order of `agents`. */
  next?: (chat: Chat<OutputFrom<Agent>>) => string | undefined | Promise<string | undefined>;
  /** In place of `next`: an agent that picks each speaker, instructs them, and may end the chat. */
  manager?: AnyActorLogic;
  /** Asked after each turn. `true` ends the chat. */
  until?: (chat: Required<Chat<OutputFrom<Agent>>>) => boolean | Promise<boolean>;
  /** The most turns there may be. Default: three for each participant. */
  maxRounds?: number;
  /** Whose latest turn is the result. Default, or if they never spoke: the last speaker's. */
  resultFrom?: string;
}

/** The output of {@link groupChat}. */
export interface GroupChatOutput extends Ending<"finished" | "limit"> {
  /** Who wrote `text`. Absent if nobody spoke. */
  author?: string;
  rounds: number;
}

/** What {@link groupChat} publishes. */
export interface GroupChatState {
  rounds: number;
}

interface Context extends PatternContext, GroupChatState {
  last?: { name: string; output: unknown };
  /** The latest turn of `resultFrom`, when it is not `last`. */
  kept?: Context["last"];
  cue?: string;
}

/** Who speaks next, or how the chat ends. With neither, the manager is asked. */
interface Choice {
  next?: string | null;
  instruction?: string;
  ended?: GroupChatOutput["ended"];
}

/** The participants take turns in one conversation, until a condition or a manager ends it, or the rounds run out. */
export function groupChat<Agent extends AnyActorLogic>(
  options: GroupChatOptions<Agent>,
): Pattern<GroupChatOutput, AgentInput, GroupChatState> {
  checkPattern(options, {
    agents: is.checkedLater,
    next: is.function,
    manager: is.object,
    until: is.function,
    maxRounds: is.count(1),
    resultFrom: is.string,
  });
  const { name, agents, next, manager, until, resultFrom } = options;
  const cast = new Cast(options, agents, { reserved: ["choosing", "consulting"] });
  const { names } = cast;
  const { maxRounds = 3 * names.length } = options;
  if (resultFrom !== undefined) checkChoice(name, "resultFrom", resultFrom, names);
  if (next && manager) throw badDefinition(name, 'has both "next" and "manager". Keep one.');
  const speakers = cast.members.map((member) => cast.participant(member));

  async function choose(said: Utterance[], { input, notes, rounds, last: turn }: Context): Promise<Choice> {
    const messages: Utterance[] = readsTranscript(input)
      ? said
      : [
          { role: "user", text: textOf(input) },
          ...notes.map(({ label, text }): Utterance => ({ role: "assistant", author: label, text })),
        ];
    const last = turn && {
      name: turn.name,
      output: turn.output as OutputFrom<Agent>,
      text: textOf(turn.output),
    };
    if (last && (await until?.({ rounds, last, messages }))) return { ended: "finished" };
    const chosen = await next?.({ rounds, last, messages });
    if (next && chosen === undefined) return { ended: "finished" };
    if (rounds >= maxRounds) return { ended: "limit" };
    if (chosen === undefined) return manager ? {} : { next: names[rounds % names.length] };
    if (names.includes(chosen)) return { next: chosen };
    throw new WaystateError(
      "DECISION_FAILED",
      `The "next" function of "${name}" chose someone who is not a participant.`,
      { cause: chosen },
    );
  }

  const choiceOf = ({ output }: { output?: unknown }): Choice => output as Choice;
  const toSpeaker = speakers.map((speaker): Transition<Context> => ({
    description: `${speaker.name} is next`,
    guard: ({ event }) => choiceOf(event).next === speaker.name,
    target: speaker.key,
    actions: assign({
      cue: ({ context, event }) =>
        choiceOf(event).instruction || (context.rounds > 0 ? YOUR_TURN : undefined),
    }),
  }));
  const toManager: Transition<Context> = {
    description: "goes on",
    guard: ({ event }) => !choiceOf(event).ended,
    target: "consulting",
  };
  const toDone: Transition<Context> = {
    target: "done",
    actions: assign(({ context: { last, kept = last, rounds }, event }) => {
      const result: GroupChatOutput = {
        text: textOf(kept?.output),
        author: kept?.name,
        rounds,
        ended: choiceOf(event).ended ?? "finished",
      };
      return { result, last: undefined, kept: undefined, notes: [] };
    }),
  };

  const states: Record<string, State<Context>> = {
    choosing: turnOf<Context>(
      { key: "choosing" },
      ({ input, notes, rounds, last }) =>
        next || until ? { input, notes, rounds, last } : { notes: [], rounds },
      [...(manager ? [toManager] : toSpeaker), toDone],
    ),
  };
  if (manager) {
    const question = ({ rounds }: Context): string =>
      `You lead this discussion, in which ${rounds} of at most ${maxRounds} turns have been taken. The participants:\n${cast.roster}\n` +
      'Name who speaks "next" and give them an "instruction". Once the request is met, set "next" to null.';
    states.consulting = turnOf<Context>(
      { key: "consulting" },
      (context) => brief(context, question(context)),
      [...toSpeaker, toDone],
    );
  }
  for (const speaker of speakers) {
    states[speaker.key] = turnOf<Context>(speaker, (context) => brief(context, context.cue), {
      target: "choosing",
      actions: assign(({ context, event: { output } }) => {
        const previous = context.last?.name === resultFrom ? context.last : context.kept;
        return {
          rounds: context.rounds + 1,
          last: { name: speaker.name, output },
          kept: speaker.name === resultFrom ? undefined : previous,
          notes: noted(context, speaker, output),
          cue: undefined,
        };
      }),
    });
  }

  return buildPattern<Context, ReturnType<typeof groupChat>>(options, {
    context: () => ({ rounds: 0 }),
    initial: "choosing",
    states,
    participants: speakers,
    authors: speakers,
    verbatim: resultFrom === undefined,
    actors: {
      // Rotation looks at no message, and an explicit input stands in for them.
      choosing: readTranscript(choose, ({ input }) =>
        (next || until) && readsTranscript(input) ? undefined : 0,
      ),
      ...(manager && {
        consulting: consult(
          name,
          manager,
          z.object({ next: z.enum(names).nullable(), instruction: z.string() }),
        ),
      }),
    },
    announce: ({ result }) =>
      cast.announces(speakers.find((speaker) => speaker.name === (result as GroupChatOutput).author)),
    publishes: ({ rounds }) => ({ rounds }),
  });
}
