import { type Clock, cloneJson, WaystateError } from "../base/index.js";
import type { Scheduler } from "../capacity/index.js";
import type { WorkContext } from "../contracts/index.js";
import {
  type Happening,
  hasStopped,
  type OpenThread,
  outputOf,
  type StopReason,
  type ThreadServices,
} from "../thread/index.js";
import { type Budget, isOutputPrivate } from "../workflow/index.js";
import { Account, type Metering } from "./account.js";
import { Acknowledgements } from "./acknowledgements.js";
import type { Attempt } from "./attempt.js";
import { beginWork } from "./begin-work.js";
import { hearBeforeDeadline, isSameWork, sequelId } from "./child-outcomes.js";
import { type Direction, directionOf } from "./direction.js";
import { endRun } from "./end-run.js";
import { catchUp, dropEvents } from "./event-offers.js";
import type { RunEnd, RunObserver } from "./facts.js";
import type { AnswerResult, Delivery, LateOutcome } from "./input.js";
import { JobQueue } from "./job-queue.js";
import type { Circumstances } from "./judge-fault.js";
import { MessageOffers } from "./message-offers.js";
import { Meter } from "./meter.js";
import { PauseCalls } from "./pause-calls.js";
import { ReplyWatch } from "./reply-watch.js";
import { Reporter } from "./reporter.js";
import { type ResolveIdentity, resolveOwner } from "./resolve-owner.js";
import { logRun } from "./run-log.js";
import { startRun } from "./start-run.js";
import { checkFollowers } from "./supplied-output.js";
import { type InputTakers, takeInput } from "./take-input.js";
import { type TelemetryOptions, Tracing } from "./tracing.js";
import { type RunSetting, workContext } from "./work-context.js";
import { Work } from "./work.js";

/** What a run needs of its engine. */
export interface RunServices extends ThreadServices, Metering {
  /** For durations that end with the process. */
  steady: Clock;
  scheduler: Scheduler;
  maxOutputBytes: number;
  keepOpenMs: number;
  budget: Budget;
  telemetry: TelemetryOptions;
  resolveIdentity: ResolveIdentity | undefined;
}

/** Drives one thread until nothing can move without the outside world. */
export class Run {
  readonly open: OpenThread;
  /** The delivery that started it. */
  readonly first: Delivery;
  readonly observer: RunObserver;
  /** False once the run has begun its last commit. */
  accepting = true;
  readonly #services: RunServices;
  readonly #setting: RunSetting;
  readonly #direction: Direction;
  readonly #jobs: JobQueue;
  readonly #meter: Meter;
  readonly #account: Account;
  readonly #tracing: Tracing;
  readonly #takers: InputTakers;
  /** Every id that a client may know it by. */
  readonly #ids = new Set<string>();
  readonly #unacknowledged = new Acknowledgements<AnswerResult[]>();
  readonly #reply: ReplyWatch;
  /** An operator's output may yet be refused, and no other input must go down with it. */
  #onTrial = false;
  #stopping = false;
  #cancelled = false;
  #keepOpenMs: number;
  readonly #circumstances: Omit<Circumstances, "attended">;

