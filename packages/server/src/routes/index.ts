import { INBOX_ROUTES } from "./inbox.js";
import { OPERATOR_ROUTES } from "./operators.js";
import { type OpenRoute, type Route, route } from "./route.js";
import { THREAD_ROUTES } from "./threads.js";
import { WAITING_ROUTES } from "./waiting.js";
import { WORKFLOW_ROUTES } from "./workflows.js";

/** Every route. Of two that fit a request, the first is taken. */
export const ROUTES: readonly (Route | OpenRoute)[] = [
  ...OPERATOR_ROUTES,
  ...WAITING_ROUTES,
  ...INBOX_ROUTES,
  ...WORKFLOW_ROUTES,
  ...THREAD_ROUTES,
  route({
    method: "GET",
    path: "/-/openapi.json",
    id: "getOpenApi",
    summary: "Gives this document",
    gives: { 200: "OpenApi" },
    async handle({ engine, request, given }) {
      // Most servers are never asked for it, and need not build its schemas when they start.
      const { openApiDocument } = await import("../openapi/document.js");
      return openApiDocument(ROUTES, await engine.directory.list(given), request.mount);
    },
  }),
];
