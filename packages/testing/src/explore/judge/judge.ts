import { type Fault, fault, reasonOf } from "../failure.js";
import type { Scene } from "../moves/effect-moves.js";
import type { Subject } from "../options.js";
import { stuck } from "./stuck.js";
import { thrown, unhandled } from "./unhandled.js";

/** An error with one of these comes of the chart, whatever an effect has returned. */
const OF_THE_CHART = ["APPROVAL_DECLINED", "QUESTION_CANCELLED", "EFFECT_ORPHANED"];

/** What is wrong after a step. A run is `spoilt` if that may only be so because a stand-in has guessed a result. */
export async function judge(
  scene: Scene,
  subject: Subject,
  steps: string[],
): Promise<Fault | "spoilt" | undefined> {
  const { stage, acts, standIns } = scene;
  const guessed = [...(standIns?.guessed ?? [])];
  for (const name of standIns?.stored ?? []) standIns?.guessed.add(name);
  function unless(guesses: string[], { kind, error }: Fault): Fault | "spoilt" {
    const name = guesses.at(-1);
    if (name === undefined) return { kind, error };
    const note = `Some runs went wrong after a guess at the result of "${name}", and were given up.`;
    if (![...stage.venue.notes].some((known) => known.startsWith(note)))
      stage.venue.notes.add(`${note} With an output schema for it, this would count: ${error.message}`);
    return "spoilt";
  }

  const broken = await brokenInvariant(scene, subject, steps);
  if (broken) return unless(guessed, broken);
  if (acts.repeat)
    return unless(acts.repeat.isBlind ? [] : [...(standIns?.blank ?? []), ...guessed], acts.repeat);
  for (const trouble of stage.troubles.splice(0)) {
    const found = "refusal" in trouble ? thrown(trouble.refusal) : unhandled(trouble, acts);
    const { code = "" } = Object(found?.error.cause) as { code?: string };
    if (found) return unless(OF_THE_CHART.includes(code) ? [] : guessed, found);
  }
  for (const thread of stage.threads) {
    const found = stuck(stage, thread);
    if (found) return unless(found.dependsOnData ? [...(standIns?.blank ?? []), ...guessed] : [], found);
  }
  return undefined;
}

async function brokenInvariant(
  { stage }: Scene,
  { invariant }: Subject,
  steps: string[],
): Promise<Fault | undefined> {
  const [root] = stage.threads;
  if (!invariant || !root) return undefined;
  const { status, states, context } = root;
  try {
    const holds = (await invariant({ status, states, context, steps: [...steps] })) !== false;
    return holds ? undefined : fault("invariant", "The invariant does not hold.");
  } catch (error) {
    return fault("invariant", `The invariant does not hold: ${reasonOf(error)}`, error);
  }
}
