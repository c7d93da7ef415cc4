import type { ModelChunk } from "@waystate/core";
import type { OpenAI } from "openai";
import { objectsIn, parseObject } from "./json.js";

type Message = OpenAI.Responses.EasyInputMessage;

/** Where one message of a response lies in the reply's text. */
export interface PhaseSpan {
  phase: string | undefined;
  start: number;
  end: number;
}

/** Records the phases of a reply. A model that does not get them back takes its own remarks for final answers. */
export function* phaseSignature(phases: PhaseSpan[]): Generator<ModelChunk> {
  if (phases.some(({ phase }) => phase))
    yield { type: "text-signature", encryptedValue: JSON.stringify({ phases }) };
}

/** The messages that a reply was made of. Text that has since been cut or added to is one, in the last phase. */
export function phasedMessages(content: string, encryptedValue: string | undefined): Message[] {
  const phases = objectsIn(parseObject(encryptedValue ?? "")?.phases);
  const last = phases.at(-1);
  const spans =
    last?.end === content.length ? phases : [{ phase: last?.phase, start: 0, end: content.length }];
  return spans.map(({ phase, start, end }) => ({
    role: "assistant",
    content: content.slice(Number(start), Number(end)),
    phase: phase as Message["phase"],
  }));
}
