import { type Ticket, WaystateError } from "@waystate/core";
import { tooManyValues, VALUE_BYTES } from "@waystate/core/extend";
import { malformed } from "./body-errors.js";

/** A body as JSON. Bytes are decoded by their declared charset. An empty body is an object with no members. */
export function parseBody(body: Uint8Array | string, contentType: string, ticket: Ticket): unknown {
  const text = typeof body === "string" ? body : decode(body, contentType);
  const values = countValues(text, ticket.maxValues);
  if (values > ticket.maxValues) throw tooManyValues(ticket.maxValues);
  ticket.hold("body", text.length + values * VALUE_BYTES);
  try {
    return text === "" ? {} : JSON.parse(text);
  } catch (error) {
    throw malformed(error as Error);
  }
}

/**
 * About how many values JSON text has, counting no further than `limit`. To parse millions would take a second, and
 * twenty times their size. It counts each comma and each opening that is not closed at once, outside strings.
 */
function countValues(text: string, limit: number): number {
  // A string with many escapes is passed in pieces, since a regular expression's stack is not endless.
  const [mark, inString] = [/[",]|[[{](?!\s*[\]}])/g, /[^"\\]*(?:\\[^][^"\\]*){0,4096}/y];
  let [values, strings] = [1, 0];
  while (values <= limit && mark.test(text)) {
    if (text[mark.lastIndex - 1] !== '"') values++;
    // Each value has at most a name and a text, so this is no JSON, and the parser will say so.
    else if (++strings > 2 * values) break;
    else {
      inString.lastIndex = mark.lastIndex;
      while (
        inString.test(text) &&
        text[inString.lastIndex] === "\\" &&
        inString.lastIndex < text.length - 1
      );
      mark.lastIndex = inString.lastIndex + 1;
    }
  }
  return values;
}

function decode(bytes: Uint8Array, contentType: string): string {
  const charset = /;\s*charset="?([^";\s]+)/i.exec(contentType)?.[1]?.toUpperCase() ?? "UTF-8";
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof RangeError
      ? new WaystateError("UNSUPPORTED_MEDIA_TYPE", `The body has an unsupported charset "${charset}".`)
      : new WaystateError(
          "INVALID_REQUEST",
          `The body is not valid ${charset}. Send UTF-8, or name its charset in Content-Type.`,
        );
  }
}
