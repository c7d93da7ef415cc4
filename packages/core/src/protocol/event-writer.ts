import { type Event, EventType, type Message } from "@ag-ui/core";
import { diff, type JsonObject } from "../base/index.js";
import { overlaid, type View, withWaiting } from "../thread/index.js";
import type { ClientStream } from "./client-stream.js";
import { fitFrame, type Snapshot } from "./fit-frame.js";
import { MessageLog } from "./message-log.js";
import { changeOfSpans, spanFinished, spanStarted, type Suspension } from "./span-events.js";

/**
 * The one writer of a run's events. It turns views into deltas, steps and subagents, closes whatever
 * is open when its owner ends, and brings a client that joins late up to date.
 */
export class EventWriter {
  readonly #streams = new Set<ClientStream>();
  readonly #log = new MessageLog();
  #view: View = { state: {}, spans: [] };
  #closed = false;
  /** Fields that streaming tool arguments lay over the state, by reply. */
  readonly #predictions = new Map<object, JsonObject>();
  /** The state as the streams have it. */
  #state: JsonObject = {};
  #waiting: JsonObject[];

  constructor(view: View, waiting: JsonObject[] = []) {
    this.#waiting = waiting;
    this.show(view);
  }

  /** What a client has built from the events so far. */
  streamed(): Message[] {
    return this.#log.built();
  }

  /** With `history`, the messages from before this run, the client's copy of them is replaced too. */
  attach(stream: ClientStream, history?: Snapshot): void {
    stream.open(this.#state);
    if (history) {
      const { messages, isCut } = fitFrame([...history.messages, ...this.#log.shells()]);
      stream.showMessages({ messages, isCut: isCut || history.isCut });
    }
    const steps = this.#view.spans.filter((span) => span.type === "step");
    for (const step of steps) if (!step.subagentRunId) stream.push(spanStarted(step));
    for (const event of this.#log.replay()) stream.push(event);
    for (const step of steps) if (step.subagentRunId) stream.push(spanStarted(step));
    if (!stream.gone) this.#streams.add(stream);
  }

  detach(stream: ClientStream): void {
    this.#streams.delete(stream);
  }

  show(view: View): void {
    const before = this.#view;
    this.#view = view;
    // Steps are not logged, so they matter only to a client that is there.
    const [ended, begun] = changeOfSpans(before.spans, view.spans, { steps: this.#streams.size > 0 });
    for (const span of ended.reverse()) {
      if (span.type === "subagent") for (const event of this.#log.closers(span.key)) this.write(event);
      this.#writeSpan(spanFinished(span));
    }
    this.#sendState();
    for (const span of begun) this.#writeSpan(spanStarted(span));
  }

  showWaiting(waiting: JsonObject[]): void {
    if (waiting.length + this.#waiting.length === 0) return;
    this.#waiting = waiting;
    this.#sendState();
  }

  /** Lays `fields` over the state. Without them, it withdraws all that `source` has predicted. */
  predict(source: object, fields?: JsonObject): void {
    if (fields) this.#predictions.set(source, { ...this.#predictions.get(source), ...fields });
    else if (!this.#predictions.delete(source)) return;
    if (!this.#closed) this.#sendState();
  }

  /** Sends any event but state, steps and the run's own. */
  write(event: Event): void {
    if (!this.#closed && this.#log.add(event)) this.#send(event);
  }

  /** Closes everything that is open, so that a terminal event may follow. Nothing is written after it. */
  close(suspension: Suspension): void {
    for (const event of this.#log.closers()) this.write(event);
    for (const span of this.#view.spans.toReversed()) this.#writeSpan(spanFinished(span, suspension));
    this.#closed = true;
  }

  #sendState(): void {
    const before = this.#state;
    const state = withWaiting(this.#view.state, this.#waiting);
    this.#state =
      this.#predictions.size === 0
        ? state
        : overlaid(state, Object.assign({}, ...this.#predictions.values()));
    const delta = this.#streams.size > 0 ? diff(before, this.#state) : [];
    if (delta.length > 0) this.#send({ type: EventType.STATE_DELTA, delta });
  }

  /** Subagents are logged, because replayed messages name them. Past steps are of no use to anyone. */
  #writeSpan(event: Event): void {
    if ("stepName" in event) this.#send(event);
    else this.write(event);
  }

  #send(event: Event): void {
    for (const stream of this.#streams) {
      if (stream.gone) this.#streams.delete(stream);
      else stream.push(event);
    }
  }
}
