import { describesType } from "@waystate/core/extend";
import { type Fault, fault } from "../failure.js";
import { peopleFor } from "../moves/answer-moves.js";
import { eventsOf } from "../moves/owner-moves.js";
import type { Stage, Thread } from "../stage/stage.js";
import { isShutOut } from "./shut-out.js";
import { placeOf } from "./unhandled.js";

/** Only the machine's own actors and timers, and the engine, send these. */
const FROM_INSIDE = /^(xstate\.|waystate\.|effect\.orphaned$|user\.state$|$)/;

/** The fault, if nothing can ever move this thread. It `dependsOnData` if another result might have. */
export function stuck(stage: Stage, thread: Thread): (Fault & { dependsOnData: boolean }) | undefined {
  const { status, isLive, dueAt, hasPlainActors, children, pauses, machines, key } = thread;
  if (status !== "waiting" || isLive) return undefined;
  const listed = machines.flatMap((machine) => machine.listed);
  const awaited = listed.filter((type) => !FROM_INSIDE.test(type));
  const sent = ["user.message", ...Object.keys(eventsOf(stage, thread))];
  if (pauses.length === 0)
    for (const type of awaited.filter((each) => !sent.some((other) => describesType([each], other))))
      stage.venue.notes.add(
        `"${key.workflow}" waits for the event "${type}", which was never sent, since it has no schema in "events".`,
      );

  const { editable } = stage.engine.workflow(key.workflow).options;
  const heedsEdits =
    editable !== undefined && (awaited.length > 0 || listed.includes("") || listed.includes("user.state"));
  if (dueAt !== undefined || hasPlainActors || children.length > 0 || heedsEdits) return undefined;
  if (pauses.some((pause) => pause.escalates || peopleFor(pause, thread, stage.owner).length > 0))
    return undefined;
  const isHeard = (type: string): boolean =>
    machines.some((machine) => machine.listed.includes(type) && !isShutOut(machine, type));
  if (awaited.some(isHeard)) return undefined;
  const [unanswerable] = pauses;
  const why = unanswerable
    ? `Nobody is left who may answer "${unanswerable.name}".`
    : awaited.length > 0
      ? `Its guards keep out every "${[...new Set(awaited)].join('" and "')}", and nothing else can change its context. The search cannot see whether a guard that reads the context also reads something outside the machine. If one does, send that in the event.`
      : "It has not finished, and has no timer, question, work or event to wait for. If it ends here, make that state final.";
  return {
    ...fault("stuck", `A thread of ${placeOf(thread)} can never move again. ${why}`),
    dependsOnData:
      !unanswerable &&
      (awaited.length > 0 || listed.some((type) => type === "" || type.startsWith("xstate.done.actor."))),
  };
}
