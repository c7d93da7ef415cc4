import { type PageOptions, WaystateError } from "@waystate/core";
import type { Request, Response } from "express";

// These only give a request's parts their types. The engine checks the values, for every caller alike.

/** An empty parameter, as a form sends it, counts as absent. */
export function queryText(request: Request, name: string): string | undefined {
  const value = request.query[name];
  if (value === undefined || typeof value === "string") return value || undefined;
  throw new WaystateError("INVALID_REQUEST", `${name}: expected one value`);
}

export function queryNumber(request: Request, name: string): number | undefined {
  const text = queryText(request, name);
  return text === undefined ? undefined : Number(text);
}

export function pageOf(request: Request): PageOptions {
  return { cursor: queryText(request, "cursor"), limit: queryNumber(request, "limit") };
}

export type ReadFields = <Fields>(request: Request, response: Response) => Promise<Fields>;

/** Any page can make a browser send an empty POST, with its cookies. Only a JSON content type is subject to CORS. */
function isFromAnotherPage(request: Request): boolean {
  return request.get("Origin") !== undefined && request.get("Sec-Fetch-Site") !== "same-origin";
}

/** Reads a body that is an object, or absent. A field that is `null` counts as absent. */
export function fieldsReader(
  readBody: (request: Request, response: Response) => Promise<unknown>,
): ReadFields {
  return async <Fields>(request: Request, response: Response) => {
    const isBare = request.get("Content-Length") === "0" && !isFromAnotherPage(request);
    const body = (isBare ? undefined : await readBody(request, response)) ?? {};
    if (typeof body !== "object" || Array.isArray(body))
      throw new WaystateError("INVALID_REQUEST", "The body must be a JSON object.");
    return Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null)) as Fields;
  };
}
