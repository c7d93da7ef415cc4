import type { RunAgentInput } from "@ag-ui/core";
import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import type { core } from "zod";
import { describeIssues, isRecord, MAX_ITEMS, tooLarge, WaystateError } from "../base/index.js";
import { isPlainMessage } from "./plain-message.js";

/** How many items of a list are checked at once, with the parts and calls of messages. */
const BATCH = 500;

const LISTS = ["messages", "tools", "context", "resume"] as const;
type List = (typeof LISTS)[number];

/** Some of the items of one of a request's lists. */
interface Batch {
  name: List;
  items: unknown[];
  indexes: number[];
}

/**
 * Checks a normalised request against the protocol's schema. That makes an object for every fault before it reports
 * any, so the lists are checked in batches, and the first batch with a fault is the last.
 */
export function validateRequest(fields: Record<string, unknown>): RunAgentInput {
  const lists = LISTS.flatMap((name) => {
    const items = fields[name];
    return Array.isArray(items)
      ? [{ name, items: [...(items as unknown[])], batches: batchesOf(name, items) }]
      : [];
  });
  const request = parse(
    fields,
    lists.map(({ name, items, batches: [indexes = []] }) => ({ name, items, indexes })),
  );
  for (const { name, items, batches } of lists) {
    for (const indexes of batches.slice(1))
      parse({ threadId: "", runId: "", messages: [] }, [{ name, items, indexes }]);
    Object.assign(request, { [name]: items });
  }
  return request;
}

/** The indexes of the items that need the schema. */
function batchesOf(name: List, items: unknown[]): number[][] {
  if (name !== "messages") checkLength(items, name);
  const batches: number[][] = [];
  let count = BATCH;
  for (const [index, item] of items.entries()) {
    let size = 1;
    if (name === "messages" && isRecord(item)) {
      for (const field of ["content", "toolCalls"])
        if (Array.isArray(item[field])) size += checkLength(item[field], `${name}[${index}].${field}`);
      if (isPlainMessage(item)) continue;
    }
    if (count >= BATCH) {
      batches.push([]);
      count = 0;
    }
    batches.at(-1)?.push(index);
    count += size;
  }
  return batches;
}

function checkLength(list: unknown[], path: string): number {
  if (list.length > MAX_ITEMS) throw tooLarge(`${path}: over the limit of ${MAX_ITEMS} items.`);
  return list.length;
}

/** Checks `fields` with the `batches` for its lists, and puts what the schema makes of each item in its place. */
function parse(fields: Record<string, unknown>, batches: Batch[]): RunAgentInput {
  const lists = batches.map(({ name, items, indexes }) => [name, indexes.map((index) => items[index])]);
  const parsed = RunAgentInputSchema.safeParse({ ...fields, ...Object.fromEntries(lists) });
  if (parsed.success) {
    for (const { name, items, indexes } of batches)
      for (const [at, index] of indexes.entries()) items[index] = parsed.data[name]?.[at];
    return parsed.data as RunAgentInput;
  }
  const issues = parsed.error.issues.flatMap(withinUnion).map(({ message, path }) => {
    const index = batches.find(({ name }) => name === path[0])?.indexes[path[1] as number];
    return { message, path: index === undefined ? path : path.with(1, index) };
  });
  throw new WaystateError("INVALID_REQUEST", describeIssues(issues, ""));
}

/** Content is text or a list of parts. Of a list that is wrong, zod says only that it is neither. */
function withinUnion(issue: core.$ZodIssue): core.$ZodIssue[] {
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return [issue];
  const inner = issue.errors.flat().filter(({ path }) => path.length > 0);
  if (inner.length === 0) return [{ ...issue, message: "expected a string or a list of parts" }];
  return inner.map((each) => ({ ...each, path: [...issue.path, ...each.path] }));
}
