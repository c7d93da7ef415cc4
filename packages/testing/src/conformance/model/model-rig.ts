import type { JsonSchema, Model } from "@waystate/core";

/** A reply for the provider to stream, in its own format. It signs whatever a real one would sign. */
export interface ProviderReply {
  reasoning?: string;
  text?: string;
  /** A call without `arguments` is sent as the provider sends one to a tool that has no parameters. */
  calls?: { name: string; arguments?: Record<string, unknown> }[];
  /** `input` includes `cached`. */
  usage?: { input: number; cached: number; output: number };
  /**
   * What follows the content in place of a normal end: a stop for the token limit or a content filter, an
   * overload reported in the stream, a body that ends or a connection that is cut, or nothing for ever.
   */
  ending?: "length" | "filter" | "overloaded" | "body-ends" | "connection-cut" | "silence";
}

/** A refusal for the provider to give in place of a reply, in its own words. */
export type ProviderFailure =
  | { failure: "overloaded" | "wrong-key" | "too-long" | "bad-image" | "filtered-prompt" }
  | { failure: "rate-limit"; retryAfterSeconds: number };

/** A request as the provider received it. */
export interface SentRequest {
  /** The whole request as JSON text. The suite looks in it for the words that it sent. */
  body: string;
  /** Whether the reply had to call one of the caller's tools. */
  requiresCall: boolean;
  /** The schema that the reply had to fit. */
  outputSchema?: JsonSchema;
  /** The signatures in the provider's reply to this request, which it expects back. */
  signatures: string[];
  /** Resolves when the reply is over, or the client has hung up. */
  closed: Promise<unknown>;
}

/** A model, and a provider under the suite's control for it to call. */
export interface ModelRig {
  model: Model;
  /** Sets what the provider does with every later request. */
  answer(answer: ProviderReply | ProviderFailure): void;
  /** Every request so far, oldest first. */
  requests(): SentRequest[];
  close?(): void | Promise<void>;
}

export type Cases = Record<string, (rig: ModelRig) => Promise<void>>;
