import { hash } from "node:crypto";
import type { Json, JsonObject } from "../base/index.js";

// A client sends its whole state back, edited or not. `$machine.digests` travels with it, and says what each
// editable field held when the server last wrote it. So an old value or a half-written one is never an edit.

export function digestOf(value: unknown): string {
  return hash("sha1", JSON.stringify(value ?? null), "base64url").slice(0, 10);
}

/** The state with `fields` laid over it. */
export function overlaid(state: JsonObject, fields: JsonObject): JsonObject {
  const machine = state.$machine as JsonObject;
  if (!machine.digests) return { ...state, ...fields };
  const digests = Object.entries(machine.digests).map(([field, digest]) => [
    field,
    Object.hasOwn(fields, field) ? digestOf(fields[field]) : digest,
  ]);
  return {
    ...state,
    ...fields,
    $machine: { ...machine, digests: Object.fromEntries(digests) as JsonObject },
  };
}

/** Digests one thread's editable fields, each only when it has changed. */
export class Digester {
  readonly #last = new Map<string, { value: Json | undefined; digest: string }>();

  digests(state: JsonObject, fields: string[]): JsonObject {
    return Object.fromEntries(
      fields.map((field) => {
        const [value, last] = [state[field], this.#last.get(field)];
        const digest = last && last.value === value ? last.digest : digestOf(value);
        this.#last.set(field, { value, digest });
        return [field, digest];
      }),
    );
  }
}
