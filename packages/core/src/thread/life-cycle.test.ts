import { expect, test } from "vitest";
import { type Life, type LifeEvent, nextLife } from "./life-cycle.js";

const error = { code: "TASK_FAILED", message: "Old" } as const;
const fresh = { code: "TERMINATED", message: "New" } as const;
const running = { status: "running" } as const;
const [parked, failed, ended] = [
  { status: "parked" },
  { status: "failed", error },
  { status: "finished", error },
] as const;

const LIVES = {
  running,
  cancelling: { ...running, stopping: "cancel" },
  closing: { ...running, stopping: "shutdown" },
  unparking: { ...running, from: parked },
  retrying: { ...running, from: failed },
  revisiting: { ...running, from: ended },
  waiting: { status: "waiting" },
  parked,
  asleep: { ...parked, asleep: true },
  failed,
  held: { status: "held", error },
  finished: { status: "finished" },
  ended,
} satisfies Record<string, Life>;
type Name = keyof typeof LIVES;

const LIVE: Name[] = ["running", "cancelling", "closing", "unparking", "retrying", "revisiting"];
const each = (names: Name[], next: (name: Name) => Life) =>
  Object.fromEntries(names.map((name) => [name, next(name)]));
const STARTS = {
  closing: "running",
  waiting: "running",
  finished: "running",
  parked: "unparking",
  asleep: "unparking",
  failed: "retrying",
  ended: "revisiting",
} as const;
const RESTS = {
  cancelling: "parked",
  closing: "running",
  unparking: "parked",
  retrying: "failed",
  revisiting: "ended",
} as const;

/** What each event does. A life that is not listed stays as it is. */
const TABLE: [LifeEvent, Partial<Record<Name, Name | Life>>][] = [
  [{ type: "start", withInput: false }, STARTS],
  [
    { type: "start", withInput: true },
    { ...STARTS, cancelling: "unparking" },
  ],
  [{ type: "move", workWaits: true, finished: false }, { revisiting: "running" }],
  [
    { type: "move", workWaits: false, finished: false },
    { unparking: "running", retrying: "running", revisiting: "running" },
  ],
  [
    { type: "move", workWaits: false, finished: true },
    { unparking: "running", retrying: "running" },
  ],
  [{ type: "stop", reason: "cancel" }, each(LIVE, (name) => ({ ...LIVES[name], ...LIVES.cancelling }))],
  [
    { type: "stop", reason: "shutdown" },
    { ...each(LIVE, (name) => ({ ...LIVES[name], ...LIVES.closing })), cancelling: "cancelling" },
  ],
  [
    { type: "rest", finished: false },
    { ...RESTS, running: "waiting" },
  ],
  [
    { type: "rest", finished: true },
    { ...RESTS, running: "finished" },
  ],
  [{ type: "fault", status: "failed", error: fresh }, each(LIVE, () => ({ status: "failed", error: fresh }))],
  [{ type: "fault", status: "held", error: fresh }, each(LIVE, () => ({ status: "held", error: fresh }))],
  [{ type: "release" }, { parked: "running", asleep: "running", failed: "running", held: "running" }],
  [
    { type: "terminate", error: fresh },
    each(Object.keys(LIVES) as Name[], () => ({ status: "finished", error: fresh })),
  ],
];

test.each(TABLE)("%j", (event, changes) => {
  const names = Object.keys(LIVES) as Name[];
  const expected = each(names, (name) => {
    const next = changes[name] ?? name;
    return typeof next === "string" ? LIVES[next] : next;
  });
  expect(each(names, (name) => nextLife(LIVES[name], event))).toEqual(expected);
});
