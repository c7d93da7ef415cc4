import type { SharedV3Warning } from "@ai-sdk/provider";
import type { ModelChunk } from "@waystate/core";

/** Warnings of the kind "other" are sentences, some of which say that a part was not sent. */
const DROPPED = /unsupported|not supported|\b(ignored|ignoring|omitted|removed|dropped|skipped|skipping)\b/i;
const MEDIA_TYPE = /\b[a-z]+\/[\w.+*-]*[\w*]/;

export function outputSkipped(what: string): ModelChunk {
  return { type: "notice", code: "OUTPUT_SKIPPED", message: `Skipped part of the model's reply: ${what}.` };
}

/** The first media type in a provider package's complaint. Any later ones are those that it would have taken. */
export function mediaTypeIn(text: string): string {
  return MEDIA_TYPE.exec(text)?.[0] ?? "";
}

/** A notice for each warning that something was not sent. `sent` says which media types are of new attachments. */
export function* warningNotices(
  warnings: SharedV3Warning[],
  sent: ReadonlyMap<string, boolean>,
): Generator<ModelChunk> {
  for (const text of new Set(warnings.flatMap(whatWasDropped))) {
    const isNew = sent.get(mediaTypeIn(text));
    if (isNew === false) continue;
    const code = isNew ? "ATTACHMENT_SKIPPED" : "OUTPUT_SKIPPED";
    yield { type: "notice", code, message: `The provider package left out part of the request: ${text}` };
  }
}

function whatWasDropped(warning: SharedV3Warning): string[] {
  if (warning.type === "unsupported")
    return [warning.feature + (warning.details ? ` (${warning.details})` : "")];
  return warning.type === "other" && DROPPED.test(warning.message) ? [warning.message] : [];
}
