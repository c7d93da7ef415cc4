import type { JsonSchema, Workflow } from "@waystate/core";
import { PROTOBUF } from "../event-stream.js";
import { PARAMETERS } from "../query.js";
import type { OpenRoute, Route } from "../routes/route.js";
import { asJson, JSON_SCHEMAS, refer, REFUSALS } from "./components.js";
import type { SchemaName } from "./schemas.js";
import { bodiesOf, type WorkflowBodies } from "./workflow-bodies.js";

type Row = Route | OpenRoute;

const PARAMETER = /:(\w+)/g;

/**
 * The OpenAPI 3.1 document of `routes`. Where one of `workflows` has a schema for a body, that path is listed again under
 * the workflow's name.
 */
export function openApiDocument(routes: readonly Row[], workflows: Workflow[], mount: string): object {
  const paths: Record<string, Record<string, object>> = {};
  const schemas = { ...JSON_SCHEMAS };
  const listed = routes.filter(({ gives }) => Object.keys(gives).length > 0);
  function add(route: Row, path: string, own?: WorkflowBodies): void {
    (paths[path.replace(PARAMETER, "{$1}")] ??= {})[route.method.toLowerCase()] = operation(route, path, own);
  }

  for (const route of listed) add(route, route.path);
  for (const workflow of workflows) {
    const own = bodiesOf(workflow);
    Object.assign(schemas, own.schemas);
    const narrowed = listed.flatMap(({ path, takes }) => (takes && own.bodies[takes] ? path : []));
    // A path hides the more general one, so it needs every method of that.
    for (const route of listed.filter(({ path }) => narrowed.includes(path)))
      add(route, route.path.replace(":workflow", encodeURIComponent(workflow.name)), own);
  }

  return {
    openapi: "3.1.0",
    info: {
      title: "Waystate",
      version: "1",
      description:
        "Every route but the health check needs the credentials that this server's application asks for.",
    },
    servers: [{ url: mount || "/" }],
    paths,
    components: { schemas, responses: REFUSALS },
  };
}

function operation(route: Row, path: string, own: WorkflowBodies | undefined): object {
  const { id, summary, takes, gives } = route;
  const body = takes && (own?.bodies[takes] ?? refer(takes));
  const successes = Object.entries(gives).map(([status, given]) => [status, success(given)]);
  const refusals = refusalsOf(route).map((status) => [
    status,
    { $ref: `#/components/responses/Refusal${status}` },
  ]);
  return {
    operationId: own ? `${id}_${own.id}` : id,
    summary,
    parameters: parametersOf(route, path),
    ...(body && { requestBody: { required: true, content: asJson(body) } }),
    responses: Object.fromEntries([...successes, ...refusals]) as object,
  };
}

function parametersOf({ query = [], required = [], headers = {} }: Row, path: string): object[] {
  const text: JsonSchema = { type: "string" };
  return [
    ...[...path.matchAll(PARAMETER)].map(([, name]) => ({ name, in: "path", required: true, schema: text })),
    ...query.map((name) => {
      const { description, schema } = PARAMETERS[name];
      const value = schema.type === "object" ? { content: asJson(schema) } : { schema };
      return { name, in: "query", description, required: required.includes(name), ...value };
    }),
    ...Object.entries(headers).map(([name, description]) => ({
      name,
      in: "header",
      description,
      schema: text,
    })),
  ];
}

function success(given: SchemaName | { events: SchemaName } | null): object {
  if (given === null) return { description: "Done." };
  if (typeof given === "string")
    return { description: JSON_SCHEMAS[given]?.description ?? "Done.", content: asJson(refer(given)) };
  return {
    description: "Server-sent events. The schema is that of the JSON in each event's data.",
    content: {
      "text/event-stream": { schema: refer(given.events) },
      ...(given.events === "Event" && { [PROTOBUF]: {} }),
    },
  };
}

function refusalsOf(route: Row): number[] {
  if ("open" in route) return [503];
  return [400, 401, 403, 404, 409, 429, 500, 503, ...(route.method === "POST" ? [413, 415] : [])];
}
