import type { Json } from "@waystate/core";
import type { Fault } from "./failure.js";
import { Acts } from "./judge/acts.js";
import { judge } from "./judge/judge.js";
import type { Scene } from "./moves/effect-moves.js";
import { findMove, type Move, stepOf } from "./moves/move.js";
import { openMoves } from "./moves/open-moves.js";
import { StandIns } from "./moves/stand-ins.js";
import { durationOf, passing, passTime } from "./moves/time-moves.js";
import { type Subject, subjectOf } from "./options.js";
import { Stage, type Venue } from "./stage/stage.js";
import type { Values } from "./values/values.js";

/** How many calls that no step speaks of may be finished on the way to one step. */
const MAX_UNASKED = 50;

/** One run: a thread on its stage, and the steps that it has taken. */
export class Play implements Scene {
  readonly stage: Stage;
  readonly acts: Acts = new Acts();
  readonly standIns: StandIns | undefined;
  readonly steps: string[] = [];
  /** For some of the steps, by their text: plainer ones that were open too. */
  readonly plainer: Map<string, string[]> = new Map();
  fault: Fault | undefined;
  isOver = false;
  /** Called after each step that has not ended the run. */
  onStep?: () => void;
  readonly #subject: Subject;
  #moves: Move[] | undefined;

  /** Sets up a run, has `direct` take its steps, and clears up. */
  static async with(venue: Venue, direct: (play: Play) => Promise<void>): Promise<Play> {
    const subject = await subjectOf(venue.options);
    try {
      const play = new Play(subject, venue);
      await play.stage.open();
      await direct(play).finally(() => play.stage.close());
      return play;
    } finally {
      await subject.cleanup?.();
    }
  }

  private constructor(subject: Subject, venue: Venue) {
    this.#subject = subject;
    this.stage = new Stage(subject.workflow, venue);
    this.standIns = venue.options.standIns ? new StandIns(venue.read) : undefined;
  }

  get moves(): Move[] {
    return (this.#moves ??= openMoves(this));
  }

  /** Takes a step, and judges the result. Resolves with the engine's reason if it has turned the step away. */
  async take(
    move: Pick<Move, "label" | "take" | "plainer" | "isYes">,
    value?: Json,
  ): Promise<string | undefined> {
    const { stage, acts } = this;
    const { refused, step = stepOf(move.label, value) } = (await move.take(value)) ?? {};
    if (refused !== undefined) return refused;
    this.#record(step);
    if (move.plainer) this.plainer.set(step, move.plainer);
    this.#moves = undefined;
    const attempts = stage.calls.flatMap((call) => (call.type === "effect" ? call.attempt : []));
    acts.see(attempts, { isYes: move.isYes === true });
    const verdict = await judge(this, this.#subject, this.steps);
    this.isOver = verdict !== undefined;
    if (verdict !== "spoilt") this.fault = verdict;
    if (!this.isOver) this.onStep?.();
    return undefined;
  }

  /**
   * Takes those of `steps` that can be taken, and returns the others. With `values`, a call that stands in the way of a
   * step ends in the ordinary way, unless a later step speaks of it.
   */
  async follow(steps: readonly string[], values?: Values): Promise<string[]> {
    const skipped: string[] = [];
    for (const [index, step] of steps.entries()) {
      if (this.isOver) break;
      for (let unasked = 0; values && unasked < MAX_UNASKED && !this.#find(step); unasked++) {
        const later = steps.slice(index).map((each) => ` ${each.split(": ")[0]} `);
        const move = this.moves.find(
          ({ finishes }) => finishes && !later.some((each) => each.includes(` ${finishes} `)),
        );
        if (move) await this.take(move, move.draw?.(values));
        if (this.isOver) return skipped;
        if (!move) break;
      }
      const found = this.#find(step);
      if (!found || (await this.take(found.move, found.value)) !== undefined) skipped.push(step);
    }
    return skipped;
  }

  #find(step: string): { move: Pick<Move, "label" | "take">; value?: Json } | undefined {
    const { stage } = this;
    const ms = durationOf(step);
    if (ms === undefined) return findMove(this.moves, step);
    return { move: { label: step, take: () => passTime(stage, stage.clock.time + ms) } };
  }

  #record(step: string): void {
    const [before, ms] = [durationOf(this.steps.at(-1) ?? ""), durationOf(step)];
    if (before === undefined || ms === undefined) this.steps.push(step);
    else this.steps.splice(-1, 1, passing(before + ms));
  }
}
