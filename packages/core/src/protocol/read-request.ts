import type { UserMessage } from "@ag-ui/core";
import type { Permit } from "../access/index.js";
import { MAX_ITEMS, tooLarge } from "../base/index.js";
import type { Services } from "../dispatch/index.js";
import { assertRoomForEvent, closedNotice, readEvent } from "../run/index.js";
import { answerReceipt, messageReceipt, type OpenThread, runReceipt } from "../thread/index.js";
import type { Workflow } from "../workflow/index.js";
import { NO_ID } from "./normalise-request.js";
import { byInterruptId, readResults, readResume } from "./read-answers.js";
import { countKnown, EDITED, readChanges, receiptsOf, rewrittenReplies } from "./read-changes.js";
import { readEdit } from "./read-edit.js";
import { distinct, sortMessages } from "./read-messages.js";
import { lastSaid, readRewind, refuseChanges } from "./read-rewind.js";
import { bringsInput, type Caller, type RequestReading } from "./request-reading.js";

/** Without `open` the thread is new, and all of the request's messages are its history. */
export async function readRequest(
  { request }: Caller,
  permit: Permit,
  workflow: Workflow,
  open: OpenThread | undefined,
  services: Services,
): Promise<RequestReading> {
  const { event } = request.forwardedProps ?? {};
  const resume = byInterruptId(request.resume ?? [], open);
  const notice = (code: string, message: string, interruptId?: string): void =>
    void reading.notices.push((stream) => stream.notice(code, message, interruptId));
  const named = request.messages.map((message) =>
    message.id === NO_ID ? { ...message, id: services.newId() } : message,
  );
  const clientKeepsHistory = workflow.options.transcript === "client";
  const history =
    open && !clientKeepsHistory ? [] : distinct(named.filter(({ role }) => role !== "activity"));
  const reading: RequestReading = {
    replies: [],
    resent: false,
    messages: [],
    history,
    receipts: [],
    notices: [],
  };

  const thisRun = runReceipt(request.runId);
  const last = lastSaid(request.messages);
  const answered = new Set(
    [...resume.map((entry) => entry.interruptId), ...(last?.role === "tool" ? [last.toolCallId] : [])].map(
      answerReceipt,
    ),
  );
  const known = open ? await countKnown(request.messages, open) : 0;
  const asked = open ? receiptsOf(request.messages.slice(known), workflow) : [];
  const seen = (await open?.thread.received([thisRun, EDITED, ...asked, ...answered])) ?? new Set();
  const { changes = [], receipts = [] } = open
    ? await readChanges(request.messages, { known, seen }, open)
    : {};
  if (seen.has(thisRun)) {
    const hasMessage =
      last?.role === "user" &&
      last.id !== NO_ID &&
      (!seen.has(messageReceipt(last.id)) ||
        changes.some(({ message, outdated }) => message.id === last.id && !outdated));
    const hasAnswer = open?.pauses.open.some(({ id, question }) =>
      [id, question.callId ?? id].map(answerReceipt).some((each) => answered.has(each) && !seen.has(each)),
    );
    if (hasMessage || hasAnswer) {
      notice(
        "RUN_REPEATED",
        `This runId has been used, so the new ${hasMessage ? "message" : "answer"} was not taken. Send it with a new runId.`,
      );
    }
    return reading;
  }
  reading.resent = [...answered].some((receipt) => seen.has(receipt));

  const edit = await readEdit(request.state, workflow, open, services);
  if (edit && "edit" in edit) reading.edit = edit.edit;
  else if (edit) notice(edit.code, edit.message);

  const replies = open && (await readResume(resume, open, permit, services));
  for (const id of new Set(resume.map((entry) => entry.interruptId))) {
    const reply = replies?.get(id);
    if (!reply) notice(closedNotice(id).code, closedNotice(id).message, id);
    else if ("forbidden" in reply) notice("FORBIDDEN", reply.problem, id);
    else if ("problem" in reply) reading.notices.push((stream) => stream.reject(id, reply.problem));
    else reading.replies.push(reply);
  }

  if (event !== undefined && event !== null) {
    const read = await readEvent(event, workflow, { trusted: false });
    if (read.problem !== undefined) notice("INVALID_EVENT", read.problem);
    else reading.event = read.value;
    if (open && reading.event) assertRoomForEvent(open, reading.event, services.maxStateBytes);
  }

  if (open) {
    reading.replies.push(...(await readResults(named, reading.edit, open, permit, services)));
    const { unseen, repeated, strange } = await sortMessages(
      request.messages,
      { known, seen },
      open.thread.transcript,
    );
    reading.messages = distinct(Array.from(unseen, (index) => named[index]) as UserMessage[]);
    if (reading.messages.length > MAX_ITEMS)
      throw tooLarge(`messages: over the limit of ${MAX_ITEMS} user messages that are new to the thread.`);
    readRewind(request, reading, { changes, repeated, clientKeepsHistory });
    const onlyLooks = !bringsInput(reading) && !reading.rewindTo && !reading.resent;
    if (onlyLooks || !clientKeepsHistory)
      refuseChanges(reading, strange, "it has no id, and a reply after it");
    // Such a request is shown the transcript, so reading it costs nothing more.
    if (onlyLooks)
      refuseChanges(
        reading,
        await rewrittenReplies(request.messages, open.thread),
        "only a user message can be edited",
      );
  }
  reading.receipts = [thisRun, ...receipts, ...receiptsOf(open ? reading.messages : history, workflow)];
  return reading;
}
