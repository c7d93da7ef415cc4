import type { ModelFailure } from "../failure.js";
import type { Cut } from "./shorten.js";

export type Refusal = Extract<ModelFailure, { kind: "too-long" | "refused-input" }>;

/** What one model's provider cannot take, in one thread. */
export type Limits = {
  /** The most that a request may hold, in estimated tokens. */
  window?: number;
  /** The keys of what is left out of every request. */
  omitted?: string[];
};

/** By the request's digest. `null` lets it be sent again, since the cause may lie outside the request. */
export type Refusals = Record<string, Refusal | null>;

/** What a thread has learnt about sending its conversation to models. It is part of the checkpoint. */
export type Learnt = {
  /** By the model's label. */
  limits?: Record<string, Limits>;
  /** By model and agent: the requests that were refused since one was last taken. */
  refusals?: Record<string, Refusals>;
  /** The latest last. A `reader` is an agent, as it sees the conversation. */
  cuts?: (Cut & { reader: string })[];
  /** The keys of the messages that the client has been told are cut. */
  told?: string[];
};

const MAX_OMITTED = 4096;
const MAX_KEPT = 64;
const MAX_CUTS = 128;

/** For a rewind. A cut among the messages that it takes back must prove what it covers before it serves again. */
export function rewound(learnt: Learnt | undefined, from: number): Learnt | undefined {
  if (!learnt?.cuts) return learnt;
  const cuts = learnt.cuts.map(({ place, ...cut }) =>
    place && place.position < from ? { ...cut, place } : cut,
  );
  return { ...learnt, cuts };
}

/** Reads and changes what a thread has learnt. All of it can be learnt again, so the oldest makes way. */
export class Notebook {
  readonly #read: () => Learnt;
  readonly #replace: (learnt: Learnt) => void;

  constructor(read: () => Learnt, replace: (learnt: Learnt) => void) {
    this.#read = read;
    this.#replace = replace;
  }

  limits(model: string): Limits {
    return this.#read().limits?.[model] ?? {};
  }

  limit(model: string, change: Limits): void {
    const { window, omitted } = { ...this.limits(model), ...change };
    const limits: Limits = {
      ...(window !== undefined && { window: Math.floor(window) }),
      ...(omitted && { omitted: [...new Set(omitted)].slice(-MAX_OMITTED) }),
    };
    this.#write({ limits: { ...this.#read().limits, [model]: limits } });
  }

  refusals(caller: string): Refusals | undefined {
    return this.#read().refusals?.[caller];
  }

  setRefusals(caller: string, refusals: Refusals | undefined): void {
    const { [caller]: _, ...others } = this.#read().refusals ?? {};
    const latest = refusals && Object.fromEntries(Object.entries(refusals).slice(-MAX_KEPT));
    this.#write({ refusals: { ...others, ...(latest && { [caller]: latest }) } });
  }

  /** The latest last. Agents that share a name may each have one. */
  cuts(reader: string): Cut[] {
    return (this.#read().cuts ?? []).filter((cut) => cut.reader === reader);
  }

  moveCut(reader: string, from: Cut | undefined, to: Cut): void {
    const { cuts = [] } = this.#read();
    const others = cuts.filter(
      (cut) => cut.reader !== reader || cut.through !== from?.through || cut.covers !== from.covers,
    );
    this.#write({ cuts: [...others, { ...to, reader }].slice(-MAX_CUTS) });
  }

  /** True the first time that it is asked about `key`. */
  isNews(key: string): boolean {
    const { told = [] } = this.#read();
    if (told.includes(key)) return false;
    this.#write({ told: [...told, key].slice(-MAX_KEPT) });
    return true;
  }

  #write(change: Learnt): void {
    this.#replace({ ...this.#read(), ...change });
  }
}
