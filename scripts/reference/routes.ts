import { JSON_SCHEMAS } from "../../packages/server/dist/openapi/components.js";
import { PARAMETERS } from "../../packages/server/dist/query.js";
import { ROUTES } from "../../packages/server/dist/routes/index.js";
import { code, page, sentence, table } from "./markdown.js";

type Row = (typeof ROUTES)[number];
type Gives = Row["gives"][number];

/** Each route of the table that both servers are made from. */
export function routesPage(): string {
  const listed = ROUTES.filter(({ gives }) => Object.keys(gives).length > 0).toSorted((a, b) =>
    a.path === b.path ? 0 : a.path < b.path ? -1 : 1,
  );
  const section = (title: string, within: (path: string) => boolean): string[] => [
    `## ${title}`,
    table(["Route", "What it does", "Takes", "Gives"], listed.filter(({ path }) => within(path)).map(rowOf)),
  ];
  const parameters = Object.entries(PARAMETERS).map(([name, { description, schema }]) => [
    code(name),
    [description.replace('"*"', "`*`"), ...boundsOf(schema)].join(" "),
  ]);
  return page("Routes", "packages/server/src/routes", [
    "Paths are under the mount of `aguiRouter` or `aguiHandler`, and a field with `?` may be absent. " +
      "`GET /-/openapi.json` has the whole schemas, and [HTTP and events](http.md) has the rules.",
    ...section("Workflows and their threads", (path) => !path.startsWith("/-/")),
    ...section("Across workflows", (path) => path.startsWith("/-/")),
    "## Query parameters",
    table(["Parameter", "Meaning"], parameters),
  ]);
}

function rowOf({
  method,
  path,
  summary,
  query = [],
  required = [],
  headers = {},
  takes,
  gives,
}: Row): string[] {
  const taken = [
    ...query.map((name) => code(`?${name}`) + (required.includes(name) ? " (required)" : "")),
    ...(takes ? [shapeOf(takes)] : []),
    ...Object.keys(headers).map((name) => `the header ${code(name)}`),
  ];
  const given = Object.entries(gives).map(([status, body]) => `${status} ${answerOf(body)}`.trim());
  return [code(`${method} ${path}`), sentence(summary), taken.join(", "), given.join(", or ")];
}

function answerOf(body: Gives): string {
  if (body === null) return "";
  return typeof body === "string" ? shapeOf(body) : `a stream of ${shapeOf(body.events)}`;
}

interface Shape {
  properties?: Record<string, Shape>;
  required?: string[];
  items?: Shape;
  $ref?: string;
}

/** The fields of a body and of a page's items, or the name of its schema if it is not one object. */
function shapeOf(name: string): string {
  return code(fieldsOf({ $ref: name }) ?? name);
}

function fieldsOf({ $ref, properties, required = [] }: Shape): string | undefined {
  if ($ref) return fieldsOf((JSON_SCHEMAS[$ref.replace(/.*\//, "")] ?? {}) as Shape);
  if (!properties) return undefined;
  const fields = Object.entries(properties).map(([field, { items }]) => {
    const item = field === "items" && items && fieldsOf(items);
    return `${field}${required.includes(field) ? "" : "?"}${item ? `: [${item}]` : ""}`;
  });
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

function boundsOf(schema: object): string[] {
  const bounds = schema as { enum?: string[]; minimum?: number; maximum?: number; default?: number };
  return [
    ...(bounds.enum ? [`One of ${bounds.enum.map(code).join(", ")}.`] : []),
    ...(bounds.maximum === undefined ? [] : [`From ${bounds.minimum ?? 0} to ${bounds.maximum}.`]),
    ...(bounds.default === undefined ? [] : [`Default ${bounds.default}.`]),
  ];
}
