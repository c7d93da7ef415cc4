import { hash } from "node:crypto";
import type { ContentPart, UserMessage } from "@ag-ui/core";
import { attachmentHash, dataOf, LARGE_ATTACHMENT } from "../contracts/index.js";
import { standInFor } from "./fit-frame.js";

// Clients send a message back in many forms. What it says is its text and what its attachments point to.
// Their kinds, media types and metadata do not survive every client, and so do not count.

type Content = UserMessage["content"];

function textsOf(content: Content): string[] {
  if (typeof content === "string") return [content];
  return content.flatMap((part) => (part.type === "text" && part.text !== "" ? part.text : []));
}

function wordsOf(content: Content, between = "\n"): string {
  return textsOf(content).join(between).replaceAll("\r\n", "\n").trim().normalize();
}

/** Large data goes by its hash, so that a stored message is compared without reading its attachments. */
function attachmentsOf(content: Content): string[] {
  if (typeof content === "string") return [];
  return content.flatMap((part) => {
    if (part.type === "text") return [];
    const data = dataOf(part);
    if (!data) return part.source.value;
    return data.isApart || data.size < LARGE_ATTACHMENT ? data.text : attachmentHash(data.text);
  });
}

/** Receipts hold this, so a change to it makes each stored thread compare its messages once more. */
export function contentDigest({ id, content }: Pick<UserMessage, "id" | "content">): string {
  const said = JSON.stringify([id, wordsOf(content), ...attachmentsOf(content)]);
  return hash("sha256", said, "base64url").slice(0, 22);
}

/** Whether `sent` says what `stored` does. A client that has only plain text joins the parts in its own way. */
export function sameContent(sent: Content, stored: Content): boolean {
  if (sent === stored) return true;
  const whole = withAttachments(sent, stored);
  const [theirs, ours] = [attachmentsOf(whole), attachmentsOf(stored)];
  return (
    theirs.length === ours.length &&
    theirs.every((value, index) => value === ours[index]) &&
    ["\n", "", " "].some((between) => wordsOf(whole, between) === wordsOf(stored, between))
  );
}

/** `sent`, with the attachments of `stored` back where a snapshot had put a line of text in their place. */
export function withAttachments(sent: Content, stored: Content): Content {
  if (typeof sent === "string" || typeof stored === "string") return sent;
  const left = new Map<string, ContentPart[]>();
  for (const part of stored.toReversed()) {
    if (part.type === "text" || part.source.type !== "data") continue;
    const parts = left.get(standInFor(part)) ?? [];
    parts.push(part);
    left.set(standInFor(part), parts);
  }
  return sent.map((part) => (part.type === "text" && left.get(part.text)?.pop()) || part);
}
