import { type Ticket, WaystateError } from "@waystate/core";
import { countValues, tooManyValues, VALUE_BYTES } from "@waystate/core/extend";
import { malformed } from "./body-errors.js";

/** A body as JSON. Bytes are decoded by their declared charset. An empty body is an object with no members. */
export function parseBody(body: Uint8Array | string, contentType: string, ticket: Ticket): unknown {
  const text = typeof body === "string" ? body : decode(body, contentType);
  const values = countValues(text, ticket.maxValues);
  if (values > ticket.maxValues) throw tooManyValues(ticket.maxValues);
  ticket.parsed(text.length + values * VALUE_BYTES);
  try {
    return text === "" ? {} : JSON.parse(text);
  } catch (error) {
    throw malformed(error as Error);
  }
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
