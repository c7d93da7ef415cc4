import type { JsonSchema } from "@waystate/core";
import fc, { type Arbitrary } from "fast-check";
import type { Dice } from "./dice.js";
import { stemOf, type Words } from "./words.js";

/** A threshold that a guard has from a closure is in no source, but lies between two of these. */
const USUAL = [1, 2, 3, 10, 25, 80];
const LARGE = [400, 2500, 12_000, 150_000, 2_000_000];

const FORMATS: Record<string, string[]> = {
  email: ["customer@example.com", "other@example.org"],
  uri: ["https://example.com/", "https://example.org/page"],
  uuid: ["3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b", "a1b2c3d4-e5f6-4a7b-8c9d-0e1f2a3b4c5d"],
  date: ["2030-01-01", "2029-12-01", "2030-06-30"],
  "date-time": ["2030-01-01T00:00:00Z", "2029-12-01T09:30:00Z", "2030-06-30T17:00:00Z"],
  time: ["09:30:00", "23:59:00"],
  duration: ["P1D", "PT30M"],
  ipv4: ["192.0.2.1"],
  ipv6: ["2001:db8::1"],
  hostname: ["example.com"],
};
const FORMAT_OF_FIELD: Record<string, string> = { email: "email", url: "uri", date: "date", at: "date-time" };
const CODED = ["id", "number", "code", "key", "reference", "sku"];

const TRIES = 8;
const numeric = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);
const all = <Item>(words: Words[], list: (each: Words) => Item[] | undefined): Item[] =>
  words.flatMap((each) => list(each) ?? []);

/** Beside a score of 0.8 lies 0.81, and not 1.8. */
function unitOf(value: number): number {
  const decimals = String(value).split(".")[1]?.length;
  return decimals ? 10 ** -(decimals + 1) : 1;
}

/** A number that fits, and is as often as not on or beside a bound or a number that the workflow knows. */
export function drawNumber(schema: JsonSchema, key: string, dice: Dice, words: Words[]): number {
  const step = numeric(schema.multipleOf) ?? (schema.type === "integer" ? 1 : undefined);
  const round = (value: number): number =>
    Number((step ? Math.round(value / step) * step : value).toPrecision(15));
  const [above = -Infinity, below = Infinity] = [schema.exclusiveMinimum, schema.exclusiveMaximum].map(
    numeric,
  );
  const [least = -Infinity, most = Infinity] = [schema.minimum, schema.maximum].map(numeric);
  const fits = (value: number): boolean => value >= least && value <= most && value > above && value < below;
  const beside = (value: number): number[] => {
    const unit = step ?? unitOf(value);
    return [value, value, value - unit, value + unit];
  };
  const usable = (values: number[]): number[] => values.map(round).filter(fits);
  // zod gives every integer the bounds of a safe one.
  const bounds = [least, most, above, below].filter((bound) => Math.abs(bound) < Number.MAX_SAFE_INTEGER);
  const [low, high] = [Math.max(least, above), Math.min(most, below)];
  const held = all(words, (each) => each.held.get(stemOf(key))).filter((value) => typeof value === "number");
  const drawn = dice.from(
    [3, usable(held.flatMap(beside))],
    [4, usable(all(words, ({ numbers }) => numbers).flatMap(beside))],
    [2, usable(bounds.flatMap(beside))],
    [bounds.length > 1 ? 3 : 0, usable([low + ((high - low) * dice.int(1, 99)) / 100])],
    [4, usable(USUAL)],
    [2, usable(LARGE)],
    [0.5, usable([0, -1, 0.5, 19.99])],
  );
  return drawn ?? round(bounds[0] ?? 0);
}

/** A text that fits, and that looks like what a field of this name holds. */
export function drawString(schema: JsonSchema, key: string, dice: Dice, words: Words[]): string {
  const [least = 0, most = Infinity] = [schema.minLength, schema.maxLength].map(numeric);
  const pattern = typeof schema.pattern === "string" ? patternOf(schema.pattern) : undefined;
  const fits = (text: string): boolean =>
    text.length >= least && text.length <= most && pattern?.regExp.test(text) !== false;
  const stem = stemOf(key);
  const formatted = FORMATS[String(schema.format)] ?? FORMATS[FORMAT_OF_FIELD[stem] ?? ""];
  const isCoded = CODED.includes(stem);
  const held = all(words, (each) => each.held.get(stem)).filter((value) => typeof value === "string");
  const own = isCoded
    ? `${key.replace(/_?id$/i, "") || "id"}-${dice.int(1, 2)}`
    : `${key || "text"} ${dice.int(1, 3)}`;
  const lists: [number, string[]][] = formatted
    ? [[1, formatted]]
    : [
        [isCoded ? 8 : 3, held],
        [isCoded ? 5 : 0.5, all(words, ({ codes }) => codes)],
        [isCoded ? 0.5 : 3, all(words, ({ constants }) => constants)],
        [isCoded ? 0 : 2, all(words, ({ sentences }) => sentences)],
        [isCoded ? 1 : 3, [own]],
        [0.2, [""]],
      ];
  const drawn = dice.from(
    ...lists.map(([weight, texts]): [number, string[]] => [weight, texts.filter(fits)]),
  );
  if (drawn !== undefined) return drawn;
  for (let tries = 0; pattern?.arbitrary && tries < TRIES; tries++) {
    const text = dice.sample(pattern.arbitrary);
    if (fits(text)) return text;
  }
  return own.padEnd(least, "x").slice(0, most);
}

interface Pattern {
  regExp: RegExp;
  /** fast-check has none for a pattern that looks ahead or back. */
  arbitrary?: Arbitrary<string>;
}

const patterns = new Map<string, Pattern | undefined>();

function patternOf(source: string): Pattern | undefined {
  if (patterns.has(source)) return patterns.get(source);
  let pattern: Pattern | undefined;
  try {
    pattern = { regExp: new RegExp(source, /\\p\{/i.test(source) ? "u" : "") };
    pattern.arbitrary = fc.stringMatching(pattern.regExp, { size: "xsmall" });
  } catch {
    // The engine still checks what is drawn without it.
  }
  patterns.set(source, pattern);
  return pattern;
}
