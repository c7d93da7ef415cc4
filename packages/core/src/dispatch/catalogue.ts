import { assertSchema, WaystateError } from "../base/index.js";
import { assertNoBypass } from "../check/index.js";
import { assertOwnEventType } from "../contracts/index.js";
import { members } from "../statechart/index.js";
import { sharedStateOf, withChildren, type Workflow } from "../workflow/index.js";
import { assertOnceNames } from "./once-names.js";

/** The workflows that an engine serves. Faults in their options are found here, and not by the first request. */
export class Catalogue {
  /** Those that the engine was given. The others are run only by a `childThread`, whose parent may hold their approval. */
  readonly listed: Workflow[];
  readonly #named = new Map<string, Workflow>();
  /** The workflows that an error may name to anybody. */
  readonly #public: string[];

  constructor(
    workflows: readonly Workflow[],
    { hasAuthorize, isChecked = false }: { hasAuthorize: boolean; isChecked?: boolean },
  ) {
    for (const workflow of workflows) {
      if ((workflow as Partial<Workflow> | undefined)?.builtIn === undefined) {
        throw new WaystateError(
          "INVALID_WORKFLOW",
          "createEngine takes workflows. Wrap each machine or agent in workflow().",
        );
      }
      if (this.#named.has(workflow.name)) {
        throw new WaystateError(
          "INVALID_WORKFLOW",
          `Two workflows are called "${workflow.name}". Give one a { name }.`,
        );
      }
      if (!isChecked) assertServable(workflow);
      this.#named.set(workflow.name, workflow);
    }
    this.listed = [...workflows];
    for (const child of withChildren(workflows).filter(({ name }) => !this.#named.has(name))) {
      if (!isChecked) assertServable(child);
      this.#named.set(child.name, child);
    }
    if (!isChecked) assertOnceNames(this.all);
    this.#public = hasAuthorize ? [] : workflows.flatMap(({ name, options }) => (options.access ? [] : name));
  }

  get all(): Workflow[] {
    return [...this.#named.values()];
  }

  get names(): string[] {
    return [...this.#named.keys()];
  }

  find(workflow: string | Workflow): Workflow {
    const name = typeof workflow === "object" ? workflow.name : workflow;
    const found = this.#named.get(name);
    if (found) return found;
    const others = this.#public.length > 0 ? ` The workflows are: ${this.#public.join(", ")}.` : "";
    throw new WaystateError("UNKNOWN_WORKFLOW", `There is no workflow ${JSON.stringify(name)}.${others}`);
  }
}

function assertServable(workflow: Workflow): void {
  const { name, machine, options } = workflow;
  const [missing] = members(machine).flatMap((member) => member.missing ?? []);
  if (missing !== undefined) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `"${name}" invokes "${missing}", and has no such actor. Add it to setup({ actors }).`,
    );
  }
  sharedStateOf(workflow);
  if (typeof options.input === "object") assertSchema(options.input, `the input of "${name}"`);
  if (options.context !== undefined) assertSchema(options.context, `the context of "${name}"`);
  for (const [type, schema] of Object.entries(options.events ?? {})) {
    assertOwnEventType(type, "A client");
    assertSchema(schema, `the event "${type}"`);
  }
  assertNoBypass(workflow);
}
