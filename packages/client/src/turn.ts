import {
  type CustomEvent,
  type Event,
  EventType,
  type Message,
  type TokenUsage,
  type ToolCall,
} from "@ag-ui/core";
import type { ThreadSnapshot } from "./thread.js";
import type { InterruptFor, StateFor, Untyped } from "./typed.js";

/** What a turn came to. */
export interface Reply<Of = Untyped> {
  outcome: "success" | "interrupt" | "cancelled";
  /** The text of the assistant messages in `messages`, with a blank line between them. */
  text: string;
  /** The messages that the thread gained, after the user's own. */
  messages: Message[];
  state: StateFor<Of>;
  interrupts: readonly InterruptFor<Of>[];
  pendingToolCalls: readonly ToolCall[];
  customEvents: CustomEvent[];
  /** The entries of every run in the turn. */
  usage: TokenUsage[];
  /** The `result` of the last run. */
  result: unknown;
}

/** More text for an assistant message. */
export interface TextDelta {
  messageId: string;
  delta: string;
}

/**
 * The runs that one call leads to. Await it for the reply, or iterate it for the AG-UI events. Either throws
 * a `ClientError` if it fails. It goes on whether or not anyone reads it.
 */
export interface Turn<Of = Untyped> extends Promise<Reply<Of>>, AsyncIterable<Event> {
  /** The assistant's text as it arrives. Unlike the events, it repeats nothing after a rejoin. */
  text(): AsyncIterable<TextDelta>;
}

/** Records a turn, so that it can be read from its start at any time. */
export class TurnLog {
  readonly #events: Event[] = [];
  readonly #deltas: TextDelta[] = [];
  readonly #earlier: Set<string>;
  readonly #lengths = new Map<string, number>();
  readonly #waiting: (() => void)[] = [];
  #ended = false;

  constructor(earlier: readonly Message[]) {
    this.#earlier = new Set(earlier.map(({ id }) => id));
  }

  event(event: Event): void {
    this.#events.push(event);
    this.#wake();
  }

  messages(messages: readonly Message[]): void {
    for (const { id, role, content } of messages) {
      if (role !== "assistant" || !content || this.#earlier.has(id)) continue;
      const length = this.#lengths.get(id) ?? 0;
      if (content.length <= length) continue;
      this.#lengths.set(id, content.length);
      this.#deltas.push({ messageId: id, delta: content.slice(length) });
    }
    this.#wake();
  }

  reply(snapshot: ThreadSnapshot, outcome: Reply["outcome"]): Reply {
    const { state, interrupts, pendingToolCalls } = snapshot;
    const messages = snapshot.messages.filter(({ id }) => !this.#earlier.has(id));
    const texts = messages.flatMap(({ role, content }) => (role === "assistant" && content ? [content] : []));
    const endings = this.#events.filter((event) => event.type === EventType.RUN_FINISHED);
    return {
      outcome,
      text: texts.join("\n\n"),
      messages,
      state,
      interrupts,
      pendingToolCalls,
      customEvents: this.#events.filter((event) => event.type === EventType.CUSTOM),
      usage: endings.flatMap(({ usage = [] }) => usage),
      result: endings.at(-1)?.result,
    };
  }

  turn(reply: Promise<Reply>): Turn {
    const end = (): void => {
      this.#ended = true;
      this.#wake();
    };
    // This also counts as handling a rejection, which a UI reads from the snapshot instead.
    reply.then(end, end);
    return Object.assign(reply, {
      [Symbol.asyncIterator]: () => this.#read(this.#events, reply),
      text: () => this.#read(this.#deltas, reply),
    });
  }

  async ended(): Promise<void> {
    while (!this.#ended) await this.#change();
  }

  async *#read<Item>(items: Item[], reply: Promise<unknown>): AsyncGenerator<Item> {
    for (let next = 0; next < items.length || !this.#ended;) {
      const item = items[next];
      if (item === undefined) await this.#change();
      else {
        next++;
        yield item;
      }
    }
    await reply;
  }

  #change(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #wake(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
