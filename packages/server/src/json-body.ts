import { finished, type Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate } from "node:zlib";
import { type Ticket, WaystateError } from "@waystate/core";
import type { Request } from "express";
import { alreadyRead, malformed, notJson, tooLarge } from "./body-errors.js";
import { parseBody } from "./parse-body.js";
import { readBytes } from "./read-bytes.js";

const JSON_TYPES = ["application/json", "application/*+json"];

const INFLATERS = new Map<string, () => Transform>([
  ["gzip", createGunzip],
  ["deflate", createInflate],
  ["br", createBrotliDecompress],
]);

/** Reads a request's JSON body, from its stream or from what the application's own middleware has made of it. */
export async function readJsonBody(request: Request, maxBodyBytes: number, ticket: Ticket): Promise<unknown> {
  const type = request.is(JSON_TYPES);
  if (type === false) throw notJson();
  if (type === null) return request.body as unknown;
  const length = Number(request.get("Content-Length"));
  if (length > maxBodyBytes) throw tooLarge(maxBodyBytes);
  if (length === 0) return {};
  // A listener that is still at work has taken the first chunks with it.
  const taken = request.readableEnded || (request.readableDidRead && request.readableFlowing);
  const body: unknown = taken ? request.body : await readStream(request, maxBodyBytes, ticket);
  if (typeof body === "string" || body instanceof Uint8Array) {
    if (Buffer.byteLength(body) > maxBodyBytes) throw tooLarge(maxBodyBytes);
    return (request.body = parseBody(body, request.get("Content-Type") ?? "", ticket));
  }
  if (body === undefined || isReadAsForm(body))
    throw alreadyRead("Mount the router before it, or have it leave the bytes in request.body.");
  const measured = length > 0 && request.get("Content-Encoding") === undefined;
  if (!measured && sizeOf(body) > maxBodyBytes) throw tooLarge(maxBodyBytes);
  return body;
}

/** Express's own reader cannot be told to stop when memory runs short. */
async function readStream(request: Request, maxBodyBytes: number, ticket: Ticket): Promise<Buffer> {
  const encoding = request.get("Content-Encoding")?.toLowerCase() || "identity";
  const inflater = INFLATERS.get(encoding)?.();
  if (!inflater && encoding !== "identity")
    throw new WaystateError(
      "UNSUPPORTED_MEDIA_TYPE",
      `The body has an unsupported content encoding ${JSON.stringify(encoding)}.`,
    );
  if (inflater) finished(request, (error) => error && inflater.destroy(error));
  try {
    const source = inflater ? request.pipe(inflater) : request;
    const declared = Number(request.get("Content-Length") ?? 0);
    return await readBytes(source.iterator({ destroyOnReturn: false }), { declared, maxBodyBytes }, ticket);
  } catch (error) {
    inflater?.destroy();
    // A client may read no reply until it has sent all.
    request.unpipe().resume();
    throw WaystateError.is(error) ? error : malformed(error as Error);
  }
}

/** A form parser that takes every content type makes the start of the JSON text a field's name. */
function isReadAsForm(body: unknown): boolean {
  return Object.keys(body ?? {}).some((name) => /^\s*\{\s*["}]/.test(name));
}

function sizeOf(parsed: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(parsed ?? null));
  } catch {
    // It is nested too deeply to write out, and the engine refuses it for that.
    return 0;
  }
}
