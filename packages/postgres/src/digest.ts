import { hash } from "node:crypto";
import { type ThreadKey, threadName } from "@waystate/core";

/**
 * 128 bits that stand for `text`, in a form that a uuid column takes. An index holds no entry over 2.7 kB and a
 * text column no NUL, so whatever is only ever compared is stored like this. It is part of the stored format.
 */
export function digest(text: string): string {
  return hash("sha256", Buffer.from(text, "utf16le")).slice(0, 32);
}

export function keyDigest(key: ThreadKey): string {
  return digest(threadName(key));
}

export function audienceDigest(tenant: string, audience: string): string {
  return digest(`${tenant}\0${audience}`);
}

export function attachmentDigest({ tenant, user }: ThreadKey, ofData: string): string {
  return digest(`${tenant}\0${user}\0${ofData}`);
}
