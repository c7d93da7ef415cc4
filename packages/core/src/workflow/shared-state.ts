import { cloneJson, isRecord } from "../base/index.js";
import { seeding, traitsOf } from "../statechart/index.js";
import { type Editable, editableOf, pickFields } from "./editable.js";
import type { Workflow } from "./workflow.js";

type Values = Record<string, unknown>;

/**
 * The values that a workflow shares with its clients and tools. For an author's machine they are its
 * context. Waystate's own machines keep them apart, under `shared`.
 */
export class SharedState {
  readonly editable: Editable;
  readonly #workflow: Workflow;

  constructor(workflow: Workflow) {
    this.#workflow = workflow;
    this.editable = editableOf(workflow.options.editable);
  }

  read(context: Values): Values {
    if (!this.#workflow.builtIn) return context;
    return isRecord(context.shared) ? context.shared : {};
  }

  /** The root's context, with these values in it. */
  write(context: Values, values: Values): Values {
    return this.#workflow.builtIn ? { ...context, shared: values } : values;
  }

  /** What a client may see. */
  publish(context: Values): unknown {
    const { builtIn, machine, options } = this.#workflow;
    const values = { ...traitsOf(machine).publishes?.(context), ...this.read(context) };
    const selected: unknown = options.state ? options.state(values) : builtIn ? values : {};
    const { fields } = this.editable;
    return fields.length > 0 && isRecord(selected)
      ? { ...pickFields(values, fields), ...selected }
      : selected;
  }

  /** The values that a restarted machine takes over from the finished one. */
  carried(context: Values): Values {
    return this.#workflow.builtIn ? this.read(context) : pickFields(context, this.editable.fields);
  }

  /** A root that `build` creates starts with the defaults, and then with `seed`. */
  seeding<T>(seed: Values, build: () => T): T {
    const seedContext = (context: Values): Values => {
      const own = { ...cloneJson(this.#workflow.options.initialState), ...this.read(context) };
      const values = { ...cloneJson(this.editable.defaults), ...pickFields(own, Object.keys(own)), ...seed };
      return Object.keys(values).length > 0 ? this.write(context, values) : context;
    };
    const { builtIn, machine } = this.#workflow;
    return builtIn || this.editable.fields.length > 0 ? seeding(machine, seedContext, build) : build();
  }
}

const cache = new WeakMap<Workflow, SharedState>();

export function sharedStateOf(workflow: Workflow): SharedState {
  const shared = cache.get(workflow) ?? new SharedState(workflow);
  cache.set(workflow, shared);
  return shared;
}
