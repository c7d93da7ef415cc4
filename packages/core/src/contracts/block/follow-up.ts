import { checkOptions, is, type Rules, WaystateError } from "../../base/index.js";
import type { People } from "./approvers.js";

const CENTURY_MS = 100 * 366 * 86_400_000;

/** What happens while nobody answers. The interrupt keeps its id and its votes. */
export interface FollowUp {
  /** Calls `onInterrupt` again at this interval, with `reminder: 1`, `2` and so on. Default: never. */
  remindEveryMs?: number;
  /** Each step adds people who may answer, that long after the question was put. Nobody is taken off. */
  escalate?: readonly { afterMs: number; approvers: People }[];
}

/** How far the follow-up of one question has come. Times are in milliseconds since the epoch. */
export type Progress = {
  /** The first format did not say. */
  askedAt?: number;
  /** Escalation counts from here, if an edit has added a rule. */
  raisedAt?: number;
  /** All that was due by this time has been done. */
  followedAt?: number;
  reminders?: number;
  /** When the next reminder or escalation is due. */
  nextAt?: number;
};

export const DURATION = is.rule(
  "above 0, and at most a hundred years",
  (ms) => typeof ms === "number" && ms > 0 && ms <= CENTURY_MS,
);

export const FOLLOW_UP: Rules<FollowUp> = { remindEveryMs: DURATION, escalate: is.list };

const ESCALATION: Rules<NonNullable<FollowUp["escalate"]>[number]> = {
  afterMs: is.required(DURATION),
  approvers: is.required(is.options<People>({ roles: is.strings, users: is.strings })),
};

export function checkEscalation({ escalate = [] }: FollowUp, owner: string): void {
  for (const step of escalate) {
    checkOptions(`a step of the escalation of ${owner}`, step, ESCALATION);
    const { roles = [], users = [] } = step.approvers;
    if (roles.length + users.length === 0)
      throw new WaystateError(
        "INVALID_WORKFLOW",
        `A step of the escalation of ${owner} adds nobody. Give it roles or users.`,
      );
  }
}

/**
 * Where a question stands at `now` under today's definition. It follows from the times alone, so a deploy changes it,
 * and reminders that were missed while no server ran count as one. With no `now`, no time passes.
 */
export function followedUp(
  progress: Progress & { askedAt: number },
  { remindEveryMs: every, escalate = [] }: FollowUp,
  now?: number,
): Progress & { escalation?: People[] } {
  const { askedAt, raisedAt = askedAt, followedAt: before = askedAt, reminders = 0 } = progress;
  const reminderAfter = (time: number): number =>
    every ? askedAt + (Math.floor((time - askedAt) / every) + 1) * every : Infinity;
  const nextAfter = (time: number): number =>
    Math.min(
      reminderAfter(time),
      ...escalate.map(({ afterMs }) => raisedAt + afterMs).filter((at) => at > time),
    );
  const time = now !== undefined && nextAfter(before) <= now ? now : before;
  const reached = escalate.filter(({ afterMs }) => raisedAt + afterMs <= time);
  const nextAt = Math.ceil(nextAfter(time));
  return {
    askedAt,
    followedAt: time === askedAt ? undefined : time,
    reminders: reminders + Number(reminderAfter(before) <= time) || undefined,
    nextAt: nextAt < Infinity ? nextAt : undefined,
    escalation: reached.length > 0 ? reached.map(({ approvers }) => structuredClone(approvers)) : undefined,
  };
}
