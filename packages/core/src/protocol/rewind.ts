import type { Message, UserMessage } from "@ag-ui/core";
import type { Permit } from "../access/index.js";
import { isRecord, type JsonObject } from "../base/index.js";
import { type Entry, rewound } from "../contracts/index.js";
import type { Services } from "../dispatch/index.js";
import {
  hasStopped,
  marksOf,
  MAX_READ_BYTES,
  messageReceipt,
  openAnew,
  OpenThread,
  restAfter,
  revisionBefore,
  Thread,
} from "../thread/index.js";
import { pickFields, sharedStateOf } from "../workflow/index.js";
import { editReceipts } from "./read-changes.js";
import { type Caller, isOutright, type RequestReading } from "./request-reading.js";

const CROSSED = {
  effect: "an effect",
  spent: "the use of a yes",
  yes: "an answer",
  answer: "an answer",
  event: "an outside event",
  fork: "the start of this fork",
};

const TOO_FAR = `it has no such user message in its last ${MAX_READ_BYTES} bytes of messages. Fork at an earlier revision instead`;
const NAME_IT = "To go back all the same, name it in forwardedProps.rewindTo";

function refuse(reading: RequestReading, reason: string): undefined {
  const { rewindTo, messages } = reading;
  const dropped = isOutright(rewindTo) && messages.length > 0;
  const text =
    `The thread was not rewound to ${rewindTo?.edited ? "edit " : ""}message ${JSON.stringify(rewindTo?.messageId)}: ${reason}.` +
    (dropped ? " The request's new messages were not taken." : "");
  reading.notices.push((stream) => stream.notice("REWIND_REFUSED", text));
  if (!isOutright(rewindTo)) return undefined;
  // They were meant to replace what the thread has, and must not follow it.
  const unsent = new Set(messages.map(({ id }) => messageReceipt(id)));
  const receipts = reading.receipts.filter((receipt) => !unsent.has(receipt));
  return void Object.assign(reading, { messages: [], edit: undefined, receipts });
}

/** For a request that joins a run. History that ends where the run began gets its answer from that run. */
export function refuseWhileLive(reading: RequestReading, history: Message[]): void {
  const { rewindTo } = reading;
  if (rewindTo && (isOutright(rewindTo) || history.at(-1)?.id !== rewindTo.messageId))
    refuse(reading, "a run is under way");
}

/** Whether the state that a client sends back shows that it has missed the thread's last run, if it says. */
function isBehind(state: unknown, { machine }: OpenThread): boolean | undefined {
  const theirs = isRecord(state) && isRecord(state.$machine) ? state.$machine.runId : undefined;
  return theirs === undefined ? undefined : theirs !== (machine.view.state.$machine as JsonObject).runId;
}

/**
 * Whether history that ends at a message, which `revision` added, asks for its reply to be replaced. It may
 * also be all that a client has, or ask for a run to go on.
 */
async function asksAgain(
  current: OpenThread,
  reading: RequestReading,
  { revision, later, behind }: { revision: number; later: Entry[]; behind?: boolean },
  { store }: Services,
): Promise<boolean | undefined> {
  const {
    thread: { key },
    life,
  } = current;
  const stopped = hasStopped(life);
  if (later.some(({ message }) => message.role === "user"))
    return refuse(reading, `later turns would be lost. ${NAME_IT}`);
  const reply = later.find(({ hidden }) => !hidden)?.revision;
  // After a failure or a Stop, asking again continues from where the run ended.
  if (stopped) reading.resent = true;
  if (reply === undefined) {
    // The client has dropped nothing. Unless the thread has ended, its answer is still to come.
    return life.status === "finished" ? refuse(reading, `it has no reply to replace. ${NAME_IT}`) : false;
  }
  const rested = await restAfter(store, key, revision);
  if ("asleep" in life) return refuse(reading, `that would cross ${CROSSED.fork}, which cannot be undone`);
  if (stopped || life.status === "running")
    return rested === Infinity
      ? false
      : refuse(reading, "it has unfinished work from after the reply, and goes on with that");
  // What a timer or an approver set off later is no reply. A client has missed it, unless it shows otherwise.
  if (reply > rested)
    return behind !== false
      ? false
      : refuse(reading, `what followed it came later, and is not its reply. ${NAME_IT}`);
  if (reading.rewindTo?.by === "repeat")
    return refuse(
      reading,
      "a message with no id that repeats it counts as a retry. Send it with this id to regenerate, or with a new one to say it again",
    );
  return true;
}

