import { type AccessAction, type EngineOptions, WaystateError } from "@waystate/core";
import { queuesNamedBy } from "@waystate/core/extend";
import type { Project } from "../load-project.js";
import type { Database } from "../store-at.js";
import { savedIn } from "./saved-file.js";

const READING = new Set<AccessAction>([
  "discover",
  "list",
  "read",
  "audit",
  "inspect",
  "inbox",
  "read-claim",
  "read-schedules",
  "read-queues",
]);

/** A store that cannot be written is not enough, since a machine's actions and plain promises run before its commit. */
const authorize: EngineOptions["authorize"] = ({ action, allowed }) => {
  if (READING.has(action)) return allowed;
  throw new WaystateError(
    "FORBIDDEN",
    "This server shows a thread that explore has saved, and runs nothing. Start it without that --db to run workflows.",
  );
};

/** The project's own, but not for a saved thread: no hook may hear of that, and no schedule may start beside it. */
export function engineOptionsOf(
  { workflows, engineOptions }: Project,
  { db }: Database,
): Project["engineOptions"] {
  return savedIn(db) === undefined ? engineOptions : { queues: queuesNamedBy(workflows), authorize };
}
