import type { Message } from "@ag-ui/core";
import { WaystateError } from "../errors/waystate-error.js";
import { Audience } from "./audience.js";
import { conclude, type Conclusion, type Halt, liveStall, restingStatus } from "./conclude.js";
import { assembleCrew, type Crew } from "./crew.js";
import { deliver } from "./deliver.js";
import type { Intake, Visit } from "./intake.js";
import type { OpenThread } from "./open-thread.js";
import { offerEvents } from "./outside-events.js";
import { waitingFor } from "./pending.js";
import { save } from "./save.js";
import type { Services } from "./services.js";

/** Drives one thread until nothing can move without the outside world. */
export class Run {
  readonly crew: Crew;
  readonly audience: Audience;
  /** The request that started it. A timer, a recovery or a call from the application has none. */
  readonly starter: Visit | undefined;
  /** False once the run has begun its last commit. */
  accepting = true;
  #halting = false;
  #halt?: Halt;
  #keepOpenMs: number;

  constructor(services: Services, open: OpenThread, starter?: Visit) {
    this.crew = assembleCrew(services, open, starter);
    this.audience = new Audience(this.crew);
    this.starter = starter;
    this.#keepOpenMs = services.keepOpenMs;
  }

  /** A run that brings no input. If the last one died while it was being cancelled, this one completes that. */
  static unattended(services: Services, open: OpenThread): Run {
    const run = new Run(services, open);
    const { status, stall } = open.thread.stored;
    if (status === "running" && stall?.status === "parked" && !stall.dormant) run.halt("cancel");
    return run;
  }

  /**
   * Whether input must wait for the next run. One that has been told to stop would leave it undelivered. One
   * that has failed, and only waits for its effects, fires no timer, and would take an answer past its deadline.
   */
  get closedToInput(): boolean {
    const { stage, services } = this.crew;
    const overdue = (stage.record.timers[0]?.dueAt ?? Infinity) <= services.clock.now();
    return this.#halting || (stage.frozen && overdue);
  }

  /** Whether a client knows this run by that id. One that has joined it has an id of its own for it. */
  goesBy(runId: string): boolean {
    return (
      this.crew.run.runId === runId || this.audience.visits.some(({ request }) => request.runId === runId)
    );
  }

  /** Delivers a request. Its stream opens after the commit that holds what it brought. */
  join(intake: Intake, visit: Visit, history?: Message[]): void {
    const { crew, audience } = this;
    for (const remark of intake.remarks) remark(visit.follower);
    crew.thread.claim(intake.receipts);
    audience.add(visit);
    if (visit === this.starter) audience.attach(visit, history);
    crew.jobs.push(() => {
      if (visit !== this.starter) audience.attach(visit, history);
      return deliver(intake, visit.follower, crew);
    });
  }

  /** Stops waiting for short timers. The store will wake the thread for them. */
  hurry(): void {
    this.#keepOpenMs = 0;
    this.crew.jobs.push(() => {});
  }

