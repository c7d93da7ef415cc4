import { WaystateError } from "../errors/waystate-error.js";
import { type Json, type JsonObject, setOwn } from "./json.js";

/** How a copier writes down what JSON has no form for. */
export interface JsonDialect {
  /** The form of `undefined` or of a class instance, or `undefined` to refuse it. */
  special(value: object | undefined): Json | undefined;
  /** Lets the dialect set apart plain data that looks like one of its forms. */
  escape?(copy: JsonObject): Json;
}

const MAX_DEPTH = 500;

/**
 * Copies live values into JSON that nothing else holds. An object that was copied before yields the
 * same copy, so a copy costs what changed, and two copies can be compared by reference.
 */
export class JsonCopier {
  readonly #dialect: JsonDialect;
  #copies = new WeakMap<object, Json>();

  constructor(dialect: JsonDialect) {
    this.#dialect = dialect;
  }

  /** Throws `NOT_JSON`, with the path under `label`, for anything that would not survive. */
  copy(value: unknown, label: string): Json {
    return this.#copy(value, [label]);
  }

  /** Records that `value` is already known as `copy`. */
  remember(value: object, copy: Json): void {
    this.#copies.set(value, copy);
  }

  /** Makes the next copies read everything again, which finds objects that were changed in place. */
  forget(): void {
    this.#copies = new WeakMap();
  }

  #copy(value: unknown, path: (string | number)[]): Json {
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number" && Number.isFinite(value)) return value;
    if (value === undefined) return this.#dialect.special(value) ?? null;
    if (typeof value !== "object")
      throw refusal(path, typeof value === "number" ? `${value}` : `a ${typeof value}`);

    let copy = this.#copies.get(value);
    if (copy === undefined) {
      if (path.length > MAX_DEPTH)
        throw refusal(path.slice(0, 6), `circular, or over ${MAX_DEPTH} levels deep`);
      copy = this.#copyObject(value, path);
      this.#copies.set(value, copy);
    }
    return copy;
  }

  #copyObject(value: object, path: (string | number)[]): Json {
    const depth = path.length;
    if (Array.isArray(value)) {
      const items: Json[] = [];
      for (let index = 0; index < value.length; index++) {
        path[depth] = index;
        items.push(this.#copy(value[index], path));
      }
      path.length = depth;
      return items;
    }
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype !== null && Object.getPrototypeOf(prototype) !== null) {
      const form = this.#dialect.special(value);
      if (form === undefined) throw refusal(path, `a ${value.constructor.name}`);
      return form;
    }
    const fields: JsonObject = {};
    for (const key of Object.keys(value)) {
      const field = (value as Record<string, unknown>)[key];
      if (field === undefined) continue;
      path[depth] = key;
      setOwn(fields, key, this.#copy(field, path));
    }
    path.length = depth;
    return this.#dialect.escape?.(fields) ?? fields;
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
