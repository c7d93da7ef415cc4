import type { RunAgentInput } from "@ag-ui/core";
import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import type { core } from "zod";
import { describeIssues, isRecord, MAX_ITEMS, tooLarge, WaystateError } from "../base/index.js";

/** How many items of a list are checked at once, with the parts and calls of messages. */
const BATCH = 500;

const LISTS = ["messages", "tools", "context", "resume"] as const;

/**
 * Checks a normalised request against the protocol's schema. That makes an object for every fault before it reports
 * any, so the lists are checked in batches, and the first batch with a fault is the last.
 */
export function validateRequest(fields: Record<string, unknown>): RunAgentInput {
  const lists = LISTS.flatMap((name) =>
    Array.isArray(fields[name]) ? [{ name, items: fields[name] as unknown[] }] : [],
  );
  const batches = lists.map(({ name, items }) => ({ name, items, ends: batchEnds(name, items) }));
  const heads = batches.map(({ name, items, ends }) => [name, items.slice(0, ends[0])]);
  const request = parse({ ...fields, ...Object.fromEntries(heads) });
  for (const { name, items, ends } of batches) {
    for (let index = 1; index < ends.length; index++) {
      const start = ends[index - 1];
      const batch = parse(
        { threadId: "", runId: "", messages: [], [name]: items.slice(start, ends[index]) },
        start,
      );
      (request[name] as unknown[]).push(...(batch[name] ?? []));
    }
  }
  return request;
}

function batchEnds(name: string, items: unknown[]): number[] {
  if (name !== "messages") checkLength(items, name);
  const ends: number[] = [];
  let count = 0;
  for (const [index, item] of items.entries()) {
    const { content, toolCalls } =
      name === "messages" && isRecord(item) ? item : ({} as Record<string, unknown>);
    count +=
      1 +
      checkLength(content, `${name}[${index}].content`) +
      checkLength(toolCalls, `${name}[${index}].toolCalls`);
    if (count < BATCH && index < items.length - 1) continue;
    ends.push(index + 1);
    count = 0;
  }
  return ends;
}

function checkLength(list: unknown, path: string): number {
  if (!Array.isArray(list)) return 0;
  if (list.length > MAX_ITEMS) throw tooLarge(`${path}: over the limit of ${MAX_ITEMS} items.`);
  return list.length;
}

/** `offset` is where the one list that has items begins in the request's own. */
function parse(fields: Record<string, unknown>, offset = 0): RunAgentInput {
  const parsed = RunAgentInputSchema.safeParse(fields);
  if (parsed.success) return parsed.data as RunAgentInput;
  const issues = parsed.error.issues.flatMap(withinUnion).map(({ message, path }) => ({
    message,
    path: path.map((key, depth) => (depth === 1 && typeof key === "number" ? key + offset : key)),
  }));
  throw new WaystateError("INVALID_REQUEST", describeIssues(issues, ""));
}

/** Content is text or a list of parts. Of a list that is wrong, zod says only that it is neither. */
function withinUnion(issue: core.$ZodIssue): core.$ZodIssue[] {
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return [issue];
  const inner = issue.errors.flat().filter(({ path }) => path.length > 0);
  if (inner.length === 0) return [{ ...issue, message: "expected a string or a list of parts" }];
  return inner.map((each) => ({ ...each, path: [...issue.path, ...each.path] }));
}
