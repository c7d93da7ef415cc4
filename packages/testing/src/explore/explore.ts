import { invalidOption } from "@waystate/core/extend";
import { asyncProperty, check } from "fast-check";
import type { ExploreFailure } from "./failure.js";
import { checkExploreOptions, type ExploreOptions } from "./options.js";
import { Play } from "./play.js";
import { Coverage } from "./search/coverage.js";
import { Guide } from "./search/guide.js";
import { type Plan, Plans } from "./search/plans.js";
import type { Venue } from "./stage/stage.js";
import { Dice } from "./values/dice.js";
import { Values } from "./values/values.js";
import { Words } from "./values/words.js";
import { notesOf, venueFor } from "./venue.js";

/** What a search has found. */
export interface ExploreReport {
  seed: number;
  /** How many runs it made. It stops at the first that fails. */
  runs: number;
  /** The shortest way found to break the workflow. */
  failure: ExploreFailure | undefined;
  /** The paths of the states that no run entered. Those of a nested machine or a child thread begin with its name and `/`. */
  unvisited: string[];
  /** The transitions that no run took, such as `reviewing: after 1d → expired`. */
  untaken: string[];
  /** What has limited the search, in sentences. */
  notes: string[];
}

/** How many runs may go into making a failure shorter. */
const MAX_SHRINKS = 300;

/**
 * Searches for a way to break a workflow. It drives the real engine on a simulated clock, and chooses what people,
 * models, effects and the server do. No model is called. The same seed gives the same report.
 */
export async function explore(options: ExploreOptions): Promise<ExploreReport> {
  checkExploreOptions(options);
  const { seed = 1, runs = 500 } = options;
  const search = new Search(options);
  const outcome = await check(
    asyncProperty(new Plans((failed) => search.chart?.guide.shortcuts(failed) ?? []), (plan) =>
      search.holds(plan),
    ),
    { seed, numRuns: runs, unbiased: true },
  );
  if (search.broken) throw search.broken.error;
  if (search.runs > 0 && !search.hasStarted)
    throw invalidOption(
      `No thread could be started, so give explore() a "start". ${search.chart?.guide.notes[0]}`,
    );
  const { fault, steps = [] } = outcome.counterexample?.[0].failed ?? {};
  const { unvisited = [], untaken = [] } = search.chart?.coverage ?? {};
  const notes = [...notesOf(search.venue), ...(search.chart?.guide.notes ?? [])];
  return { seed, runs: search.runs, failure: fault && { ...fault, steps }, unvisited, untaken, notes };
}

class Search {
  readonly venue: Venue;
  /** Known once the first run has been set up. */
  chart?: { coverage: Coverage; guide: Guide; words: Words };
  /** An error of `setup`, of the options or of the search itself. fast-check would take it for a counterexample. */
  broken?: { error: unknown };
  runs = 0;
  hasStarted = false;
  readonly #options: ExploreOptions;
  #shortest?: Play;
  /** What has been tried to make the failure shorter. */
  readonly #tried = new Set<string | number>();

  constructor(options: ExploreOptions) {
    this.#options = options;
    this.venue = venueFor(options);
    this.venue.onTransition = (machine, taken) =>
      this.chart?.guide.taken.push(...this.chart.coverage.note(machine, taken));
  }

  /** Makes one run. While shrinking, it holds unless it has failed in the same way, and more simply. */
  async holds(plan: Plan): Promise<boolean> {
    const { signal, onProgress, runs = 500 } = this.#options;
    if (this.broken || signal?.aborted || !this.#isWorthTrying(plan)) return true;
    try {
      const play = await Play.with(this.venue, (each) => this.#direct(each, plan));
      if (!this.#shortest) this.runs++;
      this.hasStarted ||= play.steps.length > 0;
      if (play.fault && isSimpler(play, this.#shortest)) this.#shortest = plan.failed = play;
      const { states = 0, unvisited = [] } = this.chart?.coverage ?? {};
      const shrinking = this.#shortest !== undefined;
      onProgress?.({ run: this.runs, runs, visited: states - unvisited.length, states, shrinking });
    } catch (error) {
      this.broken = { error };
    }
    return !plan.failed;
  }

  #isWorthTrying({ steps }: Plan): boolean {
    if (!this.#shortest) return true;
    const { size } = this.#tried;
    return size < MAX_SHRINKS && this.#tried.add(steps?.join("\n") ?? size).size > size;
  }

  async #direct(play: Play, { random, steps, beats }: Plan): Promise<void> {
    const { start = {}, values = [], maxSteps = 100 } = this.#options;
    if (!this.chart) {
      const { workflow } = play.stage;
      const { input, message } = typeof start === "string" ? { input: undefined, message: start } : start;
      const words = new Words().given(values).data(input).chart(workflow);
      if (message) words.sentence(message);
      const coverage = new Coverage(workflow);
      this.chart = { coverage, words, guide: new Guide(coverage, words) };
    }
    const dice = new Dice(random);
    const { guide, words } = this.chart;
    guide.watch(play);
    if (steps) await play.follow(steps, new Values(dice, [words]));
    else if (beats) await guide.branch(play, dice, beats);
    else await guide.lead(play, dice, maxSteps);
  }
}

function isSimpler({ fault, steps }: Play, than: Play | undefined): boolean {
  if (!than) return true;
  const labels = (list: string[]): number => list.map((step) => step.split(": ")[0]).join().length;
  const saved = than.steps.length - steps.length || labels(than.steps) - labels(steps);
  return fault?.kind === than.fault?.kind && saved > 0;
}
