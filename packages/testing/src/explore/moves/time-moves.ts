import type { Stage } from "../stage/stage.js";
import type { Move } from "./move.js";

const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000, millisecond: 1 };
const PART = /(\d+) (day|hour|minute|second|millisecond)s?/g;
const STEP = new RegExp(`^(${PART.source} )+pass(es)?$`);

/** One step fires no more timers than this, however short they are. */
const MAX_TIMERS = 200;
const JUST_BEFORE_MS = 100;
const MAX_CRASHES = 2;

export function passing(ms: number): string {
  const parts: string[] = [];
  for (const [unit, size] of Object.entries(UNITS)) {
    const count = Math.floor(ms / size);
    if (count > 0) parts.push(`${count} ${unit}${count === 1 ? "" : "s"}`);
    ms -= count * size;
  }
  const duration = parts.join(" ") || "0 seconds";
  return `${duration} ${/^1 \w+$/.test(duration) ? "passes" : "pass"}`;
}

/** How long a step takes, if it is one in which time passes. */
export function durationOf(step: string): number | undefined {
  if (!STEP.test(step)) return undefined;
  return [...step.matchAll(PART)].reduce(
    (ms, [, count, unit]) => ms + Number(count) * UNITS[unit as keyof typeof UNITS],
    0,
  );
}

/** Lets time pass, timer by timer, until `end`, a fault, or `isEnough`. */
export async function passTime(
  stage: Stage,
  end: number,
  isEnough = (): boolean => false,
): Promise<{ step?: string; refused?: string }> {
  const { clock, troubles } = stage;
  const start = clock.time;
  for (let timers = 0; timers < MAX_TIMERS && clock.time < end && (clock.next || end < Infinity); timers++) {
    await stage.advance(end);
    if (troubles.length > 0 || isEnough()) break;
  }
  return clock.time > start ? { step: passing(clock.time - start) } : { refused: "No timer is set." };
}

/** Changes whenever there is something new to choose from, which after a reminder there is not. */
function outlook({ transitions, calls, threads }: Stage): string {
  const each = threads.map(({ status, pauses }) => [
    status,
    pauses.map(({ question }) => question.escalation),
  ]);
  return JSON.stringify([transitions, calls.length, each]);
}

/** Time passes, or the server dies. */
export function timeMoves(stage: Stage): Move[] {
  const { clock, threads, calls, crashes } = stage;
  const moves: Move[] = [];
  const isAtWork = calls.some(({ hangs, reply }) => !hangs && !reply);
  const isUnsettled = calls.some(({ hangs, reply }) => hangs || reply);
  const isAsking = threads.some(({ pauses }) => pauses.length > 0);
  if (
    clock.next &&
    (calls.length > 0 || threads.some(({ isLive, wakeAt }) => isLive || wakeAt !== undefined))
  )
    moves.push({
      label: "time passes",
      weight: isAtWork ? 0.6 : isAsking ? 3 : 8,
      isMishap: isAtWork,
      take() {
        const before = outlook(stage);
        return passTime(stage, Infinity, () => outlook(stage) !== before);
      },
    });
  // What follows from an answer then races the deadline.
  const nearly = Math.min(...threads.map(({ dueAt = Infinity }) => dueAt)) - JUST_BEFORE_MS;
  if (!isAtWork && nearly > clock.time && nearly < Infinity)
    moves.push({ label: "a deadline comes near", weight: 1, take: () => passTime(stage, nearly) });
  if (crashes < MAX_CRASHES && (calls.length > 0 || threads.some(({ status }) => status !== "finished")))
    moves.push({
      label: calls.length > 0 ? "the server crashes and restarts" : "the server restarts",
      weight: isUnsettled ? 6 : calls.length > 0 ? 0.4 : 0.2,
      isMishap: !isUnsettled,
      take: () => stage.crash(),
    });
  return moves;
}
