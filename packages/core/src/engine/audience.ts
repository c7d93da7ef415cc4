import type { Message } from "@ag-ui/core";
import type { WaystateError } from "../errors/waystate-error.js";
import { cloneJson, type JsonObject } from "../json/json.js";
import type { Conclusion } from "./conclude.js";
import type { Crew } from "./crew.js";
import type { Visit } from "./intake.js";
import { pendingFor } from "./pending.js";

/** Everybody who waits to hear from a run: the streams that follow it, and callers who need one commit. */
export class Audience {
  readonly #crew: Crew;
  readonly #wasFinished: boolean;
  #visits: Visit[] = [];
  readonly #callers = new Set<(error: WaystateError) => void>();

  constructor(crew: Crew) {
    this.#crew = crew;
    this.#wasFinished = crew.stage.finished;
  }

  get visits(): readonly Visit[] {
    return this.#visits;
  }

  add(visit: Visit): void {
    this.#visits = [...this.#visits.filter(({ follower }, index) => index === 0 || !follower.gone), visit];
  }

  /** Opens the visit's stream after the next commit. */
  attach({ follower }: Visit, history?: Message[]): void {
    const { narrator } = this.#crew;
    narrator.outbox.afterCommit(() => narrator.writer.attach(follower, history));
  }

  /** Has the run do `act`, and resolves with its result once that is committed. */
  call<T>(act: () => T): Promise<T> {
    const { jobs, narrator } = this.#crew;
    return new Promise((resolve, reject) => {
      this.#callers.add(reject);
      jobs.push(() => {
        const result = act();
        narrator.outbox.afterCommit(() => {
          this.#callers.delete(reject);
          resolve(result);
        });
      });
    });
  }

  /** Prepares the end of every stream, and returns the function that sends it. */
  async ending({ status, error }: Conclusion, cancelled: boolean): Promise<() => void> {
    const crew = this.#crew;
    const { workflow, thread, stage, narrator, mail } = crew;
    const watched = this.#visits.some(({ follower }) => !follower.gone);
    const wantsMessages = watched && thread.checkpoint && workflow.options.emitMessagesSnapshot !== false;
    const justFinished = status === "finished" && (!this.#wasFinished || mail.restarted);
    const withheld = stage.root.hidden || stage.root.traits.output === "private";
    const shared = {
      messages: wantsMessages ? await thread.transcript.forClient() : undefined,
      result:
        justFinished && !withheld ? cloneJson((stage.record.root.snapshot as JsonObject).output) : undefined,
      usage: narrator.usage.entries,
      cancelled,
      error,
    };
    const endings = this.#visits.map(({ follower, identity }) => ({
      follower,
      ending: { ...shared, ...(status === "held" ? { interrupts: [] } : pendingFor(crew, identity)) },
    }));
    return () => {
      narrator.writer.close({ interrupts: endings[0]?.ending.interrupts ?? [], error });
      for (const { follower, ending } of endings) follower.finish(ending);
    };
  }

  abort(error: WaystateError): void {
    for (const { follower } of this.#visits) follower.abort(error);
    for (const reject of this.#callers) reject(error);
  }
}
