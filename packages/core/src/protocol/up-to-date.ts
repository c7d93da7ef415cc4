import { type Event, EventType, type Message } from "@ag-ui/core";
import { isRecord } from "../base/index.js";
import { shownMessages, type Transcript } from "../thread/index.js";
import { sameContent } from "./message-content.js";
import type { RunRequest } from "./parse-request.js";

// A run of a long conversation closes without MESSAGES_SNAPSHOT for a client that can be shown to hold just what that
// would give it. Any doubt is settled by sending it.

/** A conversation of fewer messages always closes with the snapshot. */
export const LONG_CONVERSATION = 200;

/** Follows the last of a run's messages. A client whose state has it has had every message up to the end of that run. */
export const SYNCED: Event = {
  type: EventType.STATE_DELTA,
  delta: [{ op: "add", path: "/$machine/synced", value: true }],
};

/** The `$machine` that a client has sent back. */
export function machineIn({ state }: RunRequest): Record<string, unknown> | undefined {
  return isRecord(state) && isRecord(state.$machine) ? state.$machine : undefined;
}

/** Whether the client that started a run held all that came before it, and has sent all of the input that it took. */
export async function wasUpToDate(
  request: RunRequest,
  transcript: Transcript,
  runBefore: string | undefined,
): Promise<boolean> {
  // A client from before 1.0 builds other messages from the same events.
  if (request.protocolVersion === undefined || transcript.clientHistory) return false;
  const machine = machineIn(request);
  const isSynced = machine?.synced === true && machine.runId === runBefore;
  const added = await transcript.read({ from: transcript.start });
  const theirs = request.messages.filter(isSaid);
  const taken = shownMessages(added.filter(({ sent }) => sent));
  if (areSame(theirs, taken)) return isSynced;

  const history = await transcript.history();
  const said = history.filter(isSaid);
  // A client sends no activities back, and what lies too far back cannot be compared.
  if (!isSynced && (said.length < history.length || transcript.horizon > 0)) return false;
  const compared = transcript.horizon > 0 ? theirs.slice(-said.length) : theirs;
  if (areSame(compared, said)) return true;
  if (!isSynced || compared.length !== said.length) return false;
  // The official client keeps its own order through a snapshot, so another would not help.
  const byId = new Map(compared.map((message) => [message.id, message]));
  return said.every((message) => isSame(byId.get(message.id), message));
}

/** Whether a client that has built `streamed` from a run's events has what that run has added to `transcript`. */
export async function wasStreamedExactly(streamed: Message[], transcript: Transcript): Promise<boolean> {
  if (transcript.isRewritten) return false;
  const added = await transcript.read({ from: transcript.start });
  const stored = added.filter(({ hidden, sent }) => !hidden && !sent).map(({ message }) => message);
  return areSame(streamed, stored);
}

function isSaid({ role }: Message): boolean {
  return role !== "activity";
}

function areSame(theirs: Message[], ours: Message[]): boolean {
  return theirs.length === ours.length && ours.every((message, at) => isSame(theirs[at], message));
}

function isSame(theirs: Message | undefined, ours: Message): boolean {
  if (theirs?.id !== ours.id || theirs.role !== ours.role) return false;
  // Every change of an activity is sent as it is made.
  if (theirs.role === "activity" || ours.role === "activity") return true;
  return sameContent(theirs.content ?? "", ours.content ?? "") && detailOf(theirs) === detailOf(ours);
}

function detailOf(message: Message): string | undefined {
  if (message.role === "tool") return message.error;
  const calls = message.role === "assistant" ? message.toolCalls : undefined;
  return calls?.length
    ? JSON.stringify(calls.map(({ id, function: call }) => [id, call.name, call.arguments]))
    : undefined;
}