  /** Starts nothing. Call `deliver` with `first`, and then `drive`. */
  constructor(services: RunServices, open: OpenThread, first: Delivery, observe: (run: Run) => RunObserver) {
    const { clock, steady, newId, scheduler } = services;
    const { workflow, thread, machine, owner, life } = open;
    const { client, inputs } = first;
    const runId = client?.runId ?? sequelId(open, first) ?? newId();
    const info = {
      identity: owner,
      threadId: thread.key.threadId,
      runId,
      forwardedProps: client?.forwardedProps,
    };
    const attended = inputs.some(({ type }) => type === "release");
    this.#ids.add(runId);
    if (!client && life.status === "running") this.#ids.add(thread.stored.runId);
    machine.enter(runId);

    this.open = open;
    this.first = first;
    this.#services = services;
    this.#circumstances = {
      isExtra: open.isCase && (open.ledger.nextRetry ?? 0) > clock.now(),
      wasHeld: life.status === "held",
      answered: false,
      inputWaits: false,
    };
    this.#keepOpenMs = services.keepOpenMs;
    this.#reply = new ReplyWatch(open, first);
    const setting = (this.#setting = { info, client, attended, resumed: hasStopped(life) });
    const { turn, direct } = (this.#direction = directionOf(services, open));
    const jobs = (this.#jobs = new JobQueue(clock, turn));
    const budget = { ...services.budget, ...workflow.options.budget };
    const meter = (this.#meter = new Meter(budget, steady, thread.footprint));
    const account = (this.#account = new Account(open, services));
    const tracing = (this.#tracing = new Tracing(services.telemetry, workflow, info, machine.view));
    const reporter = new Reporter(open, newId, (fact) => this.observer.onFact(fact));
    const contextOf = (attempt: Attempt): WorkContext =>
      workContext(attempt, open, setting, { jobs, reporter, meter, account, services });
    this.#takers = {
      open,
      reporter,
      work: new Work(open, { services, steady, scheduler, jobs, reporter, tracing, contextOf, direct }),
      messages: new MessageOffers(open, info, reporter),
      pauseCalls: new PauseCalls(open, reporter),
    };
    machine.listener = {
      onStimulus: (stimulus) => jobs.push(() => machine.deliver(stimulus)),
      onHappenings: (happenings) => happenings.forEach((happening) => this.#note(happening)),
    };
    this.observer = observe(this);
    thread.writer.onStall = this.#stall.bind(this);
  }

  /**
   * Whether input must wait for the next run. One that has been told to stop would leave it untaken. One
   * that has failed, and only waits for its effects, fires no timer, and would take an answer past its deadline.
   */
  get closedToInput(): boolean {
    const { machine } = this.open;
    const overdue = (machine.record.timers[0]?.dueAt ?? Infinity) <= this.#services.clock.now();
    return !this.accepting || this.#stopping || this.#onTrial || (machine.halted && overdue);
  }

  /** Whether it has been told to stop, and only waits for its effects. */
  get isStopping(): boolean {
    return this.#stopping;
  }

  /** Whether it only tries again what had failed, with nobody waiting. */
  get isRetry(): boolean {
    return this.#setting.resumed && this.first.inputs.length === 0;
  }

  /** Whether it has done, or is doing, more than reply to the thread's owner. */
  get isAtWork(): boolean {
    return !this.#reply.onlyReplies;
  }

  /** Whether it only waits for a timer, or is in a task that one has set off. */
  get isPolling(): boolean {
    const { work } = this.#takers;
    const { machine } = this.open;
    return (
      !work.callsModel &&
      (machine.hasFiredTimer ||
        (!work.running &&
          work.ready.length === 0 &&
          machine.nextDueAt !== undefined &&
          !machine.busyUntil(0)))
    );
  }

  /** For one that has broken off: the outcomes that it knows, and that no commit of its own holds. */
  get unstored(): LateOutcome[] {
    return this.#takers.work.unstored;
  }

  goesBy(runId: string): boolean {
    return this.#ids.has(runId) || isSameWork(runId, this.#setting.info.runId);
  }

  /** The one door for input. Resolves after the commit that holds the delivery, and rejects if there is none. */
  deliver(delivery: Delivery): Promise<AnswerResult[]> {
    const { reporter } = this.#takers;
    const { client, inputs, receipts = [] } = delivery;
    // It may have gone on to an effect while the cancel was being decided.
    if (inputs.some((input) => input.type === "cancel" && input.ifReply) && this.open.isCase && this.isAtWork)
      return Promise.reject(
        new WaystateError("FORBIDDEN", "This run has gone past its reply, so only an operator may stop it."),
      );
    this.#reply.takes(inputs);
    const { promise, ready } = this.#unacknowledged.add();
    const cancel = inputs.find((input) => input.type === "cancel");
    this.#stopping ||= cancel !== undefined;
    this.#setting.attended ||= client !== undefined;
    if (client) this.#ids.add(client.runId);
    this.open.thread.claim(receipts);
    this.observer.onDelivery(delivery);
    // What the machine does as it starts follows from the first delivery too.
    if (delivery === this.first) reporter.afterCommit({ type: "accepted", delivery });
    this.#jobs.push(async () => {
      if (delivery !== this.first) reporter.afterCommit({ type: "accepted", delivery });
      // The owner of a case may stop a reply, and not the work that its children are doing.
      if (cancel) this.#stop("cancel", { withChildren: !(cancel.ifReply && this.open.isCase) });
      const wasHalted = this.open.machine.halted;
      const answers = await takeInput(delivery, this.#takers, this.#services.clock.now());
      this.#circumstances.answered ||= answers.includes("settled");
      this.#circumstances.inputWaits ||=
        wasHalted && (answers.includes("settled") || inputs.some(({ type }) => type === "event"));
      ready(answers);
    });
    return promise;
  }

  /** Stops waiting for short timers. The store will wake the thread for them. */
  hurry(): void {
    this.#keepOpenMs = 0;
    this.#jobs.wake();
  }

  /** Model calls abort, and running effects finish. The next start continues the run. */
  shutDown(): void {
    this.#stopping = true;
    this.#jobs.push(() => this.#stop("shutdown"));
  }

  /** Ends the run at once, with no further commit, as if its process had died. */
  abandon(error: WaystateError): void {
    this.open.thread.writer.stop(error);
    if (!this.accepting && !this.#takers.work.running) return;
    this.accepting = false;
    this.#takers.work.abandon();
    this.#jobs.fail(error);
    this.observer.onBreak(error);
    this.#unacknowledged.reject(error);
  }

  /** Resolves once the run is over. Call `finish` when the thread is free, since a client may answer at once. */
  async drive(): Promise<{ finish: () => void; broken: boolean }> {
    const { thread, machine } = this.open;
    const { revision } = thread;
    const wasFinished = machine.finished;
    const { usage } = this.#takers.reporter;
    const logEnd = logRun(this.#services, this.open, this.#setting.info.runId, this.#tracing);
    const noteEnd = this.#direction.begin?.(this.#jobs);
    try {
      const error = await this.#loop();
      logEnd(error, usage.entries);
      // The next run's quota must see what this one has used.
      await this.#account.reported;
      const finish = await this.observer.onEnd(this.#endOf(error, wasFinished));
      if (error) this.#unacknowledged.reject(error);
      return { finish, broken: false };
    } catch (cause) {
      const error = WaystateError.from(
        cause,
        "INTERNAL",
        "The run broke off. It continues from its last commit.",
      );
      await this.#drain();
      // To lose the race for a first commit is routine among replicas: the request goes to the winner.
      logEnd(error.code === "THREAD_LOST" && thread.revision === revision ? undefined : error, usage.entries);
      const finish = (): void => {
        this.observer.onBreak(error);
        this.#unacknowledged.reject(error);
      };
      return { finish, broken: true };
    } finally {
      machine.halt();
      this.#takers.work.places.seek([]);
      this.#meter.setAlarm();
      this.#jobs.close();
      noteEnd?.();
    }
  }

  async #loop(): Promise<WaystateError | undefined> {
    const { open, work, messages, reporter } = this.#takers;
    const { machine, thread } = open;
    const { clock, store, resolveIdentity } = this.#services;
    const { info } = this.#setting;
    const started = startRun(open, this.first, clock.now());
    this.#onTrial = Boolean(started?.length);
    if (started?.length) await checkFollowers(open, started);
    this.#onTrial = false;
    if (resolveIdentity && open.ledger.doubted.length > 0) await resolveOwner(open, info, resolveIdentity);
    const { transitions } = machine;
    for (;;) {
      await this.#move();
      if (machine.transitions > transitions) open.recoveries = undefined;
      const atRest = this.#isAtRest();
      // A message that waits for a short timer still does so if the run ends early.
      if (atRest && messages.hasUnread && !machine.halted && this.#isAtRest(this.#services.keepOpenMs)) {
        await messages.offerAgain();
        continue;
      }
      if (atRest) this.accepting = false;
      const stopping = open.life.status === "running" ? open.life.stopping : undefined;
      const error = atRest
        ? endRun(open, clock.now(), { attended: this.#isAttended, ...this.#circumstances })
        : undefined;
      // A machine that cannot even start leaves no thread behind.
      if (error && !thread.checkpoint && !started) return error;

      const due = work.ready;
      this.#reply.starts(due);
      const ready = work.places.seek(due);
      if (resolveIdentity && ready.length > 0) await resolveOwner(open, info, resolveIdentity);
      const starting = ready.length > 0 ? await beginWork(open, ready, store, clock.now()) : ready;
      if (starting.length < ready.length) this.#jobs.wake();
      this.#jobs.throwIfFailed();
      const flush = atRest || stopping === "cancel" || thread.journal.marks.some((mark) => mark !== "spent");
      reporter.afterCommit({ type: "pauses", open: open.pauses.open });
      try {
        await open.save(info.runId, { flush });
      } finally {
        if (thread.writer.isOvertaken) work.forgo(starting);
      }
      work.committed();
      reporter.committed();
      this.#unacknowledged.committed();
      if (atRest) return error;

      this.#jobs.throwIfFailed();
      const crowded = this.#meter.hold("written", thread.writtenBytes);
      if (crowded && !machine.halted) this.#jobs.push(() => machine.fail(crowded));
      work.start(starting);
      const resume = ready.length < due.length && !work.running ? this.#meter.pause() : undefined;
      this.#meter.setAlarm(machine.halted || resume ? undefined : () => this.#jobs.wake());
      await this.#jobs.wait(Math.min(machine.nextDueAt ?? Infinity, open.pauses.nextAt));
      resume?.();
    }
  }

  /** Takes all that has arrived since the last commit. */
  async #move(): Promise<void> {
    const { open, work, pauseCalls, reporter } = this.#takers;
    const { machine, pauses, thread } = open;
    const { clock, logger } = this.#services;
    if (thread.checkpoint?.children && (machine.nextDueAt ?? Infinity) <= clock.now())
      await hearBeforeDeadline(open, this.#services);
    await this.#jobs.runQueued();
    catchUp(open, work, clock.now());
    work.prune({ keepText: this.#cancelled });
    while (pauses.unasked.length > 0) await pauses.ask();
    this.#jobs.throwIfFailed();
    pauses.followUp({ now: clock.now(), since: clock.now() });
    pauseCalls.sync();
    const overspent = this.#meter.check(machine.transitions) ?? this.#meter.hold("state", open.size);
    if (overspent && !machine.halted && !this.#isAtRest()) machine.fail(overspent);
    work.prune({ keepText: this.#cancelled });

    const workWaits = work.waits;
    open.live({ type: "move", workWaits, finished: machine.finished });
    open.children.cancelled &&= hasStopped(open.life);
    if (open.queue.length === 0 || workWaits || machine.halted || !this.#isIdle(clock.now())) return;
    for (const type of dropEvents(open)) {
      reporter.notice(
        "EVENT_IGNORED",
        `The workflow does not take ${JSON.stringify(type)} in its current state.`,
      );
      logger.warn(
        { workflow: thread.key.workflow, threadId: thread.key.threadId, event: type },
        "An event was ignored",
      );
    }
  }

  #stop(reason: StopReason, { withChildren = false } = {}): void {
    const { open } = this;
    const isStopping = open.life.status === "running" && open.life.stopping !== undefined;
    const { machine, ledger, children } = open;
    const cancels = reason === "cancel";
    const isOver = this.#isAtRest() && !(withChildren && children.open.length > 0);
    // A run that has failed still waits for its effects, and a cancel then keeps it from being tried again.
    if (!isStopping && !(cancels && machine.fault) && (machine.halted || isOver)) return;
    open.live({ type: "stop", reason });
    machine.halt();
    children.cancelled ||= withChildren;
    if (cancels) ledger.cancel();
    else open.recoveries = undefined;
    this.#cancelled ||= cancels && !machine.fault;
  }

  /** The work of a case is not left to its owner, who may have no wish to see it done. */
  get #isAttended(): boolean {
    return this.#setting.attended && !(this.open.isCase && this.isAtWork);
  }

  /** Whether nothing will move the machine by `time`. */
  #isIdle(time: number): boolean {
    const { work } = this.#takers;
    return this.#jobs.empty && !work.running && work.ready.length === 0 && !this.open.machine.busyUntil(time);
  }

  #isAtRest(keepOpenMs = this.#keepOpenMs): boolean {
    const now = this.#services.clock.now();
    const waitsForTimers = this.open.pauses.open.length === 0 && !this.#meter.isPastHalfTime;
    return this.#isIdle(waitsForTimers ? now + keepOpenMs : now);
  }

  #note(happening: Happening): void {
    const { reporter } = this.#takers;
    if (happening.type === "spent") return void this.open.thread.journal.marks.push("spent");
    if (happening.type === "report")
      return reporter.report(happening.report, happening.node, happening.subagentRunId);
    if (happening.type === "view") this.#tracing.show(happening.view);
    else this.open.thread.journal.transitions.push(happening.transition);
    reporter.afterCommit(happening);
  }

  #stall(error: WaystateError): () => void {
    this.#unacknowledged.reject(error);
    this.observer.onStall(error);
    return this.#meter.pause();
  }

  /** Once commits fail, effects that are running must still end before anything else takes the thread. */
  async #drain(): Promise<void> {
    const { work } = this.#takers;
    this.accepting = false;
    this.open.machine.halt();
    for (work.prune({ keepText: false }); work.running; await this.#jobs.runQueued())
      await this.#jobs.wait(undefined);
  }

  #endOf(error: WaystateError | undefined, wasFinished: boolean): RunEnd {
    const { workflow, machine, life } = this.open;
    const { messages, reporter } = this.#takers;
    const justFinished = life.status === "finished" && (!wasFinished || messages.restarted);
    const isShown = justFinished && !isOutputPrivate(workflow);
    const result = isShown ? cloneJson(outputOf({ tree: machine.record })) : undefined;
    return { error, cancelled: this.#cancelled, result, usage: reporter.usage.entries };
  }
}
