import { isDeepStrictEqual } from "node:util";
import { type Outcome, type Reconciled, WaystateError } from "@waystate/core";
import { type DirectedAttempt, isRecord } from "@waystate/core/extend";
import { type Fault, fault } from "../failure.js";

/** One time that an effect's code was let run. It is `unsure` while that has not returned, or if it does not know itself. */
export interface Act {
  attempt: DirectedAttempt;
  status: "unsure" | "acted" | "failed";
  /** What an operator would enter for it. */
  output?: unknown;
  result?: unknown;
  /** The workflow has been told that it succeeded. */
  isHeard?: boolean;
  /** The yes that it has followed straight on, where nothing in the chart ties it to one. */
  after?: number;
}

type Invocation = { id: string };

/** What the effects of one run have really done, whatever the engine has been told. */
export class Acts {
  readonly all: Act[] = [];
  readonly failedByOperator = new Set<string>();
  /** Set once an effect has acted twice. It is `blind` if the workflow did not know of the first time. */
  repeat: (Fault & { isBlind: boolean }) | undefined;
  readonly #attempts = new Map<string, Set<DirectedAttempt>>();
  /** By thread and place: the latest yes that has started an effect there. */
  readonly #followed = new Map<string, number>();
  #yeses = 0;

  /** Notes the attempts that are open after a step. Those that are new follow from it. */
  see(attempts: DirectedAttempt[], { isYes }: { isYes: boolean }): void {
    if (isYes) this.#yeses++;
    for (const attempt of attempts) {
      const known = this.#attempts.get(attempt.id);
      if (isYes && !known) this.#followed.set(siteOf(attempt), this.#yeses);
      this.#attempts.set(attempt.id, (known ?? new Set<DirectedAttempt>()).add(attempt));
    }
  }

  isFirst({ id }: Invocation): boolean {
    return this.#attempts.get(id)?.size === 1;
  }

  begin(attempt: DirectedAttempt): Act {
    const act: Act = { attempt, status: "unsure", after: this.#followed.get(siteOf(attempt)) };
    if (!attempt.policy?.readOnly) this.all.push(act);
    return act;
  }

  end(act: Act, outcome: Outcome): void {
    if (outcome.status === "error") {
      if (!WaystateError.is(outcome.error, "OUTCOME_UNKNOWN")) act.status = "failed";
      return;
    }
    const { output } = outcome;
    const ofTool = act.attempt.kind === "tool" && isRecord(output) ? output : undefined;
    const earlier = this.all.filter(({ status }) => status === "acted");
    Object.assign(act, {
      status: ofTool?.failed ? "failed" : "acted",
      result: output,
      output: ofTool ? ofTool.content : output,
    });
    if (act.status !== "acted" || act.attempt.policy?.readOnly) return;
    for (const first of earlier) {
      const advice = adviceOn(first, act);
      if (advice === undefined) continue;
      const message = `"${act.attempt.name}" has acted twice${advice}`;
      this.repeat ??= { ...fault("repeat", message), isBlind: !first.isHeard };
    }
  }

  hear(invocation: Invocation): void {
    const act = this.latest(invocation);
    if (act?.status === "acted") act.isHeard = true;
  }

  /** The act of this invocation that did the most. */
  latest({ id }: Invocation): Act | undefined {
    const own = this.all.filter(({ attempt }) => attempt.id === id);
    return (
      own.findLast(({ status }) => status === "acted") ?? own.findLast(({ status }) => status === "unsure")
    );
  }

  /** What a correct `reconcile` would find. */
  truthAbout(invocation: Invocation): Reconciled<unknown> {
    const act = this.latest(invocation);
    return act ? { status: "done", output: act.result } : { status: "absent" };
  }
}

function siteOf({ thread, name }: DirectedAttempt): string {
  return `${thread.threadId} ${name}`;
}

/** How `second` is a repeat of `first`, and what to do about it. Returns nothing if it is none. */
function adviceOn(first: Act, second: Act): string | undefined {
  const [a, b] = [first.attempt, second.attempt];
  const isIdempotent = b.policy?.idempotent === true;
  if (siteOf(a) !== siteOf(b) || (isIdempotent && a.idempotencyKey === b.idempotencyKey)) return undefined;
  if (a.id === b.id) return " in one invocation. Its reconcile has reported it absent after it had acted.";
  // A model may call a tool as often as it likes, and a list may have one item twice.
  if (b.kind === "tool" || (b.startedBy !== undefined && a.startedBy === b.startedBy)) return undefined;

  const isSameInput = isDeepStrictEqual(a.input, b.input);
  const isSameGrant = b.yes !== undefined && a.yes === b.yes;
  if (first.isHeard)
    return isSameGrant && isSameInput && !isIdempotent
      ? " for one yes, with the same input, although it had succeeded. If it changes nothing, mark it readOnly."
      : undefined;
  const isSameYes =
    isSameGrant || (b.yes === undefined && second.after !== undefined && first.after === second.after);
  if (!isSameYes || !(isSameInput || (a.place === b.place && b.startedBy === undefined))) return undefined;
  return isIdempotent
    ? " for one yes, under two keys. A state that is entered again has a new default key, so give it a key, or use retries."
    : " for one yes. It was started again after a failure that left open whether it had acted. Only EFFECT_REFUSED says that it has not.";
}
