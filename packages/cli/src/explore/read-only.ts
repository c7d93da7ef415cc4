import { queuesNamedBy } from "@waystate/core/extend";
import type { RequestHandler } from "express";
import type { Project } from "../load-project.js";
import type { Database } from "../store-at.js";
import { savedIn } from "./saved-file.js";

/** The project's own, but none for a saved thread: no hook may hear of it, and no schedule may start beside it. */
export function engineOptionsOf(
  { workflows, engineOptions }: Project,
  { db }: Database,
): Project["engineOptions"] {
  return savedIn(db) === undefined ? engineOptions : { queues: queuesNamedBy(workflows) };
}

/** A store that cannot be written is not enough, since a machine's actions and plain promises run before its commit. */
export const onlyReads: RequestHandler = (request, response, next) => {
  if (request.method === "GET" || request.method === "HEAD") return next();
  const message =
    "This server shows a thread that explore has saved, and runs nothing. Start it without that --db to run workflows.";
  response.status(403).json({ error: { code: "FORBIDDEN", message } });
};
