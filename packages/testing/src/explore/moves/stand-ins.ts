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
  readonly guessed: Set<string> = new Set();
  /** Those that have returned a result which nothing has read, though a guard may have compared it. */
  readonly blank: Set<string> = new Set();
  /** Those whose blank result the engine has stored, after which nothing tells when it is read. */
  readonly stored: Set<string> = new Set();
  readonly #read: Set<string>;

  /** `read` gathers, for the whole search, the effects whose result the workflow is seen to read. */
  constructor(read: Set<string>) {
    this.#read = read;
  }

  /** The result of an effect, as an operator would enter it. */
  copyOf(name: string, result: unknown): unknown {
    if (!this.blank.has(name)) return result;
    this.guessed.add(name);
    return JSON.parse(JSON.stringify(result ?? null));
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
    const guesses = this.#read.has(name) ? 0.8 : 0.1;
    return [
      { share: 1 - guesses, run: async () => this.#blank(name) },
      {
        share: guesses,
        draw: (values) => values.about(attempt?.input).guess(attempt?.input),
        run: async (value) => (this.guessed.add(name), value),
      },
    ];
  }

  /** An empty object that tells when it is read. Many tasks return nothing, and need no schema. */
  #blank(name: string): object {
    const read = (): void => void (this.guessed.add(name), this.#read.add(name));
    const toJSON = (): object => (this.stored.add(name), {});
    this.blank.add(name);
    return new Proxy(
      {},
      {
        get(target, key) {
          if (key === "toJSON") return toJSON;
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
