import type { Outcome, WorkSpec } from "../actors/leaf.js";
import type { ReplyStream } from "../protocol/reply-stream.js";
import { isLeaf, type Leaf } from "../statechart/actor-node.js";
import type { Crew } from "./crew.js";
import type { WorkTrace } from "./tracing.js";
import { workContext } from "./work-context.js";

export type WorkLeaf = Leaf<WorkSpec>;

export type WorkHost = Omit<Crew, "work">;

export interface Attempt {
  leaf: WorkLeaf;
  repeatable: boolean;
  controller: AbortController;
  /** Set while it waits to be tried again. */
  backingOff?: AbortController;
  trace: WorkTrace;
  replies: ReplyStream[];
  answered?: number;
  ended: boolean;
}

export function workName(leaf: WorkLeaf): string {
  return leaf.traits.leaf.name?.(leaf.input) ?? leaf.name;
}

/** The model calls and effects of one run: which to start, and what becomes of each. */
export class Work {
  readonly #host: WorkHost;
  readonly #attempts = new Map<string, Attempt>();
  #dormant = new Set<string>();

  constructor(host: WorkHost) {
    this.#host = host;
  }

  get running(): boolean {
    return this.#attempts.size > 0;
  }

  /** Work that a cancel or a failure left behind, and that no input has released yet. */
  get dormant(): WorkLeaf[] {
    return this.#dormant.size === 0 ? [] : this.#unstarted().filter((leaf) => this.#dormant.has(leaf.id));
  }

  /** The leaves that `plan` would start. */
  get ready(): WorkLeaf[] {
    const { stage, ledger } = this.#host;
    const awake = stage.frozen ? [] : this.#unstarted().filter((leaf) => !this.#dormant.has(leaf.id));
    if (awake.length === 0) return awake;
    // A state that is entered again waits until its earlier effect has an outcome.
    const occupied = ledger.occupiedPlaces();
    return occupied.size === 0 ? awake : awake.filter((leaf) => !occupied.has(leaf.place));
  }

  /** Keeps the given leaves, or all that have not started, from starting. */
  hold(ids: string[] = this.#unstarted().map((leaf) => leaf.id)): void {
    this.#dormant = new Set(ids);
  }

  /** Lets dormant work start. Returns whether there was any. */
  release({ effects }: { effects: boolean }): boolean {
    const released = this.dormant.filter((leaf) => effects || !leaf.traits.leaf.effect);
    for (const { id } of released) this.#dormant.delete(id);
    return released.length > 0;
  }

  /** Aborts what is no longer wanted: repeatable work whose state was left, and a frozen tree's model calls. */
  prune({ keepText }: { keepText: boolean }): void {
    const { stage } = this.#host;
    for (const attempt of this.#attempts.values()) {
      const { leaf, repeatable, ended } = attempt;
      const left = !stage.leaves.has(leaf.id);
      if (left || stage.frozen) attempt.backingOff?.abort();
      if (left ? !repeatable : !stage.frozen || leaf.traits.leaf.effect || !repeatable || ended) continue;
      this.#attempts.delete(leaf.id);
      attempt.controller.abort();
      this.#closeReplies(attempt, left || keepText ? { whole: false } : undefined);
      this.#retire(attempt);
    }
  }

  /** Records in the ledger what is about to start. Commit, and then pass the result to `start`. */
  plan(): WorkLeaf[] {
    const { ledger, thread, jobs } = this.#host;
    return this.ready.filter((leaf) => {
      const spec = leaf.traits.leaf;
      if (spec.effect) thread.journal.marks.push("effect");
      const repeatable = spec.repeatable(leaf.input);
      if (repeatable && !spec.businessKey) return true;
      try {
        const key = ledger.effect(leaf.id)?.key ?? spec.businessKey?.(leaf.input) ?? leaf.id;
        ledger.begin(leaf.id, {
          name: workName(leaf),
          place: leaf.place,
          key,
          repeatable,
          ...(leaf.hidden && { hidden: true }),
        });
        return true;
      } catch (error) {
        this.#dormant.add(leaf.id);
        jobs.push(() => ledger.settle(leaf.id, { status: "error", error }));
        return false;
      }
    });
  }

  start(leaves: WorkLeaf[]): void {
    for (const leaf of leaves) {
      const repeatable = leaf.traits.leaf.repeatable(leaf.input);
      const attempt: Attempt = {
        leaf,
        repeatable,
        controller: new AbortController(),
        trace: this.#host.tracing.work(leaf, workName(leaf), leaf.traits.leaf.effect),
        replies: [],
        ended: false,
      };
      this.#attempts.set(leaf.id, attempt);
      const end = (outcome: Outcome): void => {
        attempt.ended = true;
        this.#host.jobs.push(() => this.#finish(attempt, outcome));
      };
      const context = workContext(attempt, workName(leaf), this.#host);
      attempt.trace
        .within(() => leaf.traits.leaf.perform(leaf.input, context))
        .then(
          (output) => end({ status: "done", output }),
          (error: unknown) => end({ status: "error", error }),
        );
    }
  }

  #finish(attempt: Attempt, outcome: Outcome): void {
    const { id, traits, gated } = attempt.leaf;
    if (!this.#attempts.delete(id)) return;
    const succeeded = outcome.status === "done";
    this.#closeReplies(attempt, succeeded ? { whole: this.#host.stage.leaves.has(id) } : undefined);
    if (succeeded && attempt.answered !== undefined) this.#host.mail.answered(attempt.answered);
    if (traits.leaf.effect && (gated || !attempt.repeatable)) this.#host.thread.journal.marks.push("spent");
    this.#host.ledger.settle(id, outcome);
    this.#retire(attempt, outcome);
  }

  #retire({ replies, trace }: Attempt, outcome?: Outcome): void {
    trace.end(outcome, () => replies.map((reply) => reply.text).join(""));
    for (const reply of replies) this.#host.narrator.retire(reply);
  }

  /** Without `keep`, the replies leave no trace in the transcript. */
  #closeReplies({ replies }: Attempt, keep: { whole: boolean } | undefined): void {
    for (const reply of replies) {
      reply.close({ stopped: keep?.whole === false });
      if (keep) for (const entry of reply.entries(keep)) this.#host.thread.transcript.put(entry);
    }
  }

  #unstarted(): WorkLeaf[] {
    const { stage, ledger } = this.#host;
    return [...stage.leaves.values()].filter(
      (leaf): leaf is WorkLeaf =>
        isLeaf(leaf, "work") && !this.#attempts.has(leaf.id) && ledger.isOpen(leaf.id),
    );
  }
}
