import { fileURLToPath } from "node:url";
import express, { Router } from "express";

const FILES = fileURLToPath(new URL("static/", import.meta.url));

/** The options of {@link studio}. */
export interface StudioOptions {
  /** Where the browser finds `aguiRouter`: a path such as `"/agents"`, or an http(s) URL. */
  api: string;
  /** By workflow, the tools that the page offers its agents. A person answers each call. Default: none. */
  frontendTools?: Record<string, StudioTool[]>;
  /** For a demo: whom the page lets each tab be. Whoever can load the page can read their tokens. Default: no choice. */
  identities?: StudioIdentity[];
}

/** Somebody whom a tab of the Studio can be. */
export interface StudioIdentity {
  /** What the page calls them. */
  label: string;
  /** Sent as a bearer token. Default: none is sent. */
  token?: string;
}

/** A frontend tool that a person plays in the Studio. Whoever can load the page can read it. */
export interface StudioTool {
  /** What the model calls it. */
  name: string;
  /** Tells the model what the tool is for. */
  description: string;
  /** The JSON Schema of its arguments. */
  parameters: object;
  /** The JSON Schema of its form. A field starts at the argument of the same name. Default: a text box. */
  result?: object;
}

/**
 * Express middleware that serves the Studio, and passes every other request on. The page holds no data and
 * no rights of its own: it can do what the router at `api` lets the browser do.
 */
export function studio({ api, frontendTools, identities }: StudioOptions): Router {
  const policy = [
    "default-src 'self'",
    `connect-src 'self' ${originOf(api)}`.trim(),
    // An attached picture is shown from the page's own copy of its data.
    "img-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
    // Another site must not lay its own page over an Approve button.
    "frame-ancestors 'self'",
  ].join("; ");

  return Router()
    .get(
      "/studio.json",
      (_request, response) =>
        void response.set("Cache-Control", "no-cache").json({ api, frontendTools, identities }),
    )
    .use(
      express.static(FILES, {
        setHeaders(response, path) {
          const hashed = path.startsWith(`${FILES}assets`);
          response.set({
            "Cache-Control": hashed ? "private, max-age=31536000, immutable" : "no-cache",
            "Content-Security-Policy": policy,
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
          });
        },
      }),
    );
}

/** Empty for a path. */
function originOf(api: unknown): string {
  if (typeof api === "string" && /^\/(?![/\\])/.test(api)) return "";
  if (typeof api === "string" && /^https?:\/\//i.test(api) && URL.canParse(api)) return new URL(api).origin;
  throw new TypeError(
    `studio() needs "api": the path of aguiRouter, such as "/agents", or its http(s) URL. It got ${JSON.stringify(api)}.`,
  );
}
