import { WaystateError } from "../base/index.js";
import type { Scheduler } from "../capacity/index.js";
import type { EffectPolicy, Outcome } from "../contracts/index.js";
import { isRefusal, type OpenThread, reconciles, type WorkLeaf } from "../thread/index.js";
import { type Attempt, backOffAfter, startAttempt } from "./attempt.js";
import { Doubts, type DoubtsHost } from "./doubts.js";
import type { LateOutcome } from "./input.js";
import { knownOutcome, neverStarted } from "./late-outcome.js";
import { markAnswered } from "./message-offers.js";
import { Places } from "./places.js";
import type { Reporter } from "./reporter.js";

/** What work needs of its run. */
export interface WorkHost extends DoubtsHost {
  reporter: Reporter;
  scheduler: Scheduler;
}

/** Makes the attempts at a run's model calls and effects, with their time limits and retries. */
export class Work {
  readonly places: Places;
  readonly #open: OpenThread;
  readonly #host: WorkHost;
  readonly #attempts = new Map<string, Attempt>();
  /** The effects that wait to be tried again in this run. */
  readonly #backOffs = new Map<string, AbortController>();
  readonly #doubts: Doubts;
  /** The outcomes that have come in since the last commit. */
  readonly #unstored: (() => LateOutcome)[] = [];

  constructor(open: OpenThread, host: WorkHost) {
    this.#doubts = new Doubts(open, host);
    this.places = new Places(open, host);
    this.#open = open;
    this.#host = host;
  }

  get running(): boolean {
    return this.#attempts.size + this.#backOffs.size > 0 || this.#doubts.any;
  }

