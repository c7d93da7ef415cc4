import type { Engine, RunOptions, ThreadDetail, Workflow } from "@waystate/core";
import { seeded } from "../support/seeded.js";
import { Bank } from "./bank.js";
import { Journal, type Tally } from "./journal.js";
import type { Freeing } from "./oracle.js";
import { Questions, type Receipt } from "./questions.js";
import { Server } from "./server.js";
import { type Core, firstVersion, HOUR, type Random, type Version } from "./versions.js";
import { workflowOf } from "./workflow.js";

export interface Thread {
  threadId: string;
  tenant: string;
  /** How it looked after its last commit. Absent while it does not exist. */
  seen?: ThreadDetail;
  /** Whether a fork or a rewind has been asked to bring back an earlier revision. */
  copied?: boolean;
  /** Whether a message has arrived during a run. If that run's client had left, it may have parked the thread. */
  takenOver?: boolean;
}

/** The codes with which a stream says that its request was not taken. */
const NOT_TAKEN = /"(INTERRUPT_NOT_OPEN|THREAD_HELD|THREAD_INCOMPATIBLE|REWIND_REFUSED)"/;

/** What a crash, a slow bank or a leap in time may cause. An operator gets a thread past each. */
const MISHAPS = ["OUTCOME_UNKNOWN", "TIMED_OUT", "BUDGET_EXCEEDED"];

/** All that one history has: a server, a bank, and what the people around them have seen and sent. */
export class World {
  readonly random: Random;
  readonly hostile: boolean;
  readonly journal: Journal;
  readonly server: Server;
  readonly bank: Bank;
  readonly questions = new Questions();
  readonly freeings: Freeing[] = [];
  readonly threads: Thread[] = [];
  version: Version;
  #workflow!: Workflow;
  #numbers = 0;
  readonly #core: Core;

  constructor(core: Core, seed: number, tally: Tally) {
    this.#core = core;
    this.random = seeded(seed);
    this.hostile = this.random.below(5) > 0;
    this.journal = new Journal(tally);
    this.server = new Server(core, seed, this.journal);
    this.bank = new Bank(core, this.server, this.random, this.journal);
    this.version = firstVersion(this.random, this.hostile);
  }

  nextNumber(): number {
    return ++this.#numbers;
  }

  asOwner({ threadId, tenant }: Thread) {
    return { workflow: "payments", threadId, identity: { user: "owner", tenant, roles: ["finance"] } };
  }

  asOperator({ threadId, tenant }: Thread) {
    const identity = { user: "operator", tenant, privilege: "operator" as const };
    return { workflow: "payments", threadId, identity, user: "owner" };
  }

  async deploy(version: Version): Promise<void> {
    this.journal.write(`deploy ${JSON.stringify(version)}`);
    if (this.server.process.alive) this.server.kill("stop for a deploy");
    await this.server.settle();
    const migrates = version.number !== this.version.number;
    this.version = version;
    this.#workflow = workflowOf(this.#core, version, this.bank, this.journal);
    this.questions.deployed(version, this.server.time.now());
    await this.server.start(this.#workflow);
    if (migrates) for (const { threadId } of this.threads) this.server.written.add(threadId);
  }

  /** Makes a request, and lets the engine do all that it can. One that is still unanswered then is `unsure`. */
  async call(line: string, request: (engine: Engine) => Promise<unknown>): Promise<Receipt> {
    this.journal.write(line);
    for (const { threadId, seen } of this.threads)
      if (seen?.revision === 1 && seen.status === "parked")
        this.questions.slept(threadId, this.server.time.now());
    const { process, engine } = this.server;
    let [receipt, code]: [Receipt, string] = ["unsure", ""];
    request(engine).then(
      (result) => process.alive && (receipt = result === false ? "refused" : "taken"),
      (error) => process.alive && ([receipt, code] = ["refused", error.code ?? String(error)]),
    );
    await this.server.settle();
    this.journal.write(`  ${receipt} ${code}`);
    if (code && !/^(NOT_FOUND|CONFLICT|FORBIDDEN|THREAD_(BUSY|HELD|INCOMPATIBLE))$/.test(code))
      throw new Error(`A request failed with ${code}.`);
    return receipt;
  }

  /** The same for an AG-UI request, whose client leaves if the run goes on. */
  async run(line: string, thread: Thread, input: Partial<RunOptions["input"]>): Promise<Receipt> {
    const { workflow, identity, threadId } = this.asOwner(thread);
    let events!: ReturnType<Engine["run"]>;
    const receipt = await this.call(line, async (engine) => {
      events = engine.run({ workflow, identity, input: { threadId, messages: [], ...input } });
      let taken = true;
      for await (const event of events)
        if (event.type === "CUSTOM" || event.type === "RUN_ERROR")
          taken &&= !NOT_TAKEN.test(JSON.stringify(event));
      return taken;
    });
    if (receipt === "unsure") void events.return?.();
    return receipt;
  }

  /** Lets `ms` pass, with each timer firing on time. */
  async pass(ms: number): Promise<void> {
    const { time } = this.server;
    const end = time.now() + ms;
    await this.look();
    while (time.fireNext(end)) {
      await this.server.settle();
      await this.look();
    }
  }

  /** Restarts a dead server, and reads the threads that have changed. */
  async look(): Promise<void> {
    const { server, journal } = this;
    while (!server.process.alive) {
      const downMs = this.random.pick([0, 0, 0, 2 * HOUR]);
      journal.write(`restart after ${downMs} ms`);
      server.time.jump(downMs);
      await server.start(this.#workflow);
    }
    for (const thread of this.threads) if (server.written.delete(thread.threadId)) await this.#read(thread);
  }

  async #read(thread: Thread): Promise<void> {
    const { server, journal, questions } = this;
    const { threadId, seen: before } = thread;
    const seen = (thread.seen = await server.engine.threads.get(this.asOperator(thread)).catch((error) => {
      if (error.code !== "NOT_FOUND") throw error;
      return undefined;
    }));
    if (!seen) return questions.deleted(threadId, journal.write(`  ${threadId} does not exist`));
    const code = seen.error?.code ?? "";
    const open = seen.interrupts.map(({ id }) => id).join(" ");
    journal.write(`  ${threadId}@${seen.revision} ${seen.status} ${stateOf(thread)} ${code} ${open}`);
    if (seen.status !== before?.status) journal.count(`thread ${seen.status}`);
    if (code && code !== before?.error?.code) journal.count(code);
    for (const interrupt of seen.interrupts)
      questions.shown(threadId, interrupt, server.time.now(), thread.copied === true);
    if (!this.hostile && code && !MISHAPS.includes(code))
      throw new Error(`${threadId} has stopped with ${code}, though nothing hostile was done.`);
  }
}

/** The active states of a thread, as text. */
export function stateOf({ seen }: Thread): string {
  return JSON.stringify((seen?.state.$machine as { value?: unknown } | undefined)?.value ?? "idle");
}
