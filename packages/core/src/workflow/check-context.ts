import { describeIssues, isRecord, WaystateError } from "../base/index.js";
import { misfit } from "../statechart/index.js";
import type { Workflow } from "./workflow.js";

/** Throws a misfit if restored values fail the workflow's `context` schema. What the schema says may quote them, so that is the cause. */
export function checkContext({ name, builtIn, options }: Workflow, values: Record<string, unknown>): void {
  const result = options.context?.["~standard"].validate(values);
  if (!result) return;
  if (result instanceof Promise) {
    result.catch(() => {});
    throw new WaystateError("INVALID_WORKFLOW", `The context schema of "${name}" must not be asynchronous.`);
  }
  const issues =
    result.issues ??
    madeUp(values, result.value, []).map((path) => ({
      path,
      message: "The schema fills this in or converts it, which is up to migrate",
    }));
  if (issues.length === 0) return;
  const at = builtIn ? "stored.context.shared" : "stored.context";
  const fields = issues.map(({ path: [key] = [] }) =>
    key === undefined ? at : `${at}.${String(typeof key === "object" ? key.key : key)}`,
  );
  throw misfit("its context fails the workflow's context schema", {
    migrate: `set ${[...new Set(fields)].slice(0, 5).join(", ")} to what the schema asks for`,
    cause: new Error(describeIssues(issues, "context")),
  });
}

/** The paths at which a schema has supplied a default or changed a type. The machine would get neither. */
function madeUp(stored: unknown, parsed: unknown, path: string[]): string[][] {
  if (parsed === stored || parsed === undefined) return [];
  if (typeof parsed !== typeof stored) return [path];
  if (!(isRecord(parsed) || Array.isArray(parsed))) return [];
  return Object.entries(parsed).flatMap(([key, value]) => madeUp(Object(stored)[key], value, [...path, key]));
}
