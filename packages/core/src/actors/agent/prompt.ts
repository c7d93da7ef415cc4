import type { ContentPart } from "@ag-ui/core";
import { ContentPartSchema } from "@ag-ui/core/schemas";
import { cloneJson, isRecord, unlessAborted } from "../../base/index.js";
import {
  type Conversation,
  type Entry,
  FILLERS,
  historyNotice,
  type Model,
  type ModelMessage,
  NO_ROOM_NOTICE,
  type Prompt,
  withinRoom,
  type WorkContext,
} from "../../contracts/index.js";
import type { AgentInput, HistoryOptions, PromptOptions } from "./agent-options.js";
import { modelView } from "./model-view.js";

const NOTE = "waystate.note";

/** An agent input that reads the transcript, with other agents' replies under their names, and then `note`. */
export function fromTranscript(note = ""): object {
  return { [NOTE]: note };
}

/** The note of an input that `fromTranscript` made. */
export function noteOf(input: unknown): string | undefined {
  return isRecord(input) && typeof input[NOTE] === "string" ? input[NOTE] : undefined;
}

/** Where an agent stands in the conversation. */
interface Place {
  input?: AgentInput;
  /** The length of the transcript at its first turn. */
  since: number;
}

/** What an agent would have its model read in one turn. */
export async function turnPrompt(
  options: PromptOptions,
  place: Place,
  context: WorkContext,
): Promise<Omit<Prompt, "tools">> {
  const { history } = options;
  const conversation = context.conversation();
  const { entries, horizon } = await turnEntries(history, place, conversation);
  const asked = entries.findLast(({ message }) => message.role === "user" && message.id !== "note");
  return {
    instructions: await turnInstructions(options, place.input, context),
    messagesFor: (model) => modelView(entries, model),
    essential: new Set(["note", asked?.message.id ?? ""]),
    history,
    transcript: {
      horizon,
      positionOf: (id) => entries.findLast(({ message }) => message.id === id)?.position,
      withAttachments: (messages) => conversation.withAttachments(messages),
    },
  };
}

/** The messages of one turn, for a participant that is not a model. */
export async function turnMessages(
  { model, history }: { model: Pick<Model, "provider" | "name">; history?: HistoryOptions },
  place: Place,
  conversation: Conversation,
): Promise<ModelMessage[]> {
  const { entries, horizon } = await turnEntries(history, place, conversation);
  const { messages, lastCrowded } = withinRoom(modelView(entries, model));
  for (const notice of [horizon > 0 && historyNotice("left out"), lastCrowded && NO_ROOM_NOTICE])
    if (notice) conversation.notice(notice.code, notice.message);
  return cloneJson(await conversation.withAttachments(messages));
}

/** The system prompt of one turn. */
async function turnInstructions(
  { instructions = "", showState = false }: Omit<PromptOptions, "model">,
  input: AgentInput,
  { run, conversation, readState, signal }: WorkContext,
): Promise<string> {
  const sections = [
    typeof instructions === "string"
      ? instructions
      : await unlessAborted(instructions({ ...run, input, state: readState() }), signal()),
  ];
  const { context } = conversation();
  if (context.length > 0) {
    const lines = context.map(({ description, value }) => `${description}: ${value}`);
    sections.push(`Context from the user's application:\n${lines.join("\n")}`);
  }
  if (showState) {
    const fields = Object.entries(readState()).filter(
      ([field]) => showState === true || showState.includes(field),
    );
    sections.push(
      `The current state, which the user sees too:\n${JSON.stringify(Object.fromEntries(fields))}`,
    );
  }
  return sections.filter(Boolean).join("\n\n");
}

/**
 * What one turn reads: the agent's input or else the transcript, then its own turns so far.
 * What other agents have said `since` it began is left out, so parallel agents do not race.
 * A `horizon` above 0 says that it would also have read what lies before that position.
 */
async function turnEntries(
  history: HistoryOptions | undefined,
  { input, since }: Place,
  conversation: Conversation,
): Promise<{ entries: Entry[]; horizon: number }> {
  const { agent, length } = conversation;
  const isOwn = (entry: Entry): boolean => entry.agent?.id === agent.id;
  const put = (id: string, content: string | ContentPart[]): Entry => ({
    position: since,
    message: { id, role: "user", content },
  });
  const note = noteOf(input);
  const readsUser = input === undefined || note !== undefined;
  await conversation.withdrawFragment({ readsUser });
  if (!readsUser) {
    const own = since === length ? [] : (await conversation.read({ from: since })).filter(isOwn);
    return {
      entries: [put("input", inputContent(input)), ...own],
      horizon: horizonPast(since, conversation),
    };
  }

  const { earlier, rest, horizon } = await readAround(since, history ?? {}, conversation);
  conversation.answers(length);
  const later = rest.filter((entry) => entry.message.role === "user" || isOwn(entry));
  if (note === undefined) return { entries: earlier.concat(later), horizon };
  const content = note || (earlier.at(-1)?.message.role === "user" ? "" : FILLERS.yourTurn);
  const cue = content ? [put("note", content)] : [];
  return { entries: [...earlier.map((entry) => attributed(entry, agent.name)), ...cue, ...later], horizon };
}

function horizonPast(position: number, conversation: Conversation): number {
  const horizon = conversation.horizon();
  return horizon > position ? horizon : 0;
}

function inputContent(input: NonNullable<AgentInput>): string | ContentPart[] {
  // Some providers refuse a blank message, so blank text is quoted.
  if (typeof input === "string" && input.trim()) return input;
  return Array.isArray(input) && input.length > 0 && input.every(isContentPart)
    ? input
    : JSON.stringify(input);
}

/** Data that only looks like a part, and has fields that a part would lose, is not one. */
function isContentPart(item: unknown): item is ContentPart {
  const fields = ["type", "id", "metadata", "text", "source"];
  return (
    ContentPartSchema.safeParse(item).success &&
    Object.keys(item as object).every((key) => fields.includes(key))
  );
}

/** The agent's view of what came before `since`, and all that it may read from there on. */
async function readAround(
  since: number,
  history: HistoryOptions,
  conversation: Conversation,
): Promise<{ earlier: Entry[]; rest: Entry[]; horizon: number }> {
  const { last = Infinity } = history;
  // What the agent does not see must not use up its window, so the window widens until it is full.
  for (let reach = last; ; reach *= 4) {
    const entries = await conversation.read({ from: Math.max(since - reach, 0) });
    const seen = entries.filter(
      (entry) =>
        entry.position < since &&
        entry.message.role !== "activity" &&
        includes(history, entry, conversation.agent.name),
    );
    const horizon = horizonPast(Math.max(since - reach, 0), conversation);
    if (seen.length < last && reach < since && horizon === 0) continue;
    return {
      earlier: seen.slice(Math.max(seen.length - last, 0)),
      rest: entries.filter((entry) => entry.position >= since),
      horizon: seen.length < last ? horizon : horizonPast(since, conversation),
    };
  }
}

function includes({ include = "all" }: HistoryOptions, { message, agent }: Entry, self: string): boolean {
  if (typeof include === "function") return include(cloneJson(message) as ModelMessage, agent?.name);
  if (include === "all" || message.role === "user" || agent?.name === self) return true;
  // A call is dropped with its result.
  return include === "text" && message.role !== "tool";
}

function attributed(entry: Entry, self: string): Entry {
  const { message, agent } = entry;
  if (message.role !== "assistant" || !message.content || !agent || agent.name === self) return entry;
  return { ...entry, message: { ...message, content: `[${agent.name}] ${message.content}` } };
}
