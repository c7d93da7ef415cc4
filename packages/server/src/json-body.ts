import { WaystateError } from "@waystate/core";
import express, { type Request, type Response } from "express";

const JSON_TYPES = ["application/json", "application/*+json"];

/** A page on any site can make a browser post a form or plain text here, but not JSON. */
export function notJson(): WaystateError {
  return new WaystateError(
    "UNSUPPORTED_MEDIA_TYPE",
    'Send a JSON body, with the header "Content-Type: application/json".',
  );
}

export function tooLarge(maxBodyBytes: number): WaystateError {
  return new WaystateError(
    "BODY_TOO_LARGE",
    `The body is over the limit of ${maxBodyBytes} bytes (maxBodyBytes).`,
  );
}

export function malformed(cause: Error): WaystateError {
  return new WaystateError("INVALID_REQUEST", `The body is not valid JSON: ${cause.message}`, { cause });
}

/** Reads a request's JSON body, unless the application's own parser already has. */
export function jsonBodyReader(
  maxBodyBytes: number,
): (request: Request, response: Response) => Promise<unknown> {
  const parse = express.json({ limit: maxBodyBytes, strict: false, type: JSON_TYPES });
  return (request, response) =>
    new Promise((resolve, reject) => {
      if (request.is(JSON_TYPES) === false) return reject(notJson());
      parse(request, response, (error?: Error & { status?: number }) => {
        if (!error) resolve(request.body);
        else if (error.status === 413) reject(tooLarge(maxBodyBytes));
        else if (error.status === 415)
          reject(new WaystateError("UNSUPPORTED_MEDIA_TYPE", `The body has an ${error.message}.`));
        else reject(malformed(error));
      });
    });
}
