import type { Interrupt } from "@ag-ui/core";
import type { ErrorCode, Json } from "../base/index.js";
import {
  admitsRequester,
  audienceOf,
  type Ballot,
  type Commit,
  type Question,
  type ThreadKey,
} from "../contracts/index.js";
import type { Checkpoint } from "./checkpoint.js";
import { ends, outputOf } from "./ending.js";
import { interruptOf } from "./interrupts.js";
import type { CommitLog } from "./journal.js";
import type { Linking } from "./link.js";
import { isFrontendCall, type OpenPause } from "./pauses.js";
import { toStored } from "./stored-json.js";
import type { ThreadServices } from "./thread-services.js";

/** An open interrupt as it is stored for the inbox. */
export interface StoredInterrupt extends Ballot, Pick<Question, "askedAt" | "deadline" | "reminders"> {
  interrupt: Interrupt;
}

export function storedInterrupt(pause: OpenPause, reader?: { forOwner: boolean }): StoredInterrupt {
  const { approvers, votes, also, excluded, escalation, delegations, askedAt, deadline, reminders } =
    pause.question;
  const ballot = { approvers, votes, also, excluded, escalation, delegations };
  return { interrupt: interruptOf(pause, reader), ...ballot, askedAt, deadline, reminders };
}

export type Notification =
  | ({ type: "links" } & Linking)
  | { type: "interrupt"; id: string; reminder?: number }
  | { type: "held"; key: ThreadKey; code?: ErrorCode; message?: string }
  | { type: "completed"; key: ThreadKey; output?: Json }
  | { type: "failed"; key: ThreadKey; code: ErrorCode; message: string };

/** The changes to the inbox that a commit of `next` makes, and the hooks that it calls for. */
export function notificationsOf(
  { key, checkpoint: last }: { key: ThreadKey; checkpoint: Checkpoint | undefined },
  next: Checkpoint,
  { pauses, log, linking }: { pauses: OpenPause[]; log: CommitLog; linking: Linking | undefined },
  hooks: ThreadServices["hooks"],
): Pick<Commit, "openInterrupts" | "closeInterrupts" | "inboxes" | "notifications"> {
  const [before, after] = [answerable(last), answerable(next)];
  const changed = pauses.filter(
    ({ id, question }) => after[id] !== before[id] && after[id] && !isFrontendCall(question),
  );
  function callFor({ id, question }: OpenPause): Notification | [] {
    const known = before[id];
    if (!known) return { type: "interrupt", id };
    if (question.reminders !== known.reminders)
      return { type: "interrupt", id, reminder: question.reminders };
    const told = audienceOf(known, key);
    const hasNewAudience =
      audienceOf(question, key).some((label) => !told.includes(label)) ||
      (question.escalation?.length ?? 0) > (known.escalation?.length ?? 0) ||
      question.delegations?.some(
        ({ from, to }) => !known.delegations?.some((seat) => seat.from === from && seat.to === to),
      );
    return hasNewAudience ? { type: "interrupt", id } : [];
  }
  const notifications = hooks.onInterrupt ? changed.flatMap(callFor) : [];
  if (hooks.onHeld && next.life.status === "held" && next.life !== last?.life)
    notifications.push({ type: "held", key, code: next.life.error.code, message: next.life.error.message });
  if (next.life.status === "finished" && ends(last, next, log)) {
    const { error } = next.life;
    if (error && hooks.onFailed)
      notifications.push({ type: "failed", key, code: error.code, message: error.message });
    if (!error && hooks.onCompleted) notifications.push({ type: "completed", key, output: outputOf(next) });
  }
  if (linking) notifications.push({ type: "links", ...linking });
  const closeInterrupts = Object.keys(before).filter((id) => !after[id]);
  const touched = [...closeInterrupts, ...changed.map(({ id }) => id)];
  return {
    notifications: notifications.map(toStored),
    inboxes: inboxesOf(
      touched.flatMap((id) => [before[id] ?? [], after[id] ?? []].flat()),
      key,
    ),
    closeInterrupts,
    openInterrupts: changed.map((pause) => {
      const stored = storedInterrupt(pause);
      // A request may name a role that its own requester has, whose inbox would have to pass over it.
      const notFor = admitsRequester(stored) ? undefined : key.user;
      return {
        id: pause.id,
        json: toStored(stored),
        audience: audienceOf(stored, key),
        notFor,
        deadline: stored.deadline,
      };
    }),
  };
}

/** The audiences whose inboxes may show any of these questions. */
export function inboxesOf(questions: Question[], key: ThreadKey): string[] | undefined {
  const asked = questions.filter((question) => !isFrontendCall(question));
  return asked.length > 0 ? [...new Set(asked.flatMap((question) => audienceOf(question, key)))] : undefined;
}

/** Nobody can answer for a held thread until an operator has released it, or for a child while its parent is cancelled. */
function answerable(checkpoint: Checkpoint | undefined): Checkpoint["questions"] {
  const isSuspended = checkpoint?.parent !== undefined && "asleep" in checkpoint.life;
  return checkpoint && checkpoint.life.status !== "held" && !isSuspended ? checkpoint.questions : {};
}
