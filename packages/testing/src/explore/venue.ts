import { Patience } from "./stage/quiet.js";
import type { Venue } from "./stage/stage.js";

export function venueFor(options: Venue["options"]): Venue {
  return { options, patience: new Patience(options.patienceMs ?? 1000), notes: new Set() };
}

export function notesOf({ notes, patience }: Venue): string[] {
  const hangs = [...patience.hung].map(
    (name) => `${name} did not return within patienceMs, so it was treated as hanging.`,
  );
  return [...notes, ...hangs];
}
