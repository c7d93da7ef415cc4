import { isRecord } from "../parts/json.js";
import { MISSING, problemWith, tidied } from "./limits.js";
import type { Shape } from "./shape.js";

// A draft is the value under edit. It starts as the data that was shown, and only the parts that the user
// touches are replaced, so that the rest goes back exactly as it came.

/** What the user has typed into a field. */
export class Typed {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

/** The variant of a union that the user has picked, with its own draft. */
export class Picked {
  readonly index: number;
  readonly draft: unknown;
  constructor(index: number, draft: unknown) {
    this.index = index;
    this.draft = draft;
  }
}

/** Messages by the path of their field, as the server writes it: `items[0].name`. */
export type Problems = ReadonlyMap<string, string>;

export const pathTo = (path: string, key: string | number): string =>
  typeof key === "number" ? `${path}[${key}]` : path ? `${path}.${key}` : key;

export const fieldIn = (draft: unknown, name: string): unknown =>
  isRecord(draft) && Object.hasOwn(draft, name) ? draft[name] : undefined;

export function pickedOf(variants: Shape[], draft: unknown): Picked {
  if (draft instanceof Picked) return draft;
  return new Picked(
    Math.max(
      variants.findIndex((variant) => fits(variant, draft)),
      0,
    ),
    draft,
  );
}

function fits(shape: Shape, value: unknown): boolean {
  if (shape.kind === "choice") return shape.options.some((option) => option.value === value);
  if (shape.kind === "list") return Array.isArray(value);
  if (shape.kind !== "object") return typeof value === (shape.kind === "text" ? "string" : shape.kind);
  return (
    isRecord(value) &&
    shape.fields.every(
      ({ name, required, shape: field }) =>
        !required || (name in value && (field.kind !== "choice" || fits(field, value[name]))),
    )
  );
}

/** The value that a draft stands for, and what is wrong with it. */
export interface Settled {
  value: unknown;
  /** What stops it from being sent. */
  problems: Problems;
  /** The limits of the schema that it breaks. The server judges these, and may have its author's words for them. */
  breaches: Problems;
}

export function settle(shape: Shape, draft: unknown, path = ""): Settled {
  const problems = new Map<string, string>();
  const breaches = new Map<string, string>();

  function read(shape: Shape, given: unknown, path: string, required: boolean): unknown {
    const value = valueOf(shape, given, path, required);
    const problem = shape.readOnly ? undefined : problemWith(value, shape.limits);
    if (problem !== undefined) breaches.set(path, problem);
    return value;
  }

  function valueOf(shape: Shape, given: unknown, path: string, required: boolean): unknown {
    const draft = given === undefined ? shape.initial : given;
    if (draft === null || (draft === undefined && !required)) return draft;
    if (draft === undefined && shape.nullable) return null;
    if (shape.kind === "union") {
      const picked = pickedOf(shape.variants, draft);
      return read(shape.variants[picked.index] ?? shape, picked.draft, path, true);
    }
    if (shape.kind === "object") {
      const fields = shape.fields.map(({ name, required, shape }) => [
        name,
        read(shape, fieldIn(draft, name), pathTo(path, name), required),
      ]);
      return { ...(draft as object), ...Object.fromEntries(fields) };
    }
    if (shape.kind === "list")
      return (Array.isArray(draft) ? draft : []).map((item, index) =>
        read(shape.item, item, pathTo(path, index), true),
      );
    if (shape.kind === "boolean") return draft ?? false;
    if (draft instanceof Typed && draft.text.trim() !== "") return parse(shape, draft.text, path);
    if (draft !== undefined && !(draft instanceof Typed)) return draft;
    if (!required) return undefined;
    if (shape.nullable) return null;
    if (shape.kind === "text") return "";
    problems.set(path, shape.kind === "choice" ? "Choose one." : MISSING);
    return undefined;
  }

  function parse({ kind, limits }: Shape, text: string, path: string): unknown {
    if (kind === "text") return tidied(text, limits);
    if (kind === "number") {
      // Many keypads offer only a decimal comma. With three digits after it, it may as well group thousands.
      const plain = text.trim().replace(/^([+-]?\d+),(\d{1,2})$/, "$1.$2");
      if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) && Number.isFinite(Number(plain)))
        return Number(plain);
      problems.set(path, "Write a plain number, such as 1200.5.");
      return undefined;
    }
    try {
      return JSON.parse(text);
    } catch {
      problems.set(path, 'Write JSON, such as "text", 12 or {"a": 1}.');
      return undefined;
    }
  }

  return { value: read(shape, draft, path, true), problems, breaches };
}

/** Whether a draft stands for another value than `original`. Typing the same number in another way is no edit. */
export function isEdited(shape: Shape, draft: unknown, original: unknown): boolean {
  if (draft === original || shape.readOnly) return false;
  if (shape.kind === "object" && isRecord(draft))
    return shape.fields.some(({ name, shape }) =>
      isEdited(shape, fieldIn(draft, name), fieldIn(original, name)),
    );
  if (draft === undefined || (draft instanceof Typed && draft.text.trim() === ""))
    return (original ?? "") !== "";
  return (
    JSON.stringify(settle(shape, draft).value) !== JSON.stringify(settle(shape, original).value) ||
    original === undefined
  );
}

/** A draft that was made on `base`, with each part that it has left alone as that now is. A list counts as one part. */
export function rebased(draft: unknown, base: unknown, now: unknown): unknown {
  if (JSON.stringify(draft) === JSON.stringify(base)) return now;
  if (!isRecord(draft) || draft instanceof Typed || draft instanceof Picked || !isRecord(now)) return draft;
  return Object.fromEntries(
    Object.keys({ ...now, ...draft }).map((name) => [
      name,
      rebased(fieldIn(draft, name), fieldIn(base, name), fieldIn(now, name)),
    ]),
  );
}
