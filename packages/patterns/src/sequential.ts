import { is } from "@waystate/core/extend";
import { type AnyActorLogic, assign, type OutputFrom } from "xstate";
import { asInput, brief, noted, YOUR_TURN } from "./briefing.js";
import { Cast } from "./cast.js";
import { isMapEach } from "./map-each.js";
import { checkPattern, type PatternOptions } from "./options.js";
import { proseOf } from "./output-text.js";
import { buildPattern, type Pattern, type PatternContext, turnOf } from "./pattern.js";

/** The options of {@link sequential}. */
export interface SequentialOptions<Agents extends readonly AnyActorLogic[]> extends PatternOptions {
  /** In order. One may come again, and its later states are numbered: `writer_2`. */
  agents: Agents;
  /** What each participant after the first sees: all so far, or only the previous output. Default `"conversation"`. */
  pass?: "conversation" | "output";
}

type Last<Agents extends readonly AnyActorLogic[]> = Agents extends readonly [
  ...unknown[],
  infer Final extends AnyActorLogic,
]
  ? Final
  : Agents[number];

/** Runs the participants one after another. Its output is the last one's. */
export function sequential<const Agents extends readonly AnyActorLogic[]>(
  options: SequentialOptions<Agents>,
): Pattern<OutputFrom<Last<Agents>>> {
  checkPattern(options, { agents: is.checkedLater, pass: is.oneOf("conversation", "output") });
  const { agents, pass = "conversation" } = options;
  const cast = new Cast(options, agents, { repeats: true });
  const line = cast.members.map((member, index) =>
    cast.participant(member, { final: index === agents.length - 1 }),
  );

  const states = line.map((participant, index) => {
    const next = line[index + 1];
    const cue = index > 0 && pass === "conversation" ? YOUR_TURN : undefined;
    const input = (context: PatternContext): unknown => context.result ?? brief(context, cue);
    const turn = turnOf<PatternContext>(participant, input, {
      target: next?.key ?? "done",
      actions: assign(({ context, event: { output } }) => {
        if (!next) return { result: output, notes: [] };
        const passed = output === undefined ? undefined : asInput(proseOf(output) ?? output);
        if (pass === "output") return { input: passed ?? context.input };
        // A list cannot be read back from a conversation, so mapEach always gets the previous output.
        return {
          notes: noted(context, participant, output),
          result: isMapEach(next.source) ? passed : undefined,
        };
      }),
    });
    return [participant.key, turn] as const;
  });

  return buildPattern(options, {
    context: () => ({}),
    initial: cast.members[0].key,
    states: Object.fromEntries(states),
    participants: line,
    authors: line.slice(-1),
    verbatim: true,
    announce: () => cast.announces(line.at(-1)),
  });
}
