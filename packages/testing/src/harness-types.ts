import type { Interrupt, RunAgentInput, UserMessage } from "@ag-ui/core";
import type { Engine, EngineOptions, Identity, OutputOf, StateOf, Store, Workflow } from "@waystate/core";
import type { AnswerFor, AskedBy, InputFor } from "@waystate/core/extend";
import type { RunResult } from "./run-result.js";
import type { SimulatedClock } from "./simulated-clock.js";

/** The options of `harness`. The rest go to `createEngine`. */
export interface HarnessOptions extends Omit<EngineOptions, "workflows" | "store" | "clock"> {
  /** Default: a new `memoryStore()`. */
  store?: Store;
  /** Default `{ user: "tester" }`. */
  identity?: Identity;
  /** Default `"thread"`. */
  threadId?: string;
  /** Default: a new `simulatedClock()`. */
  clock?: SimulatedClock;
  /** How much real time an effect gets to return before the clock may move past it, as if it hung. Default 1000. */
  patienceMs?: number;
}

/** Which interrupt to answer, and as whom. */
export interface Target {
  /** It may be left out when only one is open to that person, in the thread and its child threads. */
  interrupt?: Interrupt | string;
  /** Answers from this person's inbox, and rejects if the answer is refused. Default: the thread's owner, as a client. */
  as?: Identity;
}

type ResultOf<W extends Workflow> = "~workflow" extends keyof W
  ? RunResult<StateOf<W>, StateOf<W>["$machine"]["value"]>
  : RunResult;

type Starting<Input> =
  Record<never, never> extends Input
    ? [options?: Input & { message?: string }]
    : [options: Input & { message?: string }];

type EditOf<Asked> = Asked extends { answer: infer Answer }
  ? unknown extends Answer
    ? unknown
    : Answer extends { approved: boolean; editedArgs?: infer Data }
      ? Data
      : never
  : never;

/** One thread of one workflow, driven without HTTP. Each method resolves when its run has ended, and those of its child threads. */
export interface Harness<W extends Workflow = Workflow, Result = ResultOf<W>> {
  readonly engine: Engine<W>;
  readonly threadId: string;
  readonly store: Store;
  readonly clock: SimulatedClock;
  /** The errors that the engine has logged. A failed run's `cause` is here. */
  readonly errors: unknown[];
  /** Starts the thread with no client, as `engine.start` does. */
  start<Input = never>(...options: Starting<InputFor<W, Input>>): Promise<Result>;
  send(content: UserMessage["content"], request?: Partial<RunAgentInput>): Promise<Result>;
  approve(answer?: Target & { editedArgs?: EditOf<AskedBy<W>>; comment?: string }): Promise<Result>;
  decline(answer?: Target & { comment?: string }): Promise<Result>;
  /** Answers with any payload, such as the input that an `ask()` waits for. */
  answer<Payload>(payload: AnswerFor<W, Payload>, target?: Target): Promise<Result>;
  cancel(target?: Target): Promise<Result>;
  /** Lets the user `to` answer in the place of the person `as`. */
  delegate(delegation: Target & { as: Identity; to: string }): Promise<void>;
  /** The machine's output. Rejects with the code of a thread that is held or terminated, and for one that has not ended. */
  result(): Promise<OutputOf<W>>;
  /** Sends any request. With none, it reads the thread and executes nothing. */
  run(request?: Partial<RunAgentInput>): Promise<Result>;
  /** Moves the clock, lets the timers that fall due fire, and reads the thread. */
  advance(ms: number): Promise<Result>;
  /** Replaces the engine with a new one on the same store, as a restart or a deploy does. Resolves with this harness, typed for `workflow`. */
  restart<Next extends Workflow = W>(workflow?: Next): Promise<Harness<Next>>;
  close(): Promise<void>;
}
