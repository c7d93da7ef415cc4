import type { AgentInput } from "@waystate/core";
import { fromTranscript, noteOf } from "@waystate/core/extend";
import { textOf } from "./output-text.js";

/** What a participant has produced, where the next one cannot read it in the transcript. */
export interface Note {
  label: string;
  text: string;
}

/** What a pattern was asked, and what it must pass on besides. */
export interface Briefing {
  input: AgentInput;
  notes: Note[];
}

/** The cue for a participant that speaks after another, so that its request ends with a user's turn. */
export const YOUR_TURN = "It is your turn. Do your part, building on what the others have contributed.";

/** An author's machine may store or show its text, and that cue is for models alone. */
export function withoutTurnCue(text: string): string {
  return text.replaceAll(`\n\n${YOUR_TURN}`, "");
}

export function readsTranscript(input: AgentInput): boolean {
  return input === undefined || noteOf(input) !== undefined;
}

/** A value as the explicit input of an agent. */
export function asInput(value: unknown): string | object {
  if (typeof value === "string" || (typeof value === "object" && value !== null)) return value;
  return JSON.stringify(value ?? null);
}

export function paragraphs(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function attributed({ label, text }: Note): string {
  return `[${label}] ${text}`;
}

/** An input of the same kind as `input`, with `additions` after it. */
export function extended(input: AgentInput, ...additions: (string | undefined)[]): string | object {
  const added = paragraphs(...additions);
  if (input === undefined || readsTranscript(input)) {
    const note = noteOf(input);
    // Patterns that are nested give the same cue at each level.
    return fromTranscript(note === added ? note : paragraphs(note, added));
  }
  return added ? paragraphs(textOf(input), added) : input;
}

/** The input of the next participant. */
export function brief({ input, notes }: Briefing, ...cues: (string | undefined)[]): string | object {
  return extended(input, ...notes.map(attributed), ...cues);
}

/**
 * The notes after a participant's turn. With an explicit input they are all that the participants share,
 * so every turn is kept. Otherwise they hold the outputs that the transcript lacks.
 */
export function noted(
  { input, notes }: Briefing,
  { label, inTranscript }: { label: string; inTranscript: boolean },
  output: unknown,
): Note[] {
  const text = textOf(output);
  return text === "" || (inTranscript && readsTranscript(input)) ? notes : [...notes, { label, text }];
}
