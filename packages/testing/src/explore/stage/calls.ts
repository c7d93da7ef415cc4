import type { Model, ModelChunk, ModelRequest, Outcome, ThreadKey } from "@waystate/core";
import type { DirectedAttempt, PlainActor } from "@waystate/core/extend";
import type { Quiet } from "./quiet.js";

/** Something that the engine has called, and that waits for the search to say how it ends. */
export type Call = {
  name: string;
  place: string;
  thread?: ThreadKey;
  /** It has acted, and this is on its way to the engine. */
  reply?: Outcome;
  /** Its own code has not returned. */
  hangs?: boolean;
  end(outcome: Outcome): void;
} & (
  | { type: "model"; request: ModelRequest }
  | { type: "effect"; attempt: DirectedAttempt }
  | { type: "remote" }
  | { type: "promise"; run(): Promise<unknown> }
);

type Unopened = Call extends infer Each ? (Each extends Call ? Omit<Each, "end"> : never) : never;

/** Holds up every model call, effect and plain promise of an engine. */
export class Calls {
  readonly open = new Set<Call>();
  readonly #quiet: Quiet;

  constructor(quiet: Quiet) {
    this.#quiet = quiet;
  }

  async attempt(attempt: DirectedAttempt): Promise<unknown> {
    const { name, place, thread, kind, policy, signal } = attempt;
    let release = this.#quiet.hold(name);
    const wait = async (call: Unopened): Promise<unknown> => {
      release();
      try {
        return await this.#open(call, signal);
      } finally {
        release = this.#quiet.hold(name);
      }
    };
    try {
      if (kind === "remote-call") return await wait({ type: "remote", name, place, thread });
      if (!policy)
        return await attempt.run(standIn((request) => wait({ type: "model", name, place, thread, request })));
      await attempt.checkInput();
      return await wait({ type: "effect", name, place, thread, attempt });
    } finally {
      release();
    }
  }

  promise({ name, place, signal, run }: Extract<PlainActor, { kind: "promise" }>): Promise<unknown> {
    return this.#open({ type: "promise", name, place, run }, signal);
  }

  /** As code that heeds its signal, a call ends when that aborts. */
  #open(unopened: Unopened, signal: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = (): void => call.end({ status: "error", error: signal.reason });
      const call: Call = {
        end: (outcome) => {
          this.open.delete(call);
          this.#quiet.stir();
          signal.removeEventListener("abort", abort);
          if (outcome.status === "done") resolve(outcome.output);
          else reject(outcome.error);
        },
        ...unopened,
      };
      signal.addEventListener("abort", abort);
      this.open.add(call);
    });
  }
}

function standIn(ask: (request: ModelRequest) => Promise<unknown>): Model {
  return {
    provider: "explore",
    name: "stand-in",
    // A failure stands for one that has outlasted the retries of the call, which the machine never sees.
    retries: 0,
    stream: (request) => chunksOf(() => ask(request)),
  };
}

async function* chunksOf(reply: () => Promise<unknown>): AsyncGenerator<ModelChunk> {
  yield* (await reply()) as ModelChunk[];
}