/**
 * Takes a thread back to just before one of its user messages, to answer that message again, or the
 * request's new message in its place. When it cannot, it adds the reason to `reading` and returns nothing.
 */
export async function rewind(
  current: OpenThread,
  reading: RequestReading,
  { request }: Caller,
  permit: Permit,
  services: Services,
): Promise<{ open: OpenThread; reading: RequestReading } | undefined> {
  const { workflow, thread, machine, owner } = current;
  const { messageId, by, edited } = reading.rewindTo ?? {};
  const entries = await thread.transcript.read();
  const { horizon, attachments } = thread.transcript;
  const index = entries.findIndex(({ message }) => message.id === messageId && message.role === "user");
  const target = entries[index];
  if (!target?.revision)
    return refuse(
      reading,
      horizon > 0 ? TOO_FAR : "it has no such user message, or an earlier rewind has removed it",
    );
  const { revision } = target;
  const later = entries.slice(index + 1);
  const behind = isBehind(request.state, current);
  if (
    !isOutright(reading.rewindTo) &&
    !(await asksAgain(current, reading, { revision, later, behind }, services))
  )
    return undefined;
  if (by === "edit" && behind && later.some(({ message }) => message.role === "user"))
    return refuse(reading, `later turns would be lost, and this client has not seen them all. ${NAME_IT}`);
  const refusal = await permit.refusal("rewind");
  if (refusal !== undefined) return refuse(reading, `it is not allowed. ${refusal.replace(/\.$/, "")}`);
  const { value: crossed } = await marksOf(services.store, thread.key, revision - 1).next();
  if (crossed) return refuse(reading, `that would cross ${CROSSED[crossed.mark]}, which cannot be undone`);

  const before = await revisionBefore(services.store, thread.key, revision);
  const past = before > 0 ? (await Thread.load(services, thread.key, before)).stored : undefined;
  const original = target.message as UserMessage;
  const from = past?.messages ?? 0;
  if (from < horizon && entries[0]?.revision === revision) return refuse(reading, TOO_FAR);
  const [again = original, ...rest] = edited ? [edited, ...reading.messages] : reading.messages;
  const [first = again] = await attachments.putBack([again]);
  const edit = {
    ...pickFields(machine.view.state, sharedStateOf(workflow).editable.fields),
    ...reading.edit,
  } as JsonObject;
  const { threadId, runId, forwardedProps } = request;
  const run = { identity: owner, threadId, runId, forwardedProps };
  const open = past
    ? new OpenThread(services, workflow, thread, past)
    : await openAnew(services, workflow, thread, { run, message: first, seed: edit });

  open.learnt = rewound(open.learnt, from);
  thread.journal.rewoundTo = before;
  thread.transcript.dropFrom(from);
  for (const { message, position, sent } of entries.slice(0, index)) {
    if (position >= from && sent) thread.transcript.append({ message, sent });
  }
  if (!past) thread.transcript.append({ message: first, sent: true });
  const messages = past ? [first, ...rest] : rest;
  // An interrupt that the rewind closes needs no cancelling.
  const replies = reading.replies.filter(
    ({ id, answer }) => answer.status !== "cancelled" || open.pauses.find(id),
  );
  const receipts = [...reading.receipts, ...(edited ? editReceipts(original, edited) : [])];
  return {
    open,
    reading: {
      ...reading,
      messages,
      replies,
      receipts,
      edit: past && Object.keys(edit).length > 0 ? edit : undefined,
    },
  };
}
