import { dataOf } from "../../block/attachment-data.js";
import type { ModelFailure } from "../failure.js";
import type { ModelMessage } from "../model.js";
import { IN_TEXT } from "../thinking-tags.js";
import { ALTERNATE, attachmentKeys, keyOf } from "./omissions.js";
import { attachmentsOf, unanswered } from "./parts.js";

export type Part = Extract<ModelFailure, { kind: "refused-input" }>["part"];

/** One way to send less: the keys of what to leave out, or a smaller window. */
export interface Trial {
  omit: string[];
  window?: number;
}

/** How many ways a list of suspects is split, before all of them are left out together. */
const WAYS = 4;
/** A request below this many tokens is too long for no model. */
const SMALL = 2000;

/**
 * What to try after a refusal, least loss first. A provider seldom says which part it refused, and a refusal
 * costs nothing, so the part is found by leaving suspects out until a request is taken.
 *
 * To answer without the very message that is being answered helps nobody. So the first refusal only tries what
 * the provider has pointed to, and the call then fails. The next call is `desperate`, and tries all but the text of
 * the messages that are `spared`.
 */
export function trialsFor(
  { messages, size }: { messages: ModelMessage[]; size: number },
  part: Part,
  { desperate, spared }: { desperate: boolean; spared: ReadonlySet<string> },
): Trial[] {
  const fresh = unanswered(messages);
  const older = messages.filter((message) => !fresh.includes(message));
  const replies = messages.filter((message) => message.role === "assistant");
  // An adapter may send plain reasoning back only beside a call. To leave out any other would change nothing.
  const signed = messages.some((message, at) => {
    const next = messages[at + 1];
    if (message.role === "reasoning" && next?.role === "assistant" && next.toolCalls) return true;
    const calls = (message.role === "assistant" && message.toolCalls) || [];
    return [message, ...calls].some(({ encryptedValue }) => encryptedValue && encryptedValue !== IN_TEXT);
  });
  const signatures = signed ? replies.map(keyOf.signatures) : [];
  const calls = replies.filter(({ toolCalls }) => toolCalls).map(keyOf.calls);
  const [newFiles, oldFiles] = [attachmentKeys(fresh), attachmentKeys(older)];
  const texts = (among: ModelMessage[]): string[] =>
    among
      .filter((message) => message.role !== "reasoning" && message.content && !spared.has(message.id))
      .map(keyOf.text);

  const byPart = {
    attachment: [...split(newFiles), ...split(oldFiles), [...newFiles, ...oldFiles]],
    signature: [signatures, [...signatures, ...calls]],
    order: [[ALTERNATE]],
    text: split(texts(fresh)),
  };
  const pointedTo = asTrials(part ? byPart[part] : split(newFiles));
  if (!desperate) return pointedTo;
  const shorter = part || size < SMALL ? [] : [0.7, 0.4].map((share) => ({ omit: [], window: size * share }));
  const everything = [...texts(messages), ...signatures, ...calls, ...newFiles, ...oldFiles];
  return [
    ...pointedTo,
    ...asTrials([
      ...byPart.attachment,
      ...byPart.text,
      ...(part ? [] : [...byPart.signature, ...byPart.order]),
    ]),
    ...shorter,
    ...asTrials(split(texts(older))),
    ...asTrials([everything]),
  ];
}

/** What to try when the attachments are too large or too many. Those of the latest turn are the last to go. */
export function lighterTrials(messages: ModelMessage[]): Trial[] {
  const fresh = unanswered(messages);
  const old = attachmentKeys(messages.filter((message) => !fresh.includes(message)));
  const recent = fresh
    .flatMap((message) => attachmentsOf(message).map((part) => ({ message, part })))
    .sort((a, b) => (dataOf(b.part)?.size ?? 0) - (dataOf(a.part)?.size ?? 0))
    .map(({ message, part }) => keyOf.attachment(message, part));
  const half = (keys: string[]): string[] => keys.slice(0, Math.ceil(keys.length / 2));
  return asTrials([
    half(old),
    old,
    recent.slice(0, 1),
    half(recent),
    [...old, ...half(recent)],
    [...old, ...recent],
  ]);
}

function split(keys: string[]): string[][] {
  const each = Math.ceil(keys.length / WAYS);
  return [...Array.from({ length: WAYS }, (_, way) => keys.slice(way * each, (way + 1) * each)), keys];
}

function asTrials(lists: string[][]): Trial[] {
  return lists.filter((omit) => omit.length > 0).map((omit) => ({ omit }));
}
