import {
  assertSchema,
  checkActorInput,
  checkOptions,
  is,
  type Rules,
  type Schema,
  WaystateError,
} from "../base/index.js";
import { isIdempotent, type Reconciled, type Terms } from "../contracts/index.js";
import { type Block, leafLogic } from "../statechart/index.js";
import { type ApprovedBy, consentOf } from "./approved-by.js";
import { type EffectArgs, effectArgs } from "./effect-args.js";
import { businessKey, checkSafeguards, SAFEGUARDS, type Safeguards } from "./safeguards.js";

/** The options of {@link task}. */
export interface TaskOptions<Given, Input, Output, Data = unknown> extends Safeguards {
  /** Names it in errors, logs and claims. Default: its name in `setup({ actors })`. */
  name?: string;
  /** Checks the input before `run` sees it. */
  input?: Schema<Given, Input>;
  /** Checks an output that an operator supplies for it. What `run` returns has happened, and is taken as it is. */
  output?: Schema<unknown, NoInfer<Output>>;
  /** A business key, such as an order id, to use in place of the default `idempotencyKey`. */
  key?: (input: Given) => string;
  /** Each invocation spends a yes of this approval to the same data. Without one, the thread is held. */
  approvedBy?: ApprovedBy<Data, NoInfer<Input>>;
  /** Does the work. What it returns is `onDone`'s output. */
  run: (args: EffectArgs<Input>) => Output | PromiseLike<Output>;
  /** Looks up at the other end what became of an attempt whose outcome is unknown. */
  reconcile?: (
    args: EffectArgs<NoInfer<Input>>,
  ) => Reconciled<NoInfer<Output>> | PromiseLike<Reconciled<NoInfer<Output>>>;
}

const OPTIONS: Rules<TaskOptions<unknown, unknown, unknown>> = {
  name: is.string,
  input: is.checkedLater,
  output: is.checkedLater,
  approvedBy: is.checkedLater,
  run: is.function,
  ...SAFEGUARDS,
};

/**
 * A side effect. It starts only after a commit has recorded that it is starting. If the process dies
 * meanwhile, it fails with `OutcomeUnknownError` and does not run again, unless it is `idempotent`.
 */
export function task<Output, Input = undefined, Given = Input, Data = unknown>(
  options: TaskOptions<Given, Input, Output, Data>,
): Block<Output, Given, never> {
  const { name, input: schema, output: outputSchema, key, run, reconcile } = options;
  const owner = name === undefined ? "a task" : `the task "${name}"`;
  checkOptions(owner, options, OPTIONS);
  if (typeof run !== "function") throw new WaystateError("INVALID_WORKFLOW", `Give ${owner} a run function.`);
  if (schema !== undefined) assertSchema(schema, owner);
  if (outputSchema !== undefined) assertSchema(outputSchema, `the output of ${owner}`);
  checkSafeguards(options, owner);
  const consent = options.approvedBy === undefined ? undefined : consentOf(options.approvedBy, schema, owner);
  const parse = (given: Given, as: string): Input | Promise<Input> =>
    schema ? checkActorInput(schema, given, as) : (given as unknown as Input);

  async function terms(given: Given, as: string): Promise<Terms> {
    const input = await parse(given, as);
    return {
      key: key && businessKey(key(given), as),
      isCoveredBy: (approved) => consent?.covers(approved, given, input) === true,
    };
  }

  return leafLogic<Output, Given>({
    type: "work",
    kind: "task",
    effect: () => options,
    queue: options.queue,
    failureCode: "TASK_FAILED",
    name: name === undefined ? undefined : () => name,
    repeatable: () => isIdempotent(options),
    approvedBy: consent?.approvals,
    terms: (key ?? consent) && terms,
    checkInput: terms,
    outputSchema,
    perform: async (given, context) =>
      run(effectArgs(schema ? await parse(given, context.name) : (given as unknown as Input), context)),
    reconcile:
      reconcile &&
      (async (given, context) => reconcile(effectArgs(await parse(given, context.name), context))),
  });
}
