import {
  check,
  type Checked,
  cloneJson,
  isRecord,
  type JsonObject,
  jsonSize,
  toJson,
  WaystateError,
  workflowFailure,
} from "../base/index.js";
import { isReservedEventType } from "../contracts/index.js";
import { eventTypes, type OpenThread, type OutsideEvent } from "../thread/index.js";
import type { Workflow } from "../workflow/index.js";
import type { Work } from "./work.js";

const MAX_WAITING_EVENTS = 1000;
/** Beyond the timers that were set already, so that a cycle of zero delays still lets the run commit and yield. */
const MAX_NEW_TIMERS = 1000;

/** Checks an event from outside. A client may only send those that the workflow declares. */
export async function readEvent(
  given: unknown,
  { options }: Workflow,
  { trusted }: { trusted: boolean },
): Promise<Checked<OutsideEvent>> {
  if (!isRecord(given) || typeof given.type !== "string") return { problem: "event.type: expected a string" };
  const { type, ...fields } = given;
  const { events = {} } = options;
  const schema = Object.hasOwn(events, type) ? events[type] : undefined;
  if (isReservedEventType(type) || (!schema && !trusted)) {
    const known = Object.keys(events).join(", ");
    return {
      problem: `event.type: ${JSON.stringify(type)} cannot be sent. The workflow's events are: ${known || "none"}`,
    };
  }
  let checked: Checked<unknown> = { value: given };
  try {
    if (schema) checked = await check(schema, given, "event");
    // A schema may describe the event with its type or without it.
    const bare = schema && checked.problem !== undefined && (await check(schema, fields, "event"));
    // A strict schema without it also objects to the type, which is no fault of the sender's.
    if (bare && (bare.problem === undefined || checked.problem?.includes(bare.problem))) checked = bare;
  } catch (cause) {
    throw workflowFailure(cause, "The event could not be checked. It was not taken.");
  }
  if (checked.problem !== undefined) return checked;
  return { value: { ...(toJson(checked.value, "event") as JsonObject), type } };
}

/** A thread that waits always has room for an event that its states list, since that may be what moves it on. */
export function assertRoomForEvent(
  { queue, life, machine }: OpenThread,
  event: OutsideEvent,
  maxStateBytes: number,
): void {
  const waiting = queue.filter((queued) => queued.type === "event");
  const bytes = waiting.reduce((sum, queued) => sum + jsonSize(queued.event), 0);
  const isAwaited = life.status === "waiting" && machine.lists(event.type);
  const full =
    bytes + (isAwaited ? 0 : jsonSize(event)) > maxStateBytes && waiting.length > 0
      ? `${bytes} bytes of events (maxStateBytes)`
      : waiting.length >= MAX_WAITING_EVENTS && !isAwaited && `${MAX_WAITING_EVENTS} events`;
  if (full)
    throw new WaystateError("TOO_MANY_REQUESTS", `This thread already has ${full} that it has not taken.`);
}

/**
 * Gives the machine its queued events and its due timers in the order of their times, so that it makes no difference
 * how late either is looked at. A webhook can overtake the response that leads the machine to wait for it, so an
 * event that is not taken stays in the queue.
 */
export function catchUp(open: OpenThread, work: Work, now: number): void {
  offerEvents(open, work, now);
  for (
    let left = open.machine.record.timers.length + MAX_NEW_TIMERS;
    left > 0 && open.machine.fireTimer(now);
    left--
  )
    offerEvents(open, work, now);
}

function offerEvents(open: OpenThread, work: Work, now: number): void {
  const { machine } = open;
  for (let index = 0; index < open.queue.length; index++) {
    const queued = open.queue[index];
    if (queued?.type !== "event") continue;
    if (Math.min(queued.at, now) >= (machine.nextDueAt ?? Infinity)) return;
    if (!machine.send(cloneJson(queued.event), { nested: true })) continue;
    open.queue = open.queue.toSpliced(index, 1);
    work.release({ effects: true });
    index = -1;
  }
}

/**
 * For a machine that has no work left: removes the events that it has had its chance to take, and returns their
 * types. One stays while a timer may lead to a state that takes it, unless the thread waits for a person.
 */
export function dropEvents(open: OpenThread): string[] {
  const { machine, pauses, queue } = open;
  const dropped = queue.filter(
    (queued) =>
      queued.type === "event" &&
      (pauses.open.length > 0 || !machine.mayComeToTake(queued.event.type, queued.at)),
  );
  if (dropped.length > 0) open.queue = queue.filter((queued) => !dropped.includes(queued));
  return eventTypes(dropped);
}
