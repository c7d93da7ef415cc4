import type { Commit } from "@waystate/core";
import { appearanceOf } from "../appearance.js";
import { attachmentDigest, audienceDigest, digest } from "../digest.js";
import { freesOf } from "../effect-claims.js";

/** What a commit has besides its checkpoint, its log and its jobs, as the statement takes it. What is empty is left out. */
export function contentsOf(commit: Commit): Record<string, unknown> {
  const { key, messages, attachments, receipts, closeInterrupts, openInterrupts, audit } = commit;
  const contents: Record<string, unknown> = {};
  if (commit.revision === 1) Object.assign(contents, key);
  if (commit.states || commit.listing) Object.assign(contents, appearanceOf(commit));
  if (commit.dropRevisions) contents.dropRevisions = commit.dropRevisions;
  if (commit.dropMessagesFrom !== undefined) contents.dropMessagesFrom = commit.dropMessagesFrom;
  if (messages.length > 0) contents.messages = messages;
  if (attachments?.length)
    contents.attachments = attachments.map(({ hash, data }) => ({ id: attachmentDigest(key, hash), data }));
  if (receipts.length > 0) contents.receipts = receipts.map(digest);
  if (closeInterrupts.length > 0) contents.closeInterrupts = closeInterrupts;
  if (openInterrupts.length > 0)
    contents.openInterrupts = openInterrupts.map(({ audience, ...each }) => ({
      ...each,
      audience: audience.map((one) => audienceDigest(key.tenant, one)),
    }));
  if (audit.length > 0) contents.audit = audit;
  if (commit.freeClaims?.length) contents.frees = freesOf(commit);
  return contents;
}
