import { THREAD_STATUSES, type ThreadStatus, WaystateError, type Where } from "@waystate/core";

// These only give a query's parameters their types. The engine checks the values, for every caller alike.

/** The default is under the 30 s after which the strictest common proxies cut a silent request. */
export const [WAIT_MS, MAX_WAIT_MS] = [25_000, 60_000];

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

function json<Value>(description: string): Parameter<Value> {
  return { description, schema: { type: "object" }, read: (given) => JSON.parse(given) as Value };
}

/** Every parameter that a route may take. */
export const PARAMETERS = {
  user: text('For an operator: the owner, or in a listing "*" for the whole tenant. Default: the caller.'),
  cursor: text("The next of the page before."),
  limit: integer("The most items on the page.", { minimum: 1, maximum: 500, default: 50 }),
  status: text<ThreadStatus>("Only threads with this status.", THREAD_STATUSES),
  state: text("Only threads in this state. Put dots between the keys of a nested one."),
  where: json<Where>('Conditions on indexed fields, such as {"vendor":"Acme","amount":{"gte":1000}}.'),
  text: text("A thread's id, its owner, or words from its title and indexed fields."),
  waitMs: integer("How long to wait.", { minimum: 0, maximum: MAX_WAIT_MS, default: WAIT_MS }),
  revision: integer("A revision from the thread's history. Default: the latest.", { minimum: 1 }),
  before: integer("The earlier of another page of the thread's messages.", { minimum: 0 }),
  workflow: text("The name of the item's workflow."),
  threadId: text("The id of the item's thread."),
  requester: text("The owner of the item's thread."),
  reason: text("Only interrupts with this reason.", ["confirmation", "tool_call", "input_required"]),
  sort: text("The order of the items. Default: oldest.", ["oldest", "deadline"]),
};

export type ParameterName = keyof typeof PARAMETERS;

export type Query<Name extends ParameterName> = {
  [Each in Name]?: ReturnType<(typeof PARAMETERS)[Each]["read"]>;
};

/** An empty parameter, as a form sends it, counts as absent. */
export function readQuery<Name extends ParameterName>(
  query: URLSearchParams,
  { query: names = [], required = [] }: { query?: readonly Name[]; required?: readonly Name[] },
): Query<Name> {
  const entries = names.flatMap((name) => {
    const [given, ...others] = query.getAll(name);
    if (others.length > 0) throw new WaystateError("INVALID_REQUEST", `${name}: expected one value`);
    if (!given && required.includes(name))
      throw new WaystateError(
        "INVALID_REQUEST",
        `${name}: missing from the query. ${PARAMETERS[name].description}`,
      );
    try {
      return given ? [[name, PARAMETERS[name].read(given)]] : [];
    } catch (cause) {
      const message = `${name}: expected JSON. ${PARAMETERS[name].description}`;
      throw new WaystateError("INVALID_REQUEST", message, { cause });
    }
  });
  return Object.fromEntries(entries) as Query<Name>;
}
