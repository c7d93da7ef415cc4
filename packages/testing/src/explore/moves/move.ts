import type { Json } from "@waystate/core";
import type { Values } from "../values/values.js";

/** One thing that can happen next. */
export interface Move {
  /** The step in words, without its value. No other move that is open has the same. */
  label: string;
  /** How often it is chosen. Against 10 for the ordinary course of things, a mishap has about 1. */
  weight: number;
  isMishap?: boolean;
  isYes?: boolean;
  /** For the ordinary end of a call: that call's name. A replay takes it unasked, if no step speaks of the call. */
  finishes?: string;
  /** The labels of plainer moves, which a simpler failure may have in its place. */
  plainer?: string[];
  /** Makes up its value, if it has one. */
  draw?(values: Values): Json;
  /** It may have been `refused`, and has then changed nothing. It may also know a better `step` than its label. */
  take(value: Json | undefined): Promise<{ refused?: string; step?: string } | void>;
}

export function stepOf(label: string, value: Json | undefined): string {
  return value === undefined ? label : `${label}: ${JSON.stringify(value)}`;
}

/** The move that a step names, with its value. */
export function findMove(moves: Move[], step: string): { move: Move; value?: Json } | undefined {
  for (const move of moves) {
    if (!move.draw && step === move.label) return { move };
    if (!move.draw || !step.startsWith(`${move.label}: `)) continue;
    try {
      return { move, value: JSON.parse(step.slice(move.label.length + 2)) as Json };
    } catch (cause) {
      throw new SyntaxError(`This step does not end in JSON: ${step}`, { cause });
    }
  }
  return undefined;
}

/** Tells things of one name apart, as "pay" and "pay #2", by the order in which they are named. */
export function namer(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} #${count}`;
  };
}
