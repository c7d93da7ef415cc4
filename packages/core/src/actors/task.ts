import {
  assertSchema,
  checkActorInput,
  checkOptions,
  is,
  type Rules,
  type Schema,
  WaystateError,
} from "../base/index.js";
import {
  checkPolicy,
  EFFECT_POLICY,
  type EffectPolicy,
  isIdempotent,
  type RunInfo,
  type WorkContext,
} from "../contracts/index.js";
import { type Block, leafLogic } from "../statechart/index.js";
import { activityContent } from "./activity.js";

/** What the `run` of a task or a tool receives. */
export interface EffectArgs<Input> extends RunInfo {
  input: Input;
  /** The same on every attempt of this invocation, and new for the next. Pass it to the other end. */
  idempotencyKey: string;
  /** Aborts at the timeout, and when the state of an idempotent effect is left. */
  signal: AbortSignal;
  /** Shows progress as an activity, each call replacing the last. `type` defaults to the effect's name. */
  progress: (content: object, type?: string) => void;
}

/** The options of {@link task}. */
export interface TaskOptions<Given, Input, Output> extends EffectPolicy {
  /** Names it in errors and logs. Default: its name in `setup({ actors })`. */
  name?: string;
  /** Checks the input before `run` sees it. */
  input?: Schema<Given, Input>;
  /** A business key, such as an order id, to use in place of the minted `idempotencyKey`. */
  key?: (input: Given) => string;
  run: (args: EffectArgs<Input>) => Output | PromiseLike<Output>;
}

const OPTIONS: Rules<TaskOptions<unknown, unknown, unknown>> = {
  name: is.string,
  input: is.checkedLater,
  key: is.function,
  run: is.function,
  ...EFFECT_POLICY,
};

export function effectArgs<Input>(input: Input, context: WorkContext): EffectArgs<Input> {
  const { run, name, idempotencyKey } = context;
  const { identity, threadId, runId, forwardedProps } = run;
  const progress = (content: object, type = name): void =>
    context.progress(type, activityContent(content, type));
  return {
    identity,
    threadId,
    runId,
    forwardedProps,
    input,
    idempotencyKey,
    progress,
    // Node makes a signal when it is first read, which costs more than a small step's patch.
    get signal() {
      return context.signal;
    },
  };
}

/**
 * A side effect. It starts only after a commit has recorded that it is starting. If the process dies
 * meanwhile, it fails with `OutcomeUnknownError` and does not run again, unless it is `idempotent`.
 */
export function task<Output, Input = undefined, Given = Input>(
  options: TaskOptions<Given, Input, Output>,
): Block<Output, Given> {
  const { name, input: schema, key, run } = options;
  const owner = name === undefined ? "a task" : `the task "${name}"`;
  checkOptions(owner, options, OPTIONS);
  if (typeof run !== "function") throw new WaystateError("INVALID_WORKFLOW", `Give ${owner} a run function.`);
  if (schema !== undefined) assertSchema(schema, owner);
  checkPolicy(options, owner);
  return leafLogic<Output, Given>({
    type: "work",
    kind: "task",
    effect: () => options,
    failureCode: "TASK_FAILED",
    name: name === undefined ? undefined : () => name,
    repeatable: () => isIdempotent(options),
    businessKey: key,
    async perform(given, context) {
      const input = schema ? await checkActorInput(schema, given, context.name) : (given as unknown as Input);
      return run(effectArgs(input, context));
    },
  });
}
