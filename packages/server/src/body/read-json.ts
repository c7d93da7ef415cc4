import { finished, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate } from "node:zlib";
import { type Ticket, WaystateError } from "@waystate/core";
import type { Incoming } from "../incoming.js";
import { alreadyRead, malformed, notJson, tooLarge } from "./body-errors.js";
import { parseBody } from "./parse-body.js";
import { readBytes } from "./read-bytes.js";

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;

const INFLATERS = new Map<string, () => Transform>([
  ["gzip", createGunzip],
  ["deflate", createInflate],
  ["br", createBrotliDecompress],
]);

/** Reads a request's JSON body, from its stream or from what the application's own middleware has made of it. */
export async function readJson(request: Incoming, maxBodyBytes: number, ticket: Ticket): Promise<unknown> {
  const type = request.header("Content-Type") ?? "";
  const length = Number(request.header("Content-Length") ?? NaN);
  if (!JSON_TYPE.test(type)) {
    if (isFromAnotherPage(request) || !(length === 0 || (await isEmpty(request)))) throw notJson();
    return {};
  }
  if (length > maxBodyBytes) throw tooLarge(maxBodyBytes);
  if (length === 0) return {};

  const body = request.body();
  const encoding = request.header("Content-Encoding")?.toLowerCase() || "identity";
  if ("stream" in body) {
    const read = (source: Readable): Promise<Buffer> =>
      readBytes(source.iterator({ destroyOnReturn: false }), { declared: length || 0, maxBodyBytes }, ticket);
    return parseBody(await inflating(body, encoding, read), type, ticket);
  }

  const { taken, remedy } = body;
  if (typeof taken === "string" || taken instanceof Uint8Array) {
    if (Buffer.byteLength(taken) > maxBodyBytes) throw tooLarge(maxBodyBytes);
    return parseBody(taken, type, ticket);
  }
  if (taken === undefined || isReadAsForm(taken)) throw alreadyRead(remedy);
  const measured = length > 0 && encoding === "identity";
  if (!measured && sizeOf(taken) > maxBodyBytes) throw tooLarge(maxBodyBytes);
  return taken;
}

/** Any page can make a browser send an empty POST, with its cookies. Only a JSON content type is subject to CORS. */
function isFromAnotherPage(request: Incoming): boolean {
  return request.header("Origin") !== undefined && request.header("Sec-Fetch-Site") !== "same-origin";
}

/** Over HTTP/2, and in a `Request` that code has made, no header says whether there is a body. */
async function isEmpty(request: Incoming): Promise<boolean> {
  if (request.header("Content-Length") ?? request.header("Transfer-Encoding")) return false;
  const body = request.body();
  if ("taken" in body) return JSON.stringify(body.taken) === "{}";
  return inflating(body, "identity", async (source) => {
    for await (const _ of source.iterator({ destroyOnReturn: false })) throw notJson();
    return true;
  });
}

async function inflating<Result>(
  { stream, discard }: { stream: Readable; discard?: () => void },
  encoding: string,
  read: (source: Readable) => Promise<Result>,
): Promise<Result> {
  const inflater = INFLATERS.get(encoding)?.();
  finished(stream, (error) => error && inflater?.destroy(error));
  try {
    if (inflater || encoding === "identity") return await read(inflater ? stream.pipe(inflater) : stream);
    throw new WaystateError(
      "UNSUPPORTED_MEDIA_TYPE",
      `The body has an unsupported content encoding ${JSON.stringify(encoding)}.`,
    );
  } catch (error) {
    inflater?.destroy();
    stream.unpipe();
    discard?.();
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
