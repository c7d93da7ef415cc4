import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";

type Content = Record<string, { schema?: object }>;
interface Operation {
  operationId: string;
  parameters: { name: string; in: string }[];
  requestBody?: { content: Content };
  responses: Record<string, { $ref?: string; content?: Content }>;
}
interface Document {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: object; responses: Operation["responses"] };
}

/** The document leaves objects open for later fields. Here a field that it does not list is a fault. */
const closed = (_key: string, value: { properties?: object; type?: string } | null) =>
  value?.type === "object" && value.properties ? { additionalProperties: false, ...value } : value;

/** Compiling a schema holds the event loop, and meanwhile the server's time for an idle connection may run out. */
export const NO_REUSE = { connection: "close" };

/** A client that holds each request and response against the server's own OpenAPI document. */
export async function described(base: string) {
  const text = await (await fetch(`${base}/-/openapi.json`, { headers: NO_REUSE })).text();
  const { paths, components } = JSON.parse(
    text.replaceAll('"#/components/schemas', '"api#/$defs'),
    closed,
  ) as Document;
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema({ $defs: components.schemas }, "api");
  const faultsOf = (schema: object | undefined, value: unknown) =>
    ajv.validate(schema!, value) ? [] : ajv.errors!;
  const unvisited = new Set(
    Object.values(paths).flatMap((path) => Object.values(path).map((each) => each.operationId)),
  );

  /** Those that fit, the most concrete first. */
  function operationsAt(method: string, path: string) {
    return Object.keys(paths)
      .filter((template) => new RegExp(`^${template.replace(/{\w+}/g, "[^/]+")}$`).test(path))
      .sort((one, other) => one.split("{").length - other.split("{").length)
      .flatMap((template) => paths[template]![method.toLowerCase()] ?? []);
  }

  /** `route` is a method and a path. A stream is read to its end, or with `/watch` to its first event. */
  async function call(who: Record<string, string>, route: string, body?: unknown) {
    const [method, path] = route.split(" ") as [string, string];
    const url = new URL(base + path);
    const operations = operationsAt(method, path.split("?")[0]!);
    const { parameters, requestBody, responses } = operations[0]!;
    const sent = { ...who, ...NO_REUSE, "content-type": "application/json" };
    const response = await fetch(url, { method, headers: sent, body: JSON.stringify(body) });

    expect(parameters.map(({ name }) => name)).toEqual(expect.arrayContaining([...url.searchParams.keys()]));
    if (response.ok) {
      for (const { operationId } of operations) unvisited.delete(operationId);
      if (body)
        expect([route, ...faultsOf(requestBody?.content["application/json"]?.schema, body)]).toEqual([route]);
    }
    const listed = responses[response.status];
    expect(listed, `${route} gave ${response.status}`).toBeDefined();
    const { content } = listed!.$ref ? components.responses[listed!.$ref.split("/").at(-1)!]! : listed!;
    const type = response.headers.get("content-type")?.split(";")[0];
    const values = await valuesOf(response, type, path.includes("/watch"));
    expect(values.length > 0).toBe(content !== undefined);
    for (const value of values)
      expect([route, ...faultsOf(content?.[type!]?.schema, value)]).toEqual([route]);
    return { status: response.status, json: values.at(-1) };
  }

  const accepts = (route: string, body: unknown) =>
    faultsOf(operationsAt("POST", route)[0]!.requestBody!.content["application/json"]!.schema, body)
      .length === 0;
  return { call, accepts, unvisited };
}

async function valuesOf(response: Response, type: string | undefined, firstOnly: boolean) {
  if (type !== "text/event-stream") return response.status === 204 ? [] : [await response.json()];
  let text = "";
  for await (const chunk of response.body!.pipeThrough(new TextDecoderStream()))
    if ((text += chunk).endsWith("\n\n") && firstOnly) break;
  return [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data!));
}
