import type { UserMessage } from "@ag-ui/core";
import type { JsonObject } from "../json/json.js";
import { marksOf, restAfter } from "../threads/history.js";
import { pickFields } from "../workflow/editable.js";
import { sharedStateOf } from "../workflow/shared-state.js";
import type { Intake, Visit } from "./intake.js";
import { openAnew } from "./open-anew.js";
import { type OpenThread, openThread } from "./open-thread.js";
import type { Services } from "./services.js";
import { Thread } from "./thread.js";

const CROSSED = {
  effect: "an effect",
  spent: "an effect",
  yes: "an answer",
  answer: "an answer",
  event: "an outside event",
  fork: "the start of this fork",
};

/**
 * Takes a thread back to just before one of its user messages, to answer that message again, or the
 * request's new message in its place. When it cannot, it adds the reason to `intake` and returns nothing.
 */
export async function rewind(
  current: OpenThread,
  intake: Intake,
  { request }: Visit,
  services: Services,
): Promise<{ open: OpenThread; intake: Intake } | undefined> {
  const { workflow, thread, stage, owner } = current;
  const { messageId, explicit } = intake.rewindTo ?? {};
  const refuse = (reason: string): undefined => {
    intake.remarks.push((follower) =>
      follower.notice("REWIND_REFUSED", `The thread was not rewound: ${reason}.`),
    );
    // They were meant to replace an earlier message, and must not follow it.
    if (explicit) Object.assign(intake, { messages: [], edit: undefined });
    return undefined;
  };

  const entries = await thread.transcript.read();
  const index = entries.findIndex(({ message }) => message.id === messageId && message.role === "user");
  const target = entries[index];
  if (!target?.revision)
    return explicit ? refuse(`it has no user message ${JSON.stringify(messageId)}`) : undefined;
  if (!explicit) {
    const later = entries.slice(index + 1);
    if (later.some(({ message }) => message.role === "user")) return undefined;
    // After a failure or a Stop, asking again continues from where the run ended.
    if (thread.stored.stall) return void (intake.resent = true);
    const reply = later.find(({ hidden }) => !hidden)?.revision;
    if (thread.stored.status === "running" || reply === undefined) return undefined;
    // What a timer or an approver set off later is no reply. The client has not dropped it, but missed it.
    if (reply > (await restAfter(services.store, thread.key, target.revision))) return undefined;
  }
  const [crossed] = await marksOf(services.store, thread.key, target.revision - 1);
  if (crossed) return refuse(`that would cross ${CROSSED[crossed.mark]}, which cannot be undone`);

  const past =
    target.revision > 1 ? (await Thread.load(services, thread.key, target.revision - 1)).stored : undefined;
  const [first, ...rest] = intake.messages.length > 0 ? intake.messages : [target.message as UserMessage];
  const from = past?.messages ?? 0;
  const edit = {
    ...pickFields(stage.view.state, sharedStateOf(workflow).editable.fields),
    ...intake.edit,
  } as JsonObject;
  const open = past
    ? openThread(services, workflow, thread, past)
    : await openAnew(services, workflow, thread, { request, identity: owner, message: first, seed: edit });

  thread.transcript.dropFrom(from);
  for (const { message, position, sent } of entries.slice(0, index)) {
    if (position >= from && sent) thread.transcript.append({ message, sent });
  }
  if (!past && first) thread.transcript.append({ message: first, sent: true });
  const messages = past && first ? [first, ...rest] : rest;
  return {
    open,
    intake: { ...intake, messages, edit: past && Object.keys(edit).length > 0 ? edit : undefined },
  };
}
