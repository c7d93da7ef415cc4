import type { Message, UserMessage } from "@ag-ui/core";
import type { JsonObject } from "../json/json.js";
import type { Follower } from "../protocol/follower.js";
import { NO_ID } from "../protocol/normalise-request.js";
import type { RunRequest } from "../protocol/parse-request.js";
import type { Workflow } from "../workflow/workflow.js";
import type { Identity } from "./identity.js";
import {
  answerReceipt,
  byInterruptId,
  readResults,
  readResume,
  type Reply,
  spentRemark,
} from "./intake-answers.js";
import { EDITED, readChanges, receiptsOf, rewrittenReplies } from "./intake-changes.js";
import { readEdit } from "./intake-edit.js";
import { distinct, messageReceipt, sortMessages } from "./intake-messages.js";
import { lastSaid, readRewind, refuseChanges, type Rewind } from "./intake-rewind.js";
import type { OpenThread } from "./open-thread.js";
import { assertRoomForEvent, type OutsideEvent, readEvent } from "./outside-events.js";
import type { Services } from "./services.js";

/** A request, who sent it, and the stream that answers it. */
export interface Visit {
  request: RunRequest;
  identity: Identity;
  follower: Follower;
  cancelOnDisconnect?: boolean;
}

/** What a request brings that its thread has not seen. Reading it changes nothing. */
export interface Intake {
  edit?: JsonObject;
  /** Valid `resume` entries, and then tool results. */
  replies: Reply[];
  /** Whether it repeats an answer that was taken before. */
  resent: boolean;
  event?: OutsideEvent;
  messages: UserMessage[];
  rewindTo?: Rewind;
  /** All of the request's messages, each with an id. */
  history: Message[];
  receipts: string[];
  /** What to tell the client about the parts that were not taken. */
  remarks: ((follower: Follower) => void)[];
}

export function bringsInput({ edit, replies, event, messages }: Intake): boolean {
  return edit !== undefined || event !== undefined || replies.length > 0 || messages.length > 0;
}

/** Without `open` the thread is new, and all of the request's messages are its history. */
export async function readIntake(
  { request, identity }: Visit,
  workflow: Workflow,
  open: OpenThread | undefined,
  { clock, newId }: Services,
): Promise<Intake> {
  const { event } = request.forwardedProps ?? {};
  const resume = byInterruptId(request.resume ?? [], open);
  const notice = (code: string, message: string): void =>
    void intake.remarks.push((follower) => follower.notice(code, message));
  const named = request.messages.map((message) =>
    message.id === NO_ID ? { ...message, id: newId() } : message,
  );
  const history = distinct(named.filter((message) => message.role !== "activity"));
  const intake: Intake = { replies: [], resent: false, messages: [], history, receipts: [], remarks: [] };

  const runReceipt = `run:${request.runId}`;
  const last = lastSaid(request.messages);
  const answered = new Set(
    [...resume.map((entry) => entry.interruptId), ...(last?.role === "tool" ? [last.toolCallId] : [])].map(
      answerReceipt,
    ),
  );
  const asked = open ? receiptsOf(request.messages, workflow) : [];
  const seen = (await open?.thread.received([runReceipt, EDITED, ...asked, ...answered])) ?? new Set();
  const { changes = [], receipts = [] } = open ? await readChanges(request.messages, seen, open) : {};
  if (seen.has(runReceipt)) {
    const hasMessage =
      last?.role === "user" &&
      last.id !== NO_ID &&
      (!seen.has(messageReceipt(last.id)) ||
        changes.some(({ message, outdated }) => message.id === last.id && !outdated));
    const hasAnswer = open?.questions.open.some(({ id, question }) =>
      [id, question.callId ?? id].map(answerReceipt).some((each) => answered.has(each) && !seen.has(each)),
    );
    if (hasMessage || hasAnswer) {
      notice(
        "RUN_REPEATED",
        `This runId has been used, so the new ${hasMessage ? "message" : "answer"} was not taken. Send it with a new runId.`,
      );
    }
    return intake;
  }
  intake.resent = [...answered].some((receipt) => seen.has(receipt));

  const edit = await readEdit(request.state, workflow, open);
  if (edit && "edit" in edit) intake.edit = edit.edit;
  else if (edit) notice(edit.code, edit.message);

  const replies = open && (await readResume(resume, open, identity, clock));
  for (const id of new Set(resume.map((entry) => entry.interruptId))) {
    const reply = replies?.get(id);
    if (!reply) intake.remarks.push((follower) => spentRemark(follower, id));
    else if ("forbidden" in reply) notice("FORBIDDEN", reply.problem);
    else if ("problem" in reply) intake.remarks.push((follower) => follower.reject(id, reply.problem));
    else intake.replies.push(reply);
  }

  if (event !== undefined && event !== null) {
    const read = await readEvent(event, workflow, { trusted: false });
    if (read.problem !== undefined) notice("INVALID_EVENT", read.problem);
    else intake.event = read.value;
    if (open && intake.event) assertRoomForEvent(open.carried);
  }

  if (open) {
    intake.replies.push(...(await readResults(named, intake.edit, open, identity, clock)));
    const { unseen, repeated, strange } = await sortMessages(request.messages, seen, open.thread.transcript);
    intake.messages = distinct(named.filter((_, index) => unseen.has(index)) as UserMessage[]);
    const clientKeepsHistory = workflow.options.transcript === "client";
    readRewind(request, intake, { changes, repeated, clientKeepsHistory });
    const onlyLooks = !bringsInput(intake) && !intake.rewindTo && !intake.resent;
    if (onlyLooks || !clientKeepsHistory)
      refuseChanges(intake, strange, "it has no id, and a reply after it");
    // Such a request is shown the transcript, so reading it costs nothing more.
    if (onlyLooks)
      refuseChanges(
        intake,
        await rewrittenReplies(request.messages, open.thread),
        "only a user message can be edited",
      );
  }
  intake.receipts = [runReceipt, ...receipts, ...receiptsOf(open ? intake.messages : history, workflow)];
  return intake;
}
