import type { Ticket } from "@waystate/core";
import { alreadyRead, notJson } from "./body-errors.js";
import { parseBody } from "./parse-body.js";
import { readBytes } from "./read-bytes.js";

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;

/** Reads a Fetch request's JSON body, and stops reading at the limit. */
export async function readJson(request: Request, maxBodyBytes: number, ticket: Ticket): Promise<unknown> {
  const type = request.headers.get("Content-Type") ?? "";
  if (!JSON_TYPE.test(type)) throw notJson();
  if (request.bodyUsed || request.body?.locked) throw alreadyRead("Have it read request.clone() instead.");
  const chunks = request.body?.values({ preventCancel: true });
  const declared = Number(request.headers.get("Content-Length")) || 0;
  return parseBody(chunks ? await readBytes(chunks, { declared, maxBodyBytes }, ticket) : "", type, ticket);
}
