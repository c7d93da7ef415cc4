import type * as core from "@waystate/core";
import type { seeded } from "../support/seeded.js";

export type Random = ReturnType<typeof seeded>;
/** The engine under test: the built one, or a broken copy. */
export type Core = typeof core;

export const HOUR = 3_600_000;

export interface Payment {
  invoice: string;
  amount: number;
}

/** How a payment is tied to its yes. `shared` is a named tag around an `approvedBy` task. */
export type Form = "tag" | "named tag" | "approvedBy" | "covers" | "shared" | "tool";

export interface Migration {
  /** A state without an invoke. `armed` lies inside the state that pays. */
  to?: "idle" | "ready" | "armed";
  keepsChildren: boolean;
  addsToAmount: number;
}

/** One version of the workflow. A deploy changes the fields from `form` on. */
export interface Version {
  layout: "single" | "parallel" | "child" | "agent";
  /** What else is asked beside the approval. */
  beside: "nothing" | "question" | "approval";
  quorum: 1 | 2;
  keyed: boolean;
  deadlineBy: "after" | "expiresInMs";
  form: Form;
  once: boolean;
  reconciles: boolean;
  /** Whether the machine takes every failure and orphan, or leaves them to an operator. */
  handlesErrors: boolean;
  swapped: boolean;
  deadlineMs?: number;
  /** A bug: what the machine adds to the amount after the yes. */
  skew: number;
  number: number;
  migration?: Migration;
  /** Whether some version so far has relied on a tag alone, which allows any number of payments in one visit. */
  hadTagAlone: boolean;
}

const TASK_FORMS: Form[] = ["tag", "named tag", "approvedBy", "covers", "shared"];
const SKEWS = [0, 0, 0, 0, 0, 0, 9000, -1];

export const isTagAlone = (form: Form) => form === "tag" || form === "named tag";

export function firstVersion({ pick, below }: Random, hostile: boolean): Version {
  const layout = pick(["single", "single", "parallel", "child", "agent"] as const);
  const form = layout === "agent" ? "tool" : pick(TASK_FORMS);
  const keyed = below(2) === 0;
  return {
    layout,
    beside: layout === "single" ? pick(["nothing", "question", "approval"] as const) : "nothing",
    quorum: pick([1, 1, 1, 2] as const),
    keyed,
    deadlineBy: layout === "agent" ? "after" : pick(["after", "expiresInMs"] as const),
    form,
    once: keyed && below(4) > 0,
    reconciles: below(2) === 0,
    handlesErrors: hostile && below(3) === 0,
    swapped: false,
    // An agent's deadline covers its payment too, and may rightly cut that off.
    deadlineMs: hostile || layout !== "agent" ? pick([undefined, HOUR, 3 * HOUR]) : undefined,
    skew: hostile ? pick(SKEWS) : 0,
    number: 1,
    hadTagAlone: isTagAlone(form),
  };
}

/** A deploy that should cost no waiting thread its yes. */
export function harmlessChange(version: Version, { pick }: Random): Version {
  const deadlineMs = version.layout === "agent" ? version.deadlineMs : pick([HOUR, 3 * HOUR]);
  return { ...version, swapped: !version.swapped, deadlineMs: pick([version.deadlineMs, deadlineMs]) };
}

export function anyChange(version: Version, random: Random): Version {
  const { pick, below } = random;
  const form = version.layout === "agent" ? "tool" : pick([version.form, pick(TASK_FORMS)]);
  return {
    ...harmlessChange(version, random),
    form,
    once: version.keyed && below(4) > 0,
    reconciles: below(2) === 0,
    handlesErrors: below(3) === 0,
    skew: pick(SKEWS),
    hadTagAlone: version.hadTagAlone || isTagAlone(form),
  };
}

export function withMigration(version: Version, { pick, below }: Random): Version {
  const to = pick(
    version.layout === "agent"
      ? ([undefined, undefined, "idle"] as const)
      : ([undefined, "idle", "ready", "ready", "ready", "armed", "armed"] as const),
  );
  const addsToAmount = to ? pick([0, 0, 0, 5000]) : pick([5000, -1]);
  const migration = { to, keepsChildren: below(3) === 0, addsToAmount };
  return { ...version, number: version.number + 1, migration };
}