  get callsModel(): boolean {
    return [...this.#attempts.values()].some(({ policy }) => !policy);
  }

  /** What a cancel or a failure left behind, and no input has released yet. */
  get waiting(): WorkLeaf[] {
    return this.#open.ledger.work("waiting").filter(({ id }) => !this.#backOffs.has(id));
  }

  /** Whether any work waits for input, or will once its doubt is settled. */
  get waits(): boolean {
    return this.#doubts.holdsWork || this.waiting.length > 0 || this.#open.children.arePaused;
  }

  /** The leaves that may start, as far as the machine is concerned. */
  get ready(): WorkLeaf[] {
    const { machine, ledger } = this.#open;
    const ready = machine.halted ? [] : this.#unstarted();
    if (ready.length === 0) return ready;
    // A state that is entered again waits until its earlier effect has an outcome.
    const occupied = ledger.orphans.map((id) => ledger.get(id)?.effect?.place);
    return occupied.length === 0 ? ready : ready.filter((leaf) => !occupied.includes(leaf.place));
  }

  get unstored(): LateOutcome[] {
    return this.#unstored.map((outcome) => outcome());
  }

  /** Gives up what `beginWork` has recorded, in a commit that was written after all. */
  forgo(leaves: WorkLeaf[]): void {
    for (const { id } of leaves) {
      const outcome = neverStarted(this.#open, id);
      if (outcome) this.#unstored.push(() => outcome);
    }
  }

  committed(): void {
    this.#unstored.length = 0;
  }

  /** Lets waiting work start. Returns whether there was any. */
  release({ effects }: { effects: boolean }): boolean {
    const released = this.waiting.filter((leaf) => effects || !leaf.traits.leaf.effect);
    this.#doubts.released ||= effects;
    if (effects) this.#open.children.cancelled = false;
    for (const { id } of released) this.#open.ledger.release(id);
    return released.length > 0;
  }

  /** Stops what is no longer wanted: work whose state was left, and the model calls of a machine that has stopped. */
  prune({ keepText }: { keepText: boolean }): void {
    const { machine, ledger } = this.#open;
    for (const [id, backOff] of this.#backOffs) {
      if (!machine.halted && machine.leaves.has(id)) continue;
      backOff.abort();
      this.#backOffs.delete(id);
      ledger.release(id);
    }
    for (const attempt of this.#attempts.values()) {
      const { leaf, policy, controller } = attempt;
      const left = !machine.leaves.has(leaf.id);
      if (!(left || (machine.halted && !policy && !attempt.ended)) || !attempt.repeatable) continue;
      controller.abort();
      // An effect may have acted already, so the machine is still told how it ends.
      if (policy && !policy.readOnly) continue;
      this.#retire(attempt, left || keepText ? { whole: false } : undefined);
      if (ledger.get(leaf.id)) ledger.release(leaf.id);
    }
    this.#doubts.sync();
    ledger.sweep();
  }

  /** Starts what `beginWork` has recorded, once that is committed. */
  start(leaves: WorkLeaf[]): void {
    const onEnd = (attempt: Attempt, outcome: Outcome): void =>
      this.#host.jobs.push(() => this.#finish(attempt, outcome));
    for (const leaf of leaves) {
      const attempt = startAttempt(this.#host, leaf, "perform", onEnd);
      attempt.leaveQueue = this.places.take(leaf.id);
      this.#attempts.set(leaf.id, attempt);
    }
  }

  /** Waits for nothing any more. The records stay as they are, as after a crash. */
  abandon(): void {
    for (const backOff of this.#backOffs.values()) backOff.abort();
    this.#backOffs.clear();
    this.#doubts.stop();
    for (const attempt of this.#attempts.values()) {
      this.#keepOutcome(attempt);
      attempt.ended = true;
      attempt.controller.abort();
      this.#retire(attempt, undefined);
    }
  }

  #finish(attempt: Attempt, outcome: Outcome): void {
    const { machine, ledger } = this.#open;
    const { leaf, policy, controller, answered } = attempt;
    if (this.#attempts.get(leaf.id) !== attempt) return;
    this.#keepOutcome(attempt);
    const done = outcome.status === "done";
    this.#retire(attempt, done ? { whole: machine.leaves.has(leaf.id) } : undefined, outcome);
    if (done && answered !== undefined) markAnswered(this.#open, answered);
    if (!done && policy) {
      const refused = isRefusal(outcome.error);
      const unknown =
        !refused && (controller.signal.aborted || WaystateError.is(outcome.error, "OUTCOME_UNKNOWN"));
      if (unknown && reconciles(leaf)) return this.#doubts.raise(attempt);
      if (unknown) ledger.doubt(leaf.id);
      if (refused) ledger.refused(leaf.id);
      else if (this.#backOff(attempt, policy)) return;
    }
    ledger.settle(leaf.id, outcome);
    // The tools that this reply has called now predict the same fields themselves.
    this.#withdrawPredictions(attempt);
  }

  #keepOutcome(attempt: Attempt): void {
    const known = knownOutcome(this.#open, attempt);
    if (known) this.#unstored.push(known);
  }

  /** Returns whether the effect will be tried again before the machine hears of its failure. */
  #backOff({ leaf: { id }, repeatable }: Attempt, policy: EffectPolicy): boolean {
    const { machine, ledger } = this.#open;
    const { services, steady, jobs } = this.#host;
    const attempts = ledger.get(id)?.attempts ?? 1;
    const wanted = !machine.halted && machine.leaves.has(id);
    if (!repeatable || !wanted || attempts > (policy.retries ?? 0)) return false;

    const wait = backOffAfter(attempts, policy);
    const backOff = new AbortController();
    this.#backOffs.set(id, backOff);
    ledger.postpone(id, services.clock.now() + wait);
    const release = (): void => {
      if (this.#backOffs.delete(id)) ledger.release(id);
    };
    steady.sleep(wait, backOff.signal).then(
      () => jobs.push(release),
      () => {},
    );
    return true;
  }

  /** Without `keep`, the replies leave no trace in the transcript. */
  #retire(attempt: Attempt, keep: { whole: boolean } | undefined, outcome?: Outcome): void {
    const { leaf, replies, trace } = attempt;
    this.#attempts.delete(leaf.id);
    attempt.cancelTimeout?.();
    attempt.leaveQueue?.();
    for (const reply of replies) {
      reply.close({ stopped: keep?.whole === false });
      if (keep) for (const entry of reply.entries(keep)) this.#open.thread.transcript.put(entry);
    }
    trace.end(outcome, () => replies.map((reply) => reply.text).join(""));
    if (!outcome) this.#withdrawPredictions(attempt);
  }

  #withdrawPredictions({ replies }: Attempt): void {
    for (const reply of replies) this.#host.reporter.afterCommit({ type: "prediction", reply });
  }

  #unstarted(): WorkLeaf[] {
    return this.#open.ledger.work("ready").filter(({ id }) => !this.#attempts.has(id));
  }
}
