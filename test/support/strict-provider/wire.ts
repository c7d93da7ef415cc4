import type { IncomingHttpHeaders } from "node:http";
import type { Failure, Reply, View, WireName } from "./exchange.js";

export type Rule =
  | "key"
  | "json"
  | "shape"
  | "surrogate"
  | "no-user"
  | "first-role"
  | "last-role"
  | "user-after-tool"
  | "alternation"
  | "unanswered-call"
  | "orphan-result"
  | "call-id"
  | "call-name"
  | "repeated-call-id"
  | "arguments"
  | "blank"
  | "tool-name"
  | "repeated-tool"
  | "empty-tools"
  | "choice-without-tools"
  | "choice-with-thinking"
  | "schema-root"
  | "array-items"
  | "schema-subset"
  | "format-name"
  | "format-with-tools"
  | "missing-signature"
  | "altered-signature"
  | "dangling-reasoning"
  | "media-type"
  | "media-bytes"
  | "window";

/** A rule that a request breaks. `at` is the index of the message or tool, and `subject` what the error quotes. */
export interface Fault {
  rule: Rule;
  at?: number;
  subject?: string;
}

export interface HttpError {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

/** A provider's errors. It has a rule only if it has words for it. */
export type Words = Partial<Record<Rule, (subject: string, at: number) => HttpError>>;

export interface Frame {
  event?: string;
  data: unknown;
}

/** A reply with its defaults filled in. */
export interface FullReply extends Pick<Reply, "finish"> {
  /** Counts the provider's requests, for ids. */
  serial: number;
  text: string;
  reasoning: string;
  calls: { name: string; args: string }[];
  usage: Required<NonNullable<Reply["usage"]>>;
}

export interface Wire {
  name: WireName;
  path: RegExp;
  key(headers: IncomingHttpHeaders): unknown;
  /** Throws a `ZodError` for a body of the wrong shape. The faults are those that only this wire can see. */
  read(body: unknown, path: string): { request: Omit<View, "wire" | "body">; faults: Fault[] };
  callId: RegExp;
  toolName: RegExp;
  mediaTypes: RegExp;
  words: Words;
  tooLong(used: number, limit: number): HttpError;
  /** Some providers report a failure in a stream whose status is 200. */
  fail(failure: Failure): HttpError | Frame[];
  write(reply: FullReply, view: View): { content: Frame[]; closing: Frame[] };
  streamError: Frame;
}

/** Splits text as a stream would. */
export function pieces(text: string) {
  return text.match(/.{1,16}/gsu) ?? [];
}
