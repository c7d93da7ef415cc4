import { createHash } from "node:crypto";

const LONGEST_NAME = 64;
const DIGEST_LENGTH = 8;

/**
 * A name that providers accept. Stored threads refer to tools by it, so it depends on nothing but
 * `name`: a server that gains a similar tool renames no other.
 */
export function toolName(name: string): string {
  const cleaned = name.replace(/[^\w-]/gu, "_");
  if (cleaned === name && name !== "" && name.length <= LONGEST_NAME) return name;
  const digest = createHash("sha256").update(name).digest("hex").slice(0, DIGEST_LENGTH);
  return `${cleaned.slice(0, LONGEST_NAME - DIGEST_LENGTH - 1)}_${digest}`;
}
