import { WaystateError } from "@waystate/core";
import express, { type Request, type Response } from "express";
import { alreadyRead, malformed, notJson, tooLarge } from "./body-errors.js";
import { parseBody } from "./parse-body.js";

const JSON_TYPES = ["application/json", "application/*+json"];

/** Reads a request's JSON body, from its stream or from what the application's own middleware has made of it. */
export function jsonBodyReader(
  maxBodyBytes: number,
): (request: Request, response: Response) => Promise<unknown> {
  const raw = express.raw({ limit: maxBodyBytes, type: JSON_TYPES });
  const readStream = (request: Request, response: Response): Promise<void> =>
    new Promise((resolve, reject) => {
      raw(request, response, (error?: Error & { status?: number }) => {
        if (!error) resolve();
        else if (error.status === 413) reject(tooLarge(maxBodyBytes));
        else if (error.status === 415)
          reject(new WaystateError("UNSUPPORTED_MEDIA_TYPE", `The body has an ${error.message}.`));
        else reject(malformed(error));
      });
    });

  return async (request, response) => {
    const type = request.is(JSON_TYPES);
    if (type === false) throw notJson();
    if (type === null) return request.body as unknown;
    const length = Number(request.get("Content-Length"));
    // The parser would read all of it before it refused.
    if (length > maxBodyBytes) throw tooLarge(maxBodyBytes);
    if (length === 0) return {};
    // A listener that is still at work has taken the first chunks with it.
    const taken = request.readableEnded || (request.readableDidRead && request.readableFlowing);
    if (!taken) await readStream(request, response);

    const body: unknown = request.body;
    if (typeof body === "string" || body instanceof Uint8Array) {
      if (Buffer.byteLength(body) > maxBodyBytes) throw tooLarge(maxBodyBytes);
      return (request.body = parseBody(body, request.get("Content-Type") ?? ""));
    }
    if (taken && (body === undefined || isReadAsForm(body)))
      throw alreadyRead("Mount the router before it, or have it leave the bytes in request.body.");
    const measured = length > 0 && request.get("Content-Encoding") === undefined;
    if (!measured && sizeOf(body) > maxBodyBytes) throw tooLarge(maxBodyBytes);
    return body;
  };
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
