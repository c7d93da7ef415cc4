import type { ModelChunk } from "@waystate/core";

/** Turns the events of one streamed reply into model chunks. It is synchronous, since every token passes through it. */
export interface ReplyReader<Event> {
  read(event: Event): Iterable<ModelChunk>;
  /** Whether the reply has ended, though its stream may not have. */
  isOver(): boolean;
  /** Gives what comes after the last event, and throws if the reply did not end well. */
  finish(): Iterable<ModelChunk>;
}
