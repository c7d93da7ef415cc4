import { setOwn } from "./json.js";

/** Past this depth a value is taken to be circular. */
export const MAX_DEPTH = 500;

const TOO_DEEP = Symbol("too deep");
/**
 * The frozen copies, each with whether it is JSON as it stands. Small flat ones are left out: they are the most
 * common, and cheaper to look through than to list.
 */
const frozen = new WeakMap<object, boolean>();
const FEW_FIELDS = 16;

/**
 * A deeply frozen copy of plain data, which leaves the original with whoever owns it. Parts that are such copies
 * already are shared, so it costs what is new. Anything that is not plain data stays as it is.
 */
export function frozenCopy<Value>(value: Value): Value {
  try {
    return copy(value, 0) as Value;
  } catch (error) {
    // Storing it fails next, with the path to the circle.
    if (error === TOO_DEEP) return value;
    throw error;
  }
}

/** Freezes an object that nobody else holds, and whose members are frozen copies. */
export function freezeOwn<Value extends object>(value: Value): Value {
  if (!isSmallAndFlat(value)) frozen.set(value, holdsJson(value));
  return Object.freeze(value);
}

export function isFrozenCopy(value: object): boolean {
  return Object.isFrozen(value) && (frozen.has(value) || isSmallAndFlat(value));
}

/** Whether it is a large frozen copy of nothing but JSON, and has no key that starts with "$", as marks do. */
export function isFrozenJson(value: object): boolean {
  return frozen.get(value) === true;
}

function holdsJson(value: object): boolean {
  if (Array.isArray(value)) {
    for (const item of value) if (!isJson(item)) return false;
    return true;
  }
  if (!isPlain(value)) return false;
  for (const key in value)
    if (key[0] === "$" || !isJson((value as Record<string, unknown>)[key])) return false;
  return true;
}

function isJson(member: unknown): boolean {
  if (typeof member === "object") return member === null || (frozen.get(member) ?? holdsJson(member));
  return typeof member === "string" || typeof member === "boolean" || Number.isFinite(member);
}

function isSmallAndFlat(value: object): boolean {
  if (Array.isArray(value) && value.length > FEW_FIELDS) return false;
  let fields = 0;
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (++fields > FEW_FIELDS || (typeof field === "object" && field !== null)) return false;
  }
  return true;
}

/** An object literal from any realm, or one with no prototype. */
export function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

function copy(value: unknown, depth: number): unknown {
  if (typeof value !== "object" || value === null || isFrozenCopy(value)) return value;
  if (depth > MAX_DEPTH) throw TOO_DEEP;
  if (Array.isArray(value)) return freezeOwn(value.map((item) => copy(item, depth + 1)));
  if (!isPlain(value)) return value;
  const fields: Record<string, unknown> = {};
  for (const key of Object.keys(value))
    setOwn(fields, key, copy((value as Record<string, unknown>)[key], depth + 1));
  return freezeOwn(fields);
}
