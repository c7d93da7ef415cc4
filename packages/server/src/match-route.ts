import { WaystateError } from "@waystate/core";
import { badUrl } from "./http-error.js";
import { ROUTES } from "./routes/index.js";
import type { OpenRoute, Route } from "./routes/route.js";

export interface Match {
  route: Route | OpenRoute;
  params: Record<string, string>;
}

const PATTERNS = ROUTES.map((route) => ({ route, pattern: segmentsOf(route.path) }));

/** The decoded segments of a path. A slash at either end makes no difference. */
export function segmentsOf(path: string): string[] {
  const inner = path.replace(/^\/|\/$/g, "");
  try {
    return inner === "" ? [] : inner.split("/").map(decodeURIComponent);
  } catch {
    throw badUrl();
  }
}

/** The routes for a path under `base`, whatever their method, in the table's order. It matches as Express does. */
export function routesAt(segments: string[], base: string[]): Match[] {
  const isUnderBase = base.every((part, index) => part === segments[index]);
  const rest = segments.slice(base.length);
  const matches = PATTERNS.flatMap(({ route, pattern }) => {
    const params = isUnderBase && paramsOf(pattern, rest);
    return params ? [{ route, params }] : [];
  });
  if (matches.length > 0) return matches;
  throw new WaystateError(
    "NOT_FOUND",
    isUnderBase
      ? "There is no such route. /-/openapi.json lists them."
      : `This URL is not under the handler's basePath, which is "/${base.join("/")}".`,
  );
}

function paramsOf(pattern: string[], segments: string[]): Record<string, string> | undefined {
  if (pattern.length !== segments.length) return undefined;
  const params: Record<string, string> = {};
  for (const [index, part] of pattern.entries()) {
    const segment = segments[index];
    if (segment && part.startsWith(":")) params[part.slice(1)] = segment;
    else if (part !== segment?.toLowerCase()) return undefined;
  }
  return params;
}
