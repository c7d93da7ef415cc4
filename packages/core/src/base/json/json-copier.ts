import { WaystateError } from "../errors/waystate-error.js";
import { isFrozenCopy, isFrozenJson, isPlain, MAX_DEPTH } from "./frozen-copy.js";
import { type Json, type JsonObject, setOwn } from "./json.js";

/** How a copier writes down what JSON has no form for. */
export interface JsonDialect {
  /** The form of `undefined` or of a class instance, or `undefined` to refuse it. */
  special(value: object | undefined): Json | undefined;
  /** Lets the dialect set apart plain data that looks like one of its forms. */
  escape?(copy: JsonObject): Json;
  /** Whether frozen JSON may serve as its own copy. Default `false`. */
  sharesFrozen?: boolean;
}

/**
 * Copies live values into JSON that nothing else holds. A frozen object that was copied before yields the
 * same copy, so a copy costs what changed, and two copies can be compared by reference.
 */
export class JsonCopier {
  readonly #dialect: JsonDialect;
  readonly #copies = new WeakMap<object, Json>();

  constructor(dialect: JsonDialect) {
    this.#dialect = dialect;
  }

  /** Throws `NOT_JSON`, with the path under `label`, for anything that would not survive. */
  copy(value: unknown, label: string): Json {
    return this.#copy(value, [label]);
  }

  /** Records that the frozen `value` is already known as `copy`. */
  remember(value: object, copy: Json): void {
    this.#copies.set(value, copy);
  }

  #copy(value: unknown, path: (string | number)[]): Json {
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number" && Number.isFinite(value)) return value;
    if (value === undefined) return this.#dialect.special(value) ?? null;
    if (typeof value !== "object")
      throw refusal(path, typeof value === "number" ? `${value}` : `a ${typeof value}`);

    let copy = this.#copies.get(value);
    if (copy === undefined) {
      if (this.#dialect.sharesFrozen && isFrozenJson(value)) return value as Json;
      if (path.length > MAX_DEPTH)
        throw refusal(path.slice(0, 6), `circular, or over ${MAX_DEPTH} levels deep`);
      copy = this.#copyObject(value, path);
      if (isFrozenCopy(value)) this.#copies.set(value, copy);
    }
    return copy;
  }

  #copyObject(value: object, path: (string | number)[]): Json {
    if (Array.isArray(value)) {
      const items: Json[] = [];
      for (let index = 0; index < value.length; index++) items.push(this.#copyAt(index, value[index], path));
      return items;
    }
    if (!isPlain(value)) {
      const form = this.#dialect.special(value);
      if (form === undefined) throw refusal(path, `a ${value.constructor.name}`);
      return form;
    }
    const fields: JsonObject = {};
    for (const key of Object.keys(value)) {
      const field = (value as Record<string, unknown>)[key];
      if (field !== undefined) setOwn(fields, key, this.#copyAt(key, field, path));
    }
    return this.#dialect.escape?.(fields) ?? fields;
  }

  #copyAt(key: string | number, value: unknown, path: (string | number)[]): Json {
    path.push(key);
    const copy = this.#copy(value, path);
    path.pop();
    return copy;
  }
}

/** A copy of `value` as plain JSON. Throws `NOT_JSON` for anything else. */
export function toJson(value: unknown, label: string): Json {
  return new JsonCopier({ special: () => undefined }).copy(value, label);
}

function refusal([label, ...keys]: (string | number)[], what: string): WaystateError {
  const path = keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
  return new WaystateError(
    "NOT_JSON",
    `${label}${path} is ${what}, which does not survive as JSON. Use plain objects, arrays, strings, finite numbers, booleans and null.`,
  );
}
