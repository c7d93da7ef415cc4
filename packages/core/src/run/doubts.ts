import { WaystateError } from "../base/index.js";
import { type OpenThread, unknownOutcome, type WorkLeaf, workName } from "../thread/index.js";
import type { Attempt, AttemptHost } from "./attempt.js";
import type { JobQueue } from "./job-queue.js";
import { type Finding, reconcile } from "./reconcile.js";

/** How often one run starts an effect again that keeps timing out without acting, unless `retries` is more. */
const RERUNS = 2;

/** Settles the unknown outcomes of the effects that have a `reconcile`. */
export class Doubts {
  readonly #open: OpenThread;
  readonly #host: AttemptHost & { jobs: JobQueue };
  readonly #asking = new Map<string, AbortController>();
  readonly #reruns = new Map<string, number>();

  constructor(open: OpenThread, host: AttemptHost & { jobs: JobQueue }) {
    this.#open = open;
    this.#host = host;
  }

  get any(): boolean {
    return this.#asking.size > 0;
  }

  /** Takes up the doubts that the ledger has. A machine that has stopped leaves them to the next run. */
  sync(): void {
    const { machine, ledger } = this.#open;
    if (machine.halted) return this.stop();
    for (const leaf of ledger.work("doubted")) if (!this.#asking.has(leaf.id)) this.#ask(leaf);
  }

  /** For an attempt that was cut off in this run, also one whose state has been left. */
  raise(attempt: Attempt): void {
    this.#open.ledger.question(attempt.leaf.id);
    if (!this.#open.machine.halted) this.#ask(attempt.leaf, attempt);
  }

  stop(): void {
    for (const controller of this.#asking.values()) controller.abort();
    this.#asking.clear();
  }

  #ask(leaf: WorkLeaf, cutOff?: Attempt): void {
    const record = this.#open.ledger.get(leaf.id);
    const overruled = record !== undefined && "overruled" in record;
    const controller = new AbortController();
    this.#asking.set(leaf.id, controller);
    const take = (finding: Finding): void => {
      if (this.#asking.delete(leaf.id))
        this.#take(leaf, overruled && finding.status === "unknown" ? undefined : finding);
    };
    reconcile(this.#host, leaf, { cutOff, once: overruled }, controller.signal).then(
      (finding) => this.#host.jobs.push(() => take(finding)),
      () => {},
    );
  }

  /** With no `finding`, an operator's word stands that the effect did not happen. */
  #take(leaf: WorkLeaf, finding: Finding | undefined): void {
    const { ledger, machine, thread } = this.#open;
    const { id, input, traits } = leaf;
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
    if (!machine.leaves.has(id) || reruns <= Math.max(traits.leaf.effect?.(input).retries ?? 0, RERUNS))
      return;
    const error = new WaystateError(
      "TIMED_OUT",
      `"${workName(leaf)}" was cut off ${reruns} times, and has not acted.`,
    );
    ledger.settle(id, { status: "error", error });
  }
}
