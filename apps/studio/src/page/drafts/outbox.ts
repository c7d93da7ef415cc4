import type { Api } from "@waystate/client";
import { codeOf } from "../parts/failures.js";
import { readDraft, writeDraft } from "./storage.js";

/** A message that has been sent, and of which the server has not yet shown a sign. */
interface Posted {
  threadId: string;
  messageId: string | undefined;
  text: string;
}

// `place` is where it was written: a thread, or a workflow's page for a new one.

export function postedAt(place: string): Posted[] {
  return (readDraft(`outbox:${place}`) as Posted[] | undefined) ?? [];
}

export function notePosted(place: string, message: Posted): void {
  writeDraft(`outbox:${place}`, [...postedAt(place), message]);
}

export function forgetPosted(place: string, isDone: (message: Posted) => boolean): void {
  const posted = postedAt(place);
  const rest = posted.filter((message) => !isDone(message));
  if (rest.length < posted.length) writeDraft(`outbox:${place}`, rest.length > 0 ? rest : undefined);
}

/** The messages that are not in their thread. */
export async function lostAmong(api: Api, workflow: string, posted: Posted[]): Promise<Posted[]> {
  const lost: Posted[] = [];
  for (const message of posted) {
    const thread = await api.threads.get({ workflow, threadId: message.threadId }).catch((error: unknown) => {
      if (codeOf(error) !== "NOT_FOUND") throw error;
    });
    if (!thread?.messages.some(({ id }) => id === message.messageId)) lost.push(message);
  }
  return lost;
}
