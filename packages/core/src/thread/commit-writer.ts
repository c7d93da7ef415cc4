import { setTimeout as sleep } from "node:timers/promises";
import { WaystateError } from "../base/index.js";
import type { Commit } from "../contracts/index.js";
import type { ThreadServices } from "./thread-services.js";

/** How long a caller is kept waiting for a commit that fails. */
export const PATIENCE_MS = 2000;
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [5, 1000];
/** With the longest wait, about a minute. */
const FAILURES_BETWEEN_LOGS = 60;

/** What depends on a commit. */
interface Stakes {
  /** Nothing has been done yet that its caller could not simply ask for again. */
  isFirst: boolean;
  /** It records that an effect starts or how one has ended, or one is under way. */
  hasEffect: boolean;
}

/**
 * Writes one thread's commits, on any store. One that fails may have been written all the same, and then the fence
 * refuses the next try: the log of that revision tells whether it was this commit.
 */
export class CommitWriter {
  /** Set while a commit has been failing for longer than anybody should wait. */
  stall: WaystateError | undefined;
  /** A run sets this. It is called as a stall begins, and what it returns as that ends. Only a run's commits can stall. */
  onStall: ((error: WaystateError) => () => void) | undefined;
  /** Set if a commit was written, and another engine had taken the thread by the time that this was known. */
  isOvertaken = false;
  readonly #services: Pick<ThreadServices, "store" | "logger">;
  #stopped: WaystateError | undefined;
  #wait: AbortController | undefined;
  #resume: (() => void) | undefined;
  readonly #watchers: (() => void)[] = [];

  constructor(services: Pick<ThreadServices, "store" | "logger">) {
    this.#services = services;
  }

  async write(commit: Commit, stakes: Stakes): Promise<void> {
    try {
      await this.#services.store.commit(commit);
    } catch (error) {
      await this.#persist(commit, stakes, error).finally(() => {
        this.#resume?.();
        this.stall = this.#resume = undefined;
      });
    }
  }

  /** Resolves when a stall begins, if one ever does. */
  nextStall(): Promise<void> {
    return new Promise((resolve) => this.#watchers.push(resolve));
  }

  /** Has a commit that is failing give up, with `error`. */
  stop(error: WaystateError): void {
    this.#stopped = error;
    this.#wait?.abort();
  }

  /** What a run has come to know is nowhere else, so it tries for as long as it lives and has the thread. */
  async #persist(commit: Commit, { isFirst, hasEffect }: Stakes, firstError: unknown): Promise<void> {
    const { store, logger } = this.#services;
    const { workflow, threadId } = commit.key;
    const [since, isOfRun] = [performance.now(), this.onStall !== undefined];
    const isKept = isOfRun && !isFirst;
    for (let [err, failures] = [firstError, 1]; ; failures++) {
      if (WaystateError.is(err, "THREAD_LOST")) throw err;
      const isLate = performance.now() - since >= PATIENCE_MS;
      const goesOn =
        failures === 1 || (isKept && hasEffect) || (store.isTransient?.(err) && (isKept || !isLate));
      if (!goesOn) return isOfRun && hasEffect ? this.#findOut(commit, err) : Promise.reject(err);
      if (failures === 1) logger.warn({ workflow, threadId, err }, "A commit failed");
      else {
        if (isLate && (this.#stalls(err) || failures % FAILURES_BETWEEN_LOGS === 0))
          logger.error(
            { workflow, threadId, code: "STORE_FAILED", err },
            "A commit keeps failing, and is tried again",
          );
        await this.#pause(failures);
      }
      try {
        return await store.commit(commit).catch(async (error: unknown) => {
          if (!WaystateError.is(error, "THREAD_LOST") || !(await this.#isWritten(commit, hasEffect)))
            throw error;
        });
      } catch (error) {
        err = error;
      }
    }
  }

  /**
   * For a first commit that is given up. If it is there after all, its effect counts as started, and only this process
   * knows that it has not been. So the run goes on then, and the store is asked until it says.
   */
  async #findOut(commit: Commit, error: unknown): Promise<void> {
    const since = performance.now();
    for (let failures = 1; ; failures++) {
      const isWritten = await this.#isWritten(commit, true).catch(() => undefined);
      if (isWritten) return;
      if (isWritten === false) throw error;
      if (performance.now() - since >= PATIENCE_MS) this.#stalls(error);
      await this.#pause(failures);
    }
  }

  /** One that is overtaken does not count, or the run would start an effect that the other engine may have made by now. */
  async #isWritten({ key, revision, log, status }: Commit, hasEffect: boolean): Promise<boolean> {
    const [written, later] = await this.#services.store.history(key, { after: revision - 1, limit: 2 });
    if (written?.json !== log) return false;
    this.isOvertaken = later !== undefined && status === "running" && hasEffect;
    return !this.isOvertaken;
  }

  /** Returns whether the stall is new. */
  #stalls(cause: unknown): boolean {
    if (this.stall) return false;
    const message =
      "The store cannot be written to. What you sent may yet take effect. Look, or send it again, shortly.";
    this.stall = new WaystateError("STORE_FAILED", message, { cause });
    this.#resume = this.onStall?.(this.stall);
    for (const resolve of this.#watchers.splice(0)) resolve();
    return true;
  }

  async #pause(failures: number): Promise<void> {
    const ms = Math.min(FIRST_WAIT_MS * 2 ** (failures - 2), LONGEST_WAIT_MS);
    const { signal } = (this.#wait = new AbortController());
    // The spread keeps the threads that failed together from coming back together.
    if (!this.#stopped) await sleep(ms * (1 - Math.random() / 4), undefined, { signal }).catch(() => {});
    if (this.#stopped) throw this.#stopped;
  }
}
