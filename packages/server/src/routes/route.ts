import type { Engine, Identity } from "@waystate/core";
import type { Body } from "../body/fields.js";
import type { Incoming } from "../incoming.js";
import type { SchemaName } from "../openapi/schemas.js";
import type { ParameterName, Query } from "../query.js";
import type { Settings } from "../serve-options.js";

type ParamsOf<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamsOf<Tail>
    : Rest
  : never;

/** A request that has been authenticated and admitted. */
export interface Visit<Path extends string = string, Name extends ParameterName = never> {
  engine: Engine;
  settings: Settings;
  request: Pick<Incoming, "header" | "mount" | "onLeave">;
  /** The caller, with the parameters of the path and those of the query that the route lists. */
  given: { identity: Identity } & Record<ParamsOf<Path>, string> & Query<Name>;
  body: () => Promise<unknown>;
  /** The body, which must be an object or absent. Pick its fields by name, so that none can stand in for the caller. */
  fields: () => Promise<Body>;
  /** Ends the request's ticket, before a long wait. A JSON reply is then admitted anew, if it is large. */
  standAside: () => void;
  /** Chooses among the statuses that the route gives. Default: the lowest. */
  setStatus: (status: number) => void;
}

/** One row of the table that both servers and the OpenAPI document are made from. */
export interface Route<Path extends string = string, Name extends ParameterName = ParameterName> {
  method: "GET" | "POST" | "DELETE";
  path: Path;
  query?: readonly Name[];
  /** Those of `query` that a request must have. */
  required?: readonly NoInfer<Name>[];
  /** The headers that it reads, each with its meaning. */
  headers?: Record<string, string>;
  /** Its name in generated clients. */
  id: string;
  summary: string;
  takes?: SchemaName;
  /** The body for each status of a success. */
  gives: Record<number, SchemaName | { events: SchemaName } | null>;
  /** Resolves with what is sent: JSON, an `EventStream`, or nothing. */
  handle(visit: Visit<Path, Name>): Promise<object | void>;
}

/** A route that anybody may call. */
export interface OpenRoute extends Omit<Route, "handle"> {
  open(engine: Engine): Promise<object>;
}

export function route<const Path extends string, const Name extends ParameterName = never>(
  row: Route<Path, Name>,
): Route {
  return row as unknown as Route;
}
