import { isRecord } from "../json/json.js";

/** What an option may be. */
export interface Rule {
  /** Completes the sentence "It must be …". */
  expected: string;
  accepts: (value: unknown) => boolean;
  /** The rules of its own options, where it is an object. */
  fields?: Record<string, Rule>;
  required?: boolean;
}

/** A rule for every option, so that a new one does not compile without its own. */
export type Rules<Options> = Record<keyof Options, Rule>;

const rule = (expected: string, accepts: Rule["accepts"]): Rule => ({ expected, accepts });
const number = (expected: string, accepts: (value: number) => boolean): Rule =>
  rule(expected, (value) => typeof value === "number" && accepts(value));

/** The rules that tables are made of. Those for numbers take `Infinity`, unless they are made `finite`. */
export const is = {
  rule,
  /** For an option that is checked where it is used, with a better message. */
  checkedLater: rule("anything", () => true),
  boolean: rule("true or false", (value) => typeof value === "boolean"),
  string: rule("a string", (value) => typeof value === "string"),
  strings: rule(
    "a list of strings",
    (value) => Array.isArray(value) && value.every((item) => typeof item === "string"),
  ),
  url: rule("a string or a URL", (value) => typeof value === "string" || value instanceof URL),
  function: rule("a function", (value) => typeof value === "function"),
  list: rule("a list", Array.isArray),
  object: rule("an object", isRecord),
  positive: number("a number above 0", (value) => value > 0),
  nonNegative: number("a number from 0 up", (value) => value >= 0),
  count: (least: number): Rule =>
    number(`a whole number from ${least} up`, (value) => value >= least && Math.floor(value) === value),
  finite: ({ expected, accepts }: Rule): Rule =>
    rule(expected.replace("a ", "a finite "), (value) => accepts(value) && value !== Infinity),
  oneOf: (...choices: (string | boolean)[]): Rule =>
    rule(choices.map((choice) => JSON.stringify(choice)).join(" or "), (value) =>
      choices.some((choice) => choice === value),
    ),
  either: (...rules: Rule[]): Rule => ({
    expected: rules.map(({ expected }) => expected).join(", or "),
    accepts: (value) => rules.some(({ accepts }) => accepts(value)),
    fields: rules.find(({ fields }) => fields)?.fields,
  }),
  options: <Options>(fields: Rules<Options>): Rule => ({ expected: "an object", accepts: isRecord, fields }),
  required: (optional: Rule): Rule => ({ ...optional, required: true }),
};
