import { isRecord } from "@waystate/core/extend";
import type { Play } from "../play.js";
import type { Coverage } from "./coverage.js";

/** A counter that has gone further than this is taken to have no end. */
const MAX_COUNT = 12;

/** Sums up where a run stands, coarsely enough that many runs come to the same situation. */
export class Situations {
  readonly #play: Play;
  readonly #coverage: Coverage;
  /** The root context's numbers and lengths of lists, as of the last step. */
  readonly #sizes = new Map<string, number>();
  /** Those of them that have gone up by one, as a count of attempts does. */
  readonly #counters = new Set<string>();

  constructor(play: Play, coverage: Coverage) {
    this.#play = play;
    this.#coverage = coverage;
  }

  /** Call it once after each step. */
  now(): string {
    const { stage, acts, standIns } = this.#play;
    const parts = new Set(this.#counts());
    if (standIns?.guessed.size) parts.add("after a guess");
    for (const { key, status, machines, pauses } of stage.threads) {
      parts.add(`${key.workflow} ${status}`);
      for (const { name, machine, states } of machines)
        if (this.#coverage.has(machine)) parts.add(`${name} in ${states.join()}`);
      for (const { name, question } of pauses)
        parts.add(
          `${name} asks ${[question.votes?.length, question.round && "edited", question.escalation?.length].join()}`,
        );
    }
    for (const call of stage.calls)
      parts.add(`${call.name} ${"attempt" in call ? call.attempt.step : ""}${call.reply ? " held up" : ""}`);
    const acted = new Set<string>();
    for (const { attempt, status, isHeard } of acts.all) {
      if (status !== "acted") continue;
      parts.add(
        `${attempt.name} acted${acted.has(attempt.name) ? " again" : ""}${isHeard ? "" : " unheard"}`,
      );
      acted.add(attempt.name);
    }
    return [...parts].sort().join("\n");
  }

  #counts(): string[] {
    const context = this.#play.stage.threads[0]?.context;
    return Object.entries(isRecord(context) ? context : {}).flatMap(([key, value]) => {
      const size = Array.isArray(value) ? value.length : value;
      if (typeof size !== "number") return [];
      if (Math.abs(size - (this.#sizes.get(key) ?? NaN)) === 1) this.#counters.add(key);
      this.#sizes.set(key, size);
      return this.#counters.has(key) && Math.abs(size) <= MAX_COUNT ? `${key} is ${size}` : [];
    });
  }
}
