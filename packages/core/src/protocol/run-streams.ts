import type { JsonObject, WaystateError } from "../base/index.js";
import { isMisplaced } from "../dispatch/index.js";
import type { Delivery, Fact, Run, RunEnd, RunObserver } from "../run/index.js";
import { type OpenPause, waitingFor } from "../thread/index.js";
import { EventWriter } from "./event-writer.js";
import { FactEvents } from "./fact-events.js";
import { type Snapshot, snapshotOf } from "./fit-frame.js";
import { pendingFor } from "./pending.js";
import type { Caller, RequestReading } from "./request-reading.js";
import { LONG_CONVERSATION, wasStreamedExactly, wasUpToDate } from "./up-to-date.js";

/** A request that has become a delivery. */
interface Joining extends Caller {
  /** What to tell its client about the parts that were not taken. */
  notices: RequestReading["notices"];
  /** For one that joins a run: the messages from before that run. */
  history?: Snapshot;
  /** Cancels the run, if its client may. */
  stop: () => void;
}

/** The run that takes it streams to its caller. */
export interface StreamedDelivery extends Delivery {
  joining?: Joining;
}

/** `createEngine` gives every run a `RunStreams` as its observer. */
export function streamsOf(run: Run): RunStreams {
  return run.observer as RunStreams;
}

function joiningOf({ joining }: StreamedDelivery): Joining | undefined {
  return joining;
}

/**
 * Turns the facts of one run into AG-UI, for every client that follows it. Every run has one from its start, so that a
 * client which joins late can be brought up to date.
 */
export class RunStreams implements RunObserver {
  /** The request that started the run. A timer, a recovery or a call from the application has none. */
  readonly starter: Caller | undefined;
  readonly #run: Run;
  readonly #writer: EventWriter;
  readonly #events = new FactEvents();
  readonly #runBefore: string | undefined;
  #callers: Caller[] = [];

  constructor(run: Run) {
    const { machine, pauses } = run.open;
    this.#run = run;
    this.#runBefore = run.open.thread.checkpoint?.runId;
    this.starter = joiningOf(run.first);
    this.#writer = new EventWriter(machine.view, this.#waiting(pauses.open));
  }

  /** How many clients follow it, beside the one that started it. */
  get followers(): number {
    return this.#callers.filter((caller) => caller !== this.starter && !caller.stream.gone).length;
  }

  onDelivery(delivery: Delivery): void {
    const caller = joiningOf(delivery);
    if (!caller) return;
    const run = this.#run;
    for (const write of caller.notices) write(caller.stream);
    // A follower that has left must not keep its request in memory for as long as the run lasts.
    if (this.#callers.push(caller) > 1) void caller.stream.events.closed.then(() => this.#forget(caller));
    if (caller === this.starter && caller.cancelOnDisconnect)
      void caller.stream.events.closed.then(
        () => run.accepting && !run.open.thread.writer.stall && caller.stop(),
      );
  }

  onFact(fact: Fact): void {
    const writer = this.#writer;
    if (fact.type === "view") writer.show(fact.view);
    else if (fact.type === "pauses") writer.showWaiting(this.#waiting(fact.open));
    else if (fact.type === "prediction") writer.predict(fact.reply, fact.fields);
    else if (fact.type === "accepted") {
      const caller = joiningOf(fact.delivery);
      if (caller) writer.attach(caller.stream, caller.history);
    } else if (fact.type === "notice" && fact.delivery)
      joiningOf(fact.delivery)?.stream.notice(fact.code, fact.message, fact.interruptId);
    else if (fact.type !== "transition") for (const event of this.#events.of(fact)) writer.write(event);
  }

  async onEnd(end: RunEnd): Promise<() => void> {
    const { open } = this.#run;
    const { workflow, thread } = open;
    const { transcript } = thread;
    const isLong = transcript.length >= LONG_CONVERSATION;
    const wantsMessages = thread.checkpoint && workflow.options.emitMessagesSnapshot !== false;
    const current =
      wantsMessages && isLong && (await this.#isStarterUpToDate(end)) ? this.starter : undefined;
    const isOwed = (caller: Caller): boolean => caller !== current && !caller.stream.gone;
    const snapshot =
      wantsMessages && this.#callers.some(isOwed)
        ? await snapshotOf(transcript, await transcript.forClient(), { closing: true })
        : undefined;
    const endings = this.#callers.map((caller) => ({
      stream: caller.stream,
      ending: {
        ...end,
        snapshot: isOwed(caller) ? snapshot : undefined,
        isSynced: isLong && (caller === current || snapshot?.isCut === false),
        ...pendingFor(open, caller.identity),
      },
    }));
    return () => {
      this.#writer.close({ interrupts: endings[0]?.ending.interrupts ?? [], error: end.error });
      for (const { stream, ending } of endings) stream.finish(ending);
    };
  }

  onStall(error: WaystateError): void {
    for (const { stream } of this.#callers) if (!stream.opened) stream.abort(error);
  }

  onBreak(error: WaystateError): void {
    // Nothing of a request is committed until its stream opens, so one that another engine outran is made again.
    for (const { stream } of this.#callers) if (stream.opened || !isMisplaced(error)) stream.abort(error);
  }

  async #isStarterUpToDate({ error, cancelled }: RunEnd): Promise<boolean> {
    const { transcript } = this.#run.open.thread;
    const starter = joiningOf(this.#run.first);
    if (!starter || starter.history || error || cancelled) return false;
    return (
      (await wasStreamedExactly(this.#writer.streamed(), transcript)) &&
      wasUpToDate(starter.request, transcript, this.#runBefore)
    );
  }

  #forget(caller: Caller): void {
    this.#callers = this.#callers.filter((other) => other !== caller);
    this.#writer.detach(caller.stream);
  }

  #waiting(pauses: OpenPause[]): JsonObject[] {
    const { owner, thread } = this.#run.open;
    return waitingFor(pauses, this.starter?.identity ?? owner, thread.key);
  }
}
