import type { TokenUsage } from "@ag-ui/core";
import {
  cloneJson,
  type Identity,
  inTime,
  type Logger,
  unlessAborted,
  WaystateError,
} from "../base/index.js";
import type { Scheduler } from "../capacity/index.js";
import type { Fault, OpenThread } from "../thread/index.js";

/** One call to a model. */
export interface ModelCall {
  /** The thread's owner. */
  identity: Identity;
  workflow: string;
  threadId: string;
  /** The name of the agent, or of the decision. */
  agent: string;
  /** The model's name, as its provider has it. */
  model: string;
}

/** How an application meters its users' model calls. */
export interface Metering {
  /** Asked before each call to a model. `false` fails the run with `QUOTA_EXCEEDED`, past any `onError`. */
  quota?: (call: ModelCall) => boolean | PromiseLike<boolean>;
  /** Told what each reply has used, as soon as its provider says. It is not called again if it throws. */
  onUsage?: (call: ModelCall & { usage: TokenUsage & { totalTokens: number } }) => unknown;
}

type Caller = Pick<ModelCall, "agent" | "model">;

/** Puts one run's model calls to the application's meter. */
export class Account {
  readonly #open: OpenThread;
  readonly #services: Metering & { scheduler: Scheduler; logger: Logger };
  /** Resolves when the meter has taken all that it has been told. */
  #reported: Promise<unknown> | undefined;

  constructor(open: OpenThread, services: Metering & { scheduler: Scheduler; logger: Logger }) {
    this.#open = open;
    this.#services = services;
  }

  get reported(): Promise<unknown> | undefined {
    return this.#reported;
  }

  /** Why the call may not be made. */
  async refusal(caller: Caller, signal: AbortSignal): Promise<Fault | undefined> {
    const { quota } = this.#services;
    if (!quota) return undefined;
    await this.#reported;
    try {
      const allowed: unknown = await unlessAborted(inTime(quota(this.#callOf(caller)), "quota"), signal);
      if (typeof allowed !== "boolean") throw new TypeError("quota must return true or false.");
      if (allowed) return undefined;
      return {
        error: new WaystateError("QUOTA_EXCEEDED", "Your quota of model calls is used up."),
        resumable: true,
      };
    } catch (cause) {
      return {
        error: new WaystateError("STEP_FAILED", "The quota could not be looked up.", { cause }),
        rejection: true,
      };
    }
  }

  report(caller: Caller, usage: TokenUsage & { totalTokens: number }): void {
    const { onUsage, scheduler, logger } = this.#services;
    scheduler.metrics.used(usage);
    if (!onUsage) return;
    const tell = async (): Promise<unknown> => inTime(onUsage({ ...this.#callOf(caller), usage }), "onUsage");
    const told = tell().catch((err: unknown) =>
      logger.error({ ...this.#open.thread.key, usage, err }, "onUsage failed"),
    );
    this.#reported = Promise.all([this.#reported, told]).then(() => {});
  }

  #callOf(caller: Caller): ModelCall {
    const { owner, thread } = this.#open;
    return {
      identity: cloneJson(owner),
      workflow: thread.key.workflow,
      threadId: thread.key.threadId,
      ...caller,
    };
  }
}
