import { EffectRefusedError, type Json } from "@waystate/core";
import { check, jsonSchemaOf, resultOf } from "@waystate/core/extend";
import { INJECTED } from "../failure.js";
import type { Call } from "../stage/calls.js";
import type { Values } from "../values/values.js";

/** One way for a call to come by its result. The shares of a call's ways add up to 1. */
export interface Way {
  share: number;
  draw?: (values: Values) => Json;
  run(value: Json | undefined): Promise<unknown>;
}

/** Makes up the results of one run's effects, and keeps track of those that were only a guess. */
export class StandIns {
  /** The effects with no output schema whose made-up result the workflow may have acted on. */
  readonly guessed = new Set<string>();
  /** Those that have returned a result which nothing has read, though a guard may have compared it. */
  readonly blank = new Set<string>();
  readonly #notes: Set<string>;

  constructor(notes: Set<string>) {
    this.#notes = notes;
  }

  waysOf(call: Call): Way[] {
    const { name } = call;
    const attempt = "attempt" in call ? call.attempt : undefined;
    if (attempt?.kind === "tool") return [{ share: 1, run: async () => resultOf({ ok: true }) }];
    const schema = attempt?.outputSchema;
    if (schema) {
      const run = async (value: Json | undefined): Promise<unknown> => {
        const checked = await check(schema, value);
        if (checked.problem === undefined) return checked.value;
        // A refinement has turned the value down, so this attempt goes as one that did nothing.
        throw new EffectRefusedError(INJECTED);
      };
      const draw = (values: Values): Json =>
        values.about(attempt.input).of(jsonSchemaOf(schema, `the output of "${name}"`));
      return [{ share: 1, draw, run }];
    }
    return [
      { share: 0.5, run: async () => this.#blank(name) },
      {
        share: 0.5,
        draw: (values) => values.about(attempt?.input).guess(attempt?.input),
        run: async (value) => (this.guessed.add(name), value),
      },
    ];
  }

  /** An empty object that tells when it is read. Many tasks return nothing, and need no schema. */
  #blank(name: string): object {
    const read = (): void => {
      this.guessed.add(name);
      this.#notes.add(
        `The workflow reads the result of "${name}", which has no output schema, so that result was a guess. Give it one, as in task({ output }).`,
      );
    };
    this.blank.add(name);
    return new Proxy(
      {},
      {
        get(target, key) {
          // Every promise looks for a `then`.
          if (key !== "then") read();
          return Reflect.get(target, key) as unknown;
        },
        has: (target, key) => (read(), key in target),
        ownKeys: () => (read(), []),
      },
    );
  }
}
