/** Data that JavaScript can spell. A property that is `undefined` is left out. */
export type Literal = string | number | boolean | undefined | Literal[] | { [key: string]: Literal };

const WIDTH = 80;

/** `value` as JavaScript source. */
export function printLiteral(value: Literal, margin = ""): string {
  if (typeof value !== "object") return typeof value === "string" ? JSON.stringify(value) : String(value);
  const inner = `${margin}  `;
  const items = Array.isArray(value)
    ? value.map((item) => printLiteral(item, inner))
    : Object.entries(value).flatMap(([key, item]) =>
        item === undefined ? [] : `${printKey(key)}: ${printLiteral(item, inner)}`,
      );
  const [open, close, space] = Array.isArray(value) ? ["[", "]", ""] : ["{", "}", items.length ? " " : ""];
  const line = `${open}${space}${items.join(", ")}${space}${close}`;
  if (margin.length + line.length <= WIDTH && !line.includes("\n")) return line;
  return `${open}\n${items.map((item) => `${inner}${item},\n`).join("")}${margin}${close}`;
}

function printKey(key: string): string {
  // Written plainly, even in quotes, this key sets the prototype.
  if (key === "__proto__") return '["__proto__"]';
  return /^[A-Za-z_$][\w$]*$/.test(key) ? key : JSON.stringify(key);
}
