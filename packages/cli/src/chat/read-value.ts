/** The parts of a JSON Schema that a prompt can use. A server may send anything, so each is checked. */
export interface Field {
  type?: unknown;
  enum?: unknown;
  description?: unknown;
  properties?: unknown;
  required?: unknown;
  readOnly?: unknown;
  default?: unknown;
}

export function fieldOf(schema: unknown): Field {
  return typeof schema === "object" && schema !== null ? schema : {};
}

export function propertiesOf({ properties }: Field): Map<string, Field> {
  return new Map(Object.entries(fieldOf(properties)).map(([name, schema]) => [name, fieldOf(schema)]));
}

export function yesOrNo(text: string): boolean | undefined {
  if (/^(y|yes|true)$/i.test(text)) return true;
  return /^(n|no|false)$/i.test(text) ? false : undefined;
}

/** What to type for `field`, in a word or two. */
export function hintOf(field: Field): string {
  if (Array.isArray(field.enum)) return field.enum.map(String).join(" | ");
  if (field.type === "boolean") return "y/n";
  if (field.type === "number" || field.type === "integer") return field.type;
  return field.type === "string" ? "text" : field.type === undefined ? "text or JSON" : "JSON";
}

/** The value that a typed line stands for, or nothing if it is not of the field's kind. */
export function readValue(text: string, field: Field): unknown {
  if (Array.isArray(field.enum)) {
    const choices: unknown[] = field.enum;
    const alike = choices.filter((choice) => String(choice).toLowerCase() === text.toLowerCase());
    return alike.length === 1 ? alike[0] : alike.find((choice) => String(choice) === text);
  }
  if (field.type === "string") return text;
  if (field.type === "boolean") return yesOrNo(text);
  if (field.type === "number" || field.type === "integer") {
    const number = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
    return (field.type === "number" ? Number.isFinite : Number.isSafeInteger)(number) ? number : undefined;
  }
  try {
    return JSON.parse(text);
  } catch {
    const takesText = field.type === undefined || [field.type].flat().includes("string");
    return takesText ? text : undefined;
  }
}
