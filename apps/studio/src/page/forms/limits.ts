/** The keywords of a JSON Schema that bound one value. */
export interface Limits {
  type?: unknown;
  format?: string;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minItems?: number;
  maxItems?: number;
}

export const MISSING = "Fill this in.";

/** Loose on purpose: the page must not blame a field that the server would take. */
const FORMATS = new Map<string | undefined, [RegExp, string]>([
  ["email", [/^.+@.+$/, "Write an email address, such as name@example.com."]],
  ["uri", [/^[a-z][a-z\d+.-]*:/i, "Write a full address, such as https://example.com."]],
  ["date", [/^\d{4}-\d\d-\d\d$/, "Choose a date."]],
  ["time", [/^\d\d:\d\d/, "Write a time, such as 09:30:00."]],
  ["date-time", [/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/i, "Write a date and a time, such as 2030-01-31T09:30:00Z."]],
  ["uuid", [/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i, "Write a UUID, with its four hyphens."]],
]);

const count = (number: number, thing: string): string => `${number} ${thing}${number === 1 ? "" : "s"}`;

/** In plain words, which of its limits a value breaks. */
export function problemWith(value: unknown, limits: Limits = {}): string | undefined {
  if (typeof value === "number") return numberProblem(value, limits);
  if (typeof value === "string") return textProblem(value, limits);
  if (!Array.isArray(value)) return undefined;
  const { minItems = 0, maxItems = Infinity } = limits;
  if (value.length < minItems) return `Add at least ${count(minItems, "item")}.`;
  return value.length > maxItems ? `Keep at most ${count(maxItems, "item")}.` : undefined;
}

/** A paste or a phone's keyboard leaves spaces around an address or a code. Free text keeps its own. */
export function tidied(text: string, { format, pattern }: Limits = {}): string {
  return format !== undefined || !matches(text, pattern) ? text.trim() : text;
}

function numberProblem(value: number, limits: Limits): string | undefined {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum, exclusiveMaximum, multipleOf } = limits;
  if (limits.type === "integer" && !Number.isInteger(value)) return "Write a whole number.";
  if (typeof exclusiveMinimum === "number" && value <= exclusiveMinimum)
    return `Must be more than ${exclusiveMinimum}.`;
  if (typeof exclusiveMaximum === "number" && value >= exclusiveMaximum)
    return `Must be less than ${exclusiveMaximum}.`;
  if (value < minimum) return `Must be at least ${minimum}.`;
  if (value > maximum) return `Must be at most ${maximum}.`;
  const steps = multipleOf ? value / multipleOf : 0;
  // 0.07 / 0.01 is not quite 7.
  const isOff = Math.abs(steps - Math.round(steps)) > Math.max(1e-6, Math.abs(steps) * 1e-14);
  return isOff ? `Must be a multiple of ${multipleOf}.` : undefined;
}

function textProblem(
  text: string,
  { format, pattern, minLength = 0, maxLength = Infinity }: Limits,
): string | undefined {
  const [form, advice] = FORMATS.get(format) ?? [];
  if (form?.test(text) === false || !matches(text, pattern))
    return text === "" ? MISSING : (advice ?? "This is not in the expected form.");
  if (text.length < minLength)
    return text === "" ? MISSING : `Write at least ${count(minLength, "character")}.`;
  const isLong = Array.from(text.trim()).length > maxLength;
  return isLong ? `Write at most ${count(maxLength, "character")}.` : undefined;
}

/** A schema's pattern has lost the flags of the expression that it was made from. */
function matches(text: string, pattern = ""): boolean {
  return ["", "u", "ims", "imsu"].some((flags) => {
    try {
      return new RegExp(pattern, flags).test(text);
    } catch {
      return flags === "";
    }
  });
}
