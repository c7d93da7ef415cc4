import { types } from "node:util";

/**
 * Any value as JSON text, with what `JSON.stringify` would lose or refuse written out. What has no form as
 * data is named in its place, and never throws: the tool that returned it has had its effect by now.
 */
export function jsonText(value: unknown): string {
  return JSON.stringify(asData(value, new Set()) ?? null);
}

function asData(value: unknown, above: Set<object>): unknown {
  if (typeof value === "bigint" || typeof value === "symbol") return value.toString();
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "function") return cannot("a function");
  if (typeof value !== "object" || value === null) return value;
  if (above.has(value)) return cannot("a circular reference");
  above.add(value);
  try {
    return objectAsData(value, (item) => asData(item, above));
  } catch {
    return cannot("a value that throws when it is read");
  } finally {
    above.delete(value);
  }
}

function objectAsData(value: object, convert: (item: unknown) => unknown): unknown {
  const fields = (entries: [string, unknown][]): unknown =>
    // Methods are not part of the data.
    Object.fromEntries(
      entries.flatMap(([key, item]) => (typeof item === "function" ? [] : [[key, convert(item)]])),
    );

  if (Array.isArray(value)) return value.map(convert);
  const bytes = bytesOf(value);
  if (bytes) return { base64: bytes.toString("base64") };
  if (types.isDate(value) && Number.isNaN(value.getTime())) return cannot("an invalid Date");
  if ("toJSON" in value && typeof value.toJSON === "function") {
    const own: unknown = value.toJSON();
    if (own !== value) return convert(own);
  }
  if (types.isMap(value) && [...value.keys()].every((key) => typeof key === "string"))
    return fields([...value] as [string, unknown][]);
  if (types.isMap(value) || types.isSet(value) || types.isTypedArray(value)) return [...value].map(convert);
  if (value instanceof Headers || value instanceof URLSearchParams) return [...value];
  if (types.isRegExp(value)) return String(value);
  if (types.isBoxedPrimitive(value)) return convert(value.valueOf());
  if (value instanceof Error)
    return fields([["name", value.name], ["message", value.message], ...Object.entries(value)]);

  // A promise, a stream or the like keeps what it holds where no property shows it.
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const entries = Object.entries(value);
  return kind === "Object" || entries.length > 0 ? fields(entries) : cannot(`a value of type ${kind}`);
}

function bytesOf(value: object): Buffer | undefined {
  if (types.isAnyArrayBuffer(value)) return Buffer.from(value);
  const isBytes = types.isUint8Array(value) || types.isDataView(value);
  return isBytes ? Buffer.from(value.buffer, value.byteOffset, value.byteLength) : undefined;
}

function cannot(what: string): string {
  return `[Not given: ${what} cannot be written as JSON.]`;
}
