import { CALLBACK, Patience } from "./stage/quiet.js";
import type { Venue } from "./stage/stage.js";

export function venueFor(options: Venue["options"]): Venue {
  return { options, patience: new Patience(options.patienceMs ?? 1000), notes: new Set(), read: new Set() };
}

export function notesOf({ notes, patience, read }: Venue): string[] {
  const hangs = [...patience.hung].map(
    (name) =>
      `${name === CALLBACK ? name : `"${name}"`} did not return within patienceMs, so it was treated as hanging.`,
  );
  const guesses = [...read].map(
    (name) =>
      `The workflow reads the result of "${name}", which has no output schema, so that result was a guess. Give it one, as in task({ output }).`,
  );
  return [...guesses, ...notes, ...hangs];
}