  /** Model calls abort, and running effects finish. After a `"shutdown"`, the next start continues the run. */
  halt(reason: Halt): void {
    const { stage, jobs } = this.crew;
    this.#halting = true;
    jobs.push(() => {
      const overrules = reason === "cancel" && this.#halt === "shutdown";
      if (!overrules && (stage.frozen || this.#isAtRest())) return;
      this.#halt = reason;
      stage.freeze();
    });
  }

  /** Resolves with the function that ends every stream. Call it once the thread is free. */
  async drive(onCommit: () => void): Promise<{ finish: () => void; broken?: WaystateError }> {
    this.#log("debug", "A run started");
    const { thread, services } = this.crew;
    const { revision } = thread;
    try {
      const conclusion = await this.#loop(onCommit);
      this.#report(conclusion);
      return { finish: await this.audience.ending(conclusion, this.#halt === "cancel") };
    } catch (cause) {
      const broken = WaystateError.from(
        cause,
        "STORE_FAILED",
        "The thread could not be saved. It continues from its last commit.",
      );
      await this.#drain();
      // Among replicas, to lose the race for a first commit is routine: the request goes to the winner.
      const outrun = services.store.replicas && broken.code === "THREAD_LOST" && thread.revision === revision;
      this.#report({ status: "running", error: outrun ? undefined : broken });
      return { finish: () => this.audience.abort(broken), broken };
    } finally {
      this.crew.stage.freeze();
      this.crew.jobs.close();
    }
  }

  async #loop(onCommit: () => void): Promise<Conclusion> {
    const { crew } = this;
    const { stage, thread, jobs, work, mail, narrator, meter, services, run } = crew;
    const started = this.#resume();
    for (;;) {
      await this.#move();
      if (this.#isAtRest() && mail.hasUnread && !stage.frozen) {
        await mail.offerAgain(restingStatus(crew));
        continue;
      }
      if (this.#isAtRest()) this.accepting = false;
      const conclusion = this.accepting ? undefined : conclude(crew, this.#halt);
      // A machine that cannot even start leaves no thread behind.
      if (conclusion?.error && !thread.checkpoint && !started) return conclusion;

      const starting = work.plan();
      // While its effects finish, a cancel is stored, so that a crash cannot undo it.
      const parking = this.#halt === "cancel" ? ({ status: "parked" } as const) : undefined;
      const { status, stall } = conclusion ?? { status: "running", stall: parking ?? liveStall(crew) };
      const flush =
        (conclusion ?? parking) !== undefined || thread.journal.marks.some((mark) => mark !== "spent");
      narrator.showWaiting(waitingFor(crew, this.starter?.identity ?? crew.owner));
      await save(crew, { runId: run.runId, status, stall }, flush, services);
      narrator.outbox.release();
      onCommit();
      if (conclusion) return conclusion;

      work.start(starting);
      await jobs.wait(stage.frozen ? undefined : Math.min(stage.nextDueAt ?? Infinity, meter.deadline));
    }
  }

  /** Picks up where the thread was. What a cancel or a failure left stays dormant until input releases it. */
  #resume(): boolean {
    const { stage, ledger, work, carried, services } = this.crew;
    const { stall } = carried;
    if (stall?.status === "held") stage.freeze();
    const started = stage.start();
    if (started) ledger.redeliver();
    if (stall && (stall.retryAt ?? Infinity) > services.clock.now()) work.hold(stall.dormant);
    return started;
  }

  /** Delivers all that has arrived since the last commit. */
  async #move(): Promise<void> {
    const { stage, jobs, questions, pauseCalls, meter, work, services } = this.crew;
    await jobs.runQueued();
    stage.fireDueTimers();
    offerEvents(this.crew);
    while (questions.unasked.length > 0) await questions.ask();
    pauseCalls.sync();
    const overspent = meter.check(services.clock.now(), stage.transitions);
    if (overspent && !stage.frozen && !this.#isAtRest()) stage.fail(overspent);
    work.prune({ keepText: this.#halt === "cancel" });
  }

  #isAtRest(): boolean {
    const { stage, jobs, work, questions, meter, services } = this.crew;
    if (!jobs.empty || work.running || work.ready.length > 0) return false;
    const now = services.clock.now();
    return !stage.busyUntil(
      questions.open.length > 0 || now >= meter.halfTime ? now : now + this.#keepOpenMs,
    );
  }

  /** Once commits fail, effects that are running must still end before anything else takes the thread. */
  async #drain(): Promise<void> {
    const { stage, work, jobs } = this.crew;
    this.accepting = false;
    stage.freeze();
    for (work.prune({ keepText: false }); work.running; await jobs.runQueued()) await jobs.wait(undefined);
  }

  #report({ status, error }: Conclusion): void {
    this.crew.tracing.end(status, error);
    if (error && error.code !== "ENGINE_CLOSED")
      this.#log("error", "A run failed", { status, code: error.code, err: error });
    else this.#log("info", "A run ended", { status, usage: this.crew.narrator.usage.entries });
  }

  #log(level: "debug" | "info" | "error", message: string, fields?: object): void {
    const { services, thread, run } = this.crew;
    services.logger[level]({ ...thread.key, runId: run.runId, ...fields }, message);
  }
}
