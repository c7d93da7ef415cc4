import { WaystateError } from "../base/index.js";
import { isLeaf } from "../statechart/index.js";
import {
  OpenThread,
  reconciles,
  restingLife,
  Thread,
  type ThreadServices,
  unknownOutcome,
  type WorkLeaf,
} from "../thread/index.js";
import { type Attempt, type AttemptHost, backOffAfter } from "./attempt.js";
import type { JobQueue } from "./job-queue.js";
import { type Finding, reconcile } from "./reconcile.js";

/** How often one run starts an effect again that keeps timing out without acting, unless `retries` is more. */
const RERUNS = 2;
/** About ten minutes of trying. */
const MAX_READS = 16;

export interface DoubtsHost extends AttemptHost {
  jobs: JobQueue;
  services: ThreadServices;
}

/** Settles the unknown outcomes of the effects that have a `reconcile`. */
export class Doubts {
  /** Whether input has let the work of a parked thread go on. */
  released = false;
  readonly #open: OpenThread;
  readonly #host: DoubtsHost;
  readonly #asking = new Map<string, AbortController>();
  readonly #reruns = new Map<string, number>();

  constructor(open: OpenThread, host: DoubtsHost) {
    this.#open = open;
    this.#host = host;
  }

  get any(): boolean {
    return this.#asking.size > 0;
  }

  /** Whether a cancel has left a doubt, so that what follows from it must wait for input. */
  get holdsWork(): boolean {
    return this.any && this.#isParked;
  }

  get #isParked(): boolean {
    return !this.released && restingLife(this.#open.life).status === "parked";
  }

  /** Takes up the doubts that the ledger has. A machine that has stopped leaves them to the next run. */
  sync(): void {
    const { machine, ledger } = this.#open;
    if (machine.halted) return this.stop();
    for (const id of ledger.doubted) if (!this.#asking.has(id)) this.#ask(id);
  }

  /** For an attempt that was cut off in this run, also one whose state has been left. */
  raise(attempt: Attempt): void {
    const { ledger, machine } = this.#open;
    const { id } = attempt.leaf;
    // Stored, because the run that asks next may be another, even in another process.
    ledger.question(id, attempt.returned || attempt.repeatable ? undefined : { lingers: true });
    attempt.onReturn = () =>
      this.#host.jobs.push(() => (ledger.get(id)?.status === "doubted" ? ledger.question(id) : undefined));
    if (!machine.halted) this.#ask(id, attempt);
  }

  stop(): void {
    for (const controller of this.#asking.values()) controller.abort();
    this.#asking.clear();
  }

  #ask(id: string, cutOff?: Attempt): void {
    const record = this.#open.ledger.get(id);
    const [overruled, lingers] = ["overruled" in (record ?? {}), "lingers" in (record ?? {})];
    const controller = new AbortController();
    this.#asking.set(id, controller);
    const take = (finding: Finding): void => {
      if (!this.#asking.delete(id)) return;
      const { ledger } = this.#open;
      const isParked = this.#isParked;
      this.#take(id, overruled && finding.status === "unknown" ? undefined : finding);
      if (isParked) for (const leaf of ledger.work("ready")) ledger.postpone(leaf.id);
    };
    void this.#leafOf(id, cutOff, controller.signal)
      .then((leaf) => reconcile(this.#host, leaf, { cutOff, lingers, once: overruled }, controller.signal))
      .catch((cause: unknown): Finding => ({ status: "unknown", cause }))
      .then((finding) => this.#host.jobs.push(() => take(finding)));
  }

  /** An effect whose state has been left is found in the revision that started it. */
  async #leafOf(id: string, cutOff: Attempt | undefined, signal: AbortSignal): Promise<WorkLeaf> {
    const { workflow, thread, machine, ledger } = this.#open;
    const { services, steady } = this.#host;
    const past = async (): Promise<OpenThread> => {
      for (let failures = 1; ; failures++) {
        try {
          const stored = await Thread.load(services, thread.key, ledger.get(id)?.effect?.revision);
          return new OpenThread(services, workflow, stored);
        } catch (error) {
          if (!WaystateError.is(error, "STORE_FAILED") || failures === MAX_READS) throw error;
          await steady.sleep(backOffAfter(failures), signal);
        }
      }
    };
    const leaf = cutOff?.leaf ?? machine.leaves.get(id) ?? (await past()).machine.leaves.get(id);
    if (isLeaf(leaf, "work") && reconciles(leaf)) return leaf;
    throw new Error("The effect no longer has a reconcile.");
  }

  /** With no `finding`, an operator's word stands that the effect did not happen. */
  #take(id: string, finding: Finding | undefined): void {
    const { ledger, machine, thread } = this.#open;
    const effect = ledger.get(id)?.effect;
    if (!effect) return;
    if (finding?.status === "unknown") return ledger.settle(id, unknownOutcome(effect, finding.cause));
    if (finding && !effect.hidden)
      thread.journal.audit.push({
        action: "reconcile",
        by: "",
        effect: effect.name,
        idempotencyKey: effect.key,
        found: finding.status,
      });
    if (finding?.status === "done") return ledger.settle(id, finding);

    ledger.overrule(id);
    const reruns = (this.#reruns.get(id) ?? 0) + 1;
    this.#reruns.set(id, reruns);
    const leaf = machine.leaves.get(id);
    if (
      !isLeaf(leaf, "work") ||
      reruns <= Math.max(leaf.traits.leaf.effect?.(leaf.input).retries ?? 0, RERUNS)
    )
      return;
    const error = new WaystateError(
      "TIMED_OUT",
      `"${effect.name}" was cut off ${reruns} times, and has not acted.`,
    );
    ledger.settle(id, { status: "error", error });
  }
}
