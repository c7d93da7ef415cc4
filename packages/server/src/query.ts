import { THREAD_STATUSES, type ThreadStatus, WaystateError } from "@waystate/core";

// These only give a query's parameters their types. The engine checks the values, for every caller alike.

export interface Parameter<Value> {
  description: string;
  /** Its JSON Schema. An object is sent as JSON text. */
  schema: { type: "string" | "integer" | "object"; [keyword: string]: unknown };
  read: (text: string) => Value;
}

function text<Value extends string = string>(
  description: string,
  choices?: readonly Value[],
): Parameter<Value> {
  const schema = { type: "string" as const, ...(choices && { enum: choices }) };
  return { description, schema, read: (given) => given as Value };
}

function integer(description: string, bounds: object): Parameter<number> {
  return { description, schema: { type: "integer", ...bounds }, read: Number };
}

/** Every parameter that a route may take. */
export const PARAMETERS = {
  user: text('For an operator: the owner, or in a listing "*" for the whole tenant. Default: the caller.'),
  cursor: text("The next of the page before."),
  limit: integer("The most items on the page.", { minimum: 1, maximum: 500, default: 50 }),
  status: text<ThreadStatus>("Only threads with this status.", THREAD_STATUSES),
  revision: integer("A revision from the thread's history. Default: the latest.", { minimum: 1 }),
  before: integer("The earlier of another page of the thread's messages.", { minimum: 0 }),
  workflow: text("The name of the item's workflow."),
  threadId: text("The id of the item's thread."),
  requester: text("The owner of the item's thread."),
};

export type ParameterName = keyof typeof PARAMETERS;

export type Query<Name extends ParameterName> = {
  [Each in Name]?: ReturnType<(typeof PARAMETERS)[Each]["read"]>;
};

/** An empty parameter, as a form sends it, counts as absent. */
export function readQuery<Name extends ParameterName>(
  query: URLSearchParams,
  names: readonly Name[] = [],
): Query<Name> {
  const entries = names.flatMap((name) => {
    const [given, ...others] = query.getAll(name);
    if (others.length > 0) throw new WaystateError("INVALID_REQUEST", `${name}: expected one value`);
    return given ? [[name, PARAMETERS[name].read(given)]] : [];
  });
  return Object.fromEntries(entries) as Query<Name>;
}
