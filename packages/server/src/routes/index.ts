import { INBOX_ROUTES } from "./inbox.js";
import { OPERATOR_ROUTES } from "./operators.js";
import type { OpenRoute, Route } from "./route.js";
import { THREAD_ROUTES } from "./threads.js";
import { WORKFLOW_ROUTES } from "./workflows.js";

/** Every route. Of two that fit a request, the first is taken. */
export const ROUTES: readonly (Route | OpenRoute)[] = [
  ...OPERATOR_ROUTES,
  ...INBOX_ROUTES,
  ...WORKFLOW_ROUTES,
  ...THREAD_ROUTES,
];
