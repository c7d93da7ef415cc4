import { WaystateError } from "@waystate/core";
import express, { type Request, type Response } from "express";
import { malformed, notJson, tooLarge } from "./body-errors.js";

const JSON_TYPES = ["application/json", "application/*+json"];

/** Reads a request's JSON body, unless the application's own parser already has. */
export function jsonBodyReader(
  maxBodyBytes: number,
): (request: Request, response: Response) => Promise<unknown> {
  const parse = express.json({ limit: maxBodyBytes, strict: false, type: JSON_TYPES });
  return (request, response) =>
    new Promise((resolve, reject) => {
      if (request.is(JSON_TYPES) === false) return reject(notJson());
      // The parser would read all of it before it refused.
      if (!request.readableEnded && Number(request.get("Content-Length")) > maxBodyBytes)
        return reject(tooLarge(maxBodyBytes));
      parse(request, response, (error?: Error & { status?: number }) => {
        if (!error) resolve(request.body);
        else if (error.status === 413) reject(tooLarge(maxBodyBytes));
        else if (error.status === 415)
          reject(new WaystateError("UNSUPPORTED_MEDIA_TYPE", `The body has an ${error.message}.`));
        else reject(malformed(error));
      });
    });
}
