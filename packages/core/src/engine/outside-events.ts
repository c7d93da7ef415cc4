import type { EventObject } from "xstate";
import { WaystateError } from "../errors/waystate-error.js";
import { toJson } from "../json/json-copier.js";
import { cloneJson, isRecord, type JsonObject } from "../json/json.js";
import { check, type Checked } from "../schema/schema.js";
import { isReservedEventType } from "../workflow/events.js";
import type { Workflow } from "../workflow/workflow.js";
import type { Crew } from "./crew.js";

export type OutsideEvent = JsonObject & EventObject;

const MAX_WAITING_EVENTS = 1000;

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
  // A schema may describe the event with its type or without it.
  let checked: Checked<unknown> = schema ? await check(schema, given, "event") : { value: given };
  if (schema && checked.problem !== undefined) {
    const bare = await check(schema, fields, "event");
    if (bare.problem === undefined) checked = bare;
  }
  if (checked.problem !== undefined) return checked;
  return { value: { ...(toJson(checked.value, "event") as JsonObject), type } };
}

/** Stores an event, and offers it to the machine. */
export function deliverEvent(event: OutsideEvent, crew: Crew): void {
  const { carried, thread } = crew;
  carried.events = [...carried.events, event];
  thread.journal.marks.push("event");
  offerEvents(crew);
}

export function assertRoomForEvent({ events }: Crew["carried"]): void {
  if (events.length < MAX_WAITING_EVENTS) return;
  throw new WaystateError(
    "TOO_MANY_REQUESTS",
    `This thread already has ${MAX_WAITING_EVENTS} events that it has not taken.`,
  );
}

/**
 * Offers the stored events in order. A webhook can overtake the response that leads the machine to wait
 * for it, so one that is not taken stays until the thread comes to rest.
 */
export function offerEvents({ carried, stage, work }: Crew): void {
  for (let index = 0; index < carried.events.length; index++) {
    const event = carried.events[index];
    if (!event || !stage.send(cloneJson(event), { nested: true })) continue;
    carried.events = carried.events.toSpliced(index, 1);
    work.release({ effects: true });
    index = -1;
  }
}

/** At rest, the machine has had its chance. It ignores these events, as XState would. */
export function dropEvents({ carried, narrator, thread, services }: Crew): void {
  for (const { type } of carried.events) {
    narrator.notice(
      "EVENT_IGNORED",
      `The workflow does not take ${JSON.stringify(type)} in its current state.`,
    );
    services.logger.warn(
      { workflow: thread.key.workflow, threadId: thread.key.threadId, event: type },
      "An event was ignored",
    );
  }
  if (carried.events.length > 0) carried.events = [];
}
