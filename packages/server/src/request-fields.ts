import { type PageOptions, type Release, WaystateError } from "@waystate/core";
import type { Request } from "express";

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

type Body = Record<string, unknown>;

/** The named fields of a body. As in an AG-UI request, a name may be in snake_case, and `null` counts as absent. */
export function pick<Fields>(body: Body, ...names: (keyof Fields & string)[]): Fields {
  const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(
    names.map((name) => [name, body[name] ?? body[snakeCase(name)] ?? undefined]),
  ) as Fields;
}

/** With neither `action` nor `output` an effect runs again, so that must not be what a slip of the hand asks for. */
export function releaseOf(body: Body): Release {
  const release = pick<Release>(body, "action", "output", "comment");
  const unclear = Object.keys(body).find((name) => name !== "action" && name !== "comment");
  if (release.action === undefined && release.output === undefined && unclear !== undefined) {
    const problem = unclear === "output" ? "is null" : "is not one of action, output and comment";
    throw new WaystateError(
      "INVALID_REQUEST",
      `${JSON.stringify(unclear)} ${problem}. Say what to do with action.`,
    );
  }
  return release.action === "output" ? { ...release, output: body.output } : release;
}

/** Any page can make a browser send an empty POST, with its cookies. Only a JSON content type is subject to CORS. */
function isFromAnotherPage(request: Request): boolean {
  return request.get("Origin") !== undefined && request.get("Sec-Fetch-Site") !== "same-origin";
}

/** Reads a body that is an object, or absent. */
export async function fieldsOf(request: Request, readBody: () => Promise<unknown>): Promise<Body> {
  const isBare = request.get("Content-Length") === "0" && !isFromAnotherPage(request);
  const body = (isBare ? undefined : await readBody()) ?? {};
  if (typeof body !== "object" || Array.isArray(body))
    throw new WaystateError("INVALID_REQUEST", "The body must be a JSON object.");
  return body as Body;
}
