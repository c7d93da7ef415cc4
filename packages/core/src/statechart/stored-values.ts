import {
  errorFields,
  freezeOwn,
  isPlain,
  type Json,
  JsonCopier,
  type JsonObject,
  reviveError,
  setOwn,
  WaystateError,
} from "../base/index.js";
import { isActor, pathOf } from "./internals.js";

/** The key that marks what JSON has no form for. Data that has this key itself is wrapped. */
const MARK = "$waystate";

/** Stores the values of one actor tree, with the actor refs, errors and `undefined` in them. */
export class StoredValues {
  readonly #copier = new JsonCopier({
    special(value): Json | undefined {
      if (value === undefined) return { [MARK]: "undefined" };
      if (isActor(value)) return { [MARK]: "actor", path: pathOf(value) };
      if (!(value instanceof Error)) return undefined;
      return { [MARK]: WaystateError.is(value) ? "waystate-error" : "error", fields: errorFields(value) };
    },
    escape: (fields) => (Object.hasOwn(fields, MARK) ? { [MARK]: "data", fields } : fields),
    sharesFrozen: true,
  });

  /** Throws `NOT_JSON`, with the path under `label`, for what cannot be stored. */
  store(value: unknown, label: string): Json {
    return this.#copier.copy(value, label);
  }

  /** A live value. One that is `frozen` shares what it can with `json`, and `store` turns it back into `json` itself. */
  revive(json: Json, actorAt: (path: string[]) => unknown, frozen = false): unknown {
    if (typeof json !== "object" || json === null) return json;
    const value = Array.isArray(json)
      ? json.map((item) => this.revive(item, actorAt, frozen))
      : this.#reviveObject(json, actorAt, frozen);
    if (!frozen || !value || !(Array.isArray(value) || isPlain(value))) return value;
    if (hasSameMembers(json, value)) return freezeOwn(json);
    this.#copier.remember(freezeOwn(value), json);
    return value;
  }

  #reviveObject(json: JsonObject, actorAt: (path: string[]) => unknown, frozen: boolean): unknown {
    const mark = json[MARK];
    if (mark === "undefined") return undefined;
    if (mark === "actor") return actorAt(json.path as string[]);
    const fields = mark === undefined ? json : (json.fields as JsonObject);
    if (mark === "error" || mark === "waystate-error") return reviveError(fields, mark !== "error");
    const object: Record<string, unknown> = {};
    for (const key of Object.keys(fields))
      setOwn(object, key, this.revive(fields[key] as Json, actorAt, frozen));
    return object;
  }
}

/** A copy of stored data whose actor refs have other paths. */
export function withActorPaths(json: Json, reroute: (path: string[]) => string[]): Json {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map((item) => withActorPaths(item, reroute));
  if (json[MARK] === "actor") return { [MARK]: "actor", path: reroute(json.path as string[]) };
  const inner = (fields: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, withActorPaths(field, reroute)]));
  return json[MARK] === "data" ? { [MARK]: "data", fields: inner(json.fields as JsonObject) } : inner(json);
}

function hasSameMembers(json: object, value: object): boolean {
  if (Array.isArray(json)) return json.every((item, index) => item === (value as unknown[])[index]);
  for (const key in json) if ((json as JsonObject)[key] !== (value as JsonObject)[key]) return false;
  return true;
}
