import type { JsonSchema } from "@waystate/core";

/** Definitions are written out at each use, so a small schema can be vast. Google's package refuses a vast one. */
const LIMITS = { nodes: 1000, depth: 30 };
const KEPT = ["type", "description", "format", "minLength"];
const DEFINITION = /^#\/\$defs\/[\w.-]+$/;

/**
 * A schema reduced to what provider packages can translate: objects with named properties, lists, unions, and
 * enums of one type. It accepts whatever the original does.
 */
export class PlainSchema {
  readonly schema: JsonSchema;
  /** Whether the original has these shapes only, and so can be sent as it is. */
  exact = true;
  optionalProperties = 0;
  readonly #root: JsonSchema;
  #nodes = 0;

  constructor(root: JsonSchema) {
    this.#root = root;
    this.schema = this.#reduce(root, []);
  }

  /** `around` holds the schemas that this one is inside. */
  #reduce(node: unknown, around: JsonSchema[]): JsonSchema {
    if (!isSchema(node)) return this.#loosened({});
    const plain = Object.fromEntries(Object.entries(node).filter(([keyword]) => KEPT.includes(keyword)));
    const types = [node.type].flat();
    if (around.includes(node) || around.length > LIMITS.depth || ++this.#nodes > LIMITS.nodes)
      return this.#loosened(types.includes("array") ? { ...plain, items: {} } : plain);
    const inner = (child: unknown): JsonSchema => this.#reduce(child, [...around, node]);

    if (typeof node.$ref === "string") {
      this.exact &&= DEFINITION.test(node.$ref);
      return { ...inner(this.#target(node.$ref)), ...plain };
    }
    for (const keyword of ["anyOf", "oneOf", "allOf"]) {
      const parts = node[keyword];
      if (Array.isArray(parts)) plain[keyword] = parts.map(inner);
    }
    const values = "const" in node ? [node.const] : node.enum;
    if (Array.isArray(values) && isOfOneType(values)) plain.enum = values;
    else if (values) this.exact = false;
    // Anthropic's package closes each object of an intersection, so that nothing fits them all.
    if (plain.allOf || !(plain.type || plain.enum || plain.anyOf || plain.oneOf)) this.exact = false;
    return {
      ...plain,
      ...(types.includes("array") && this.#list(node, inner)),
      ...(types.includes("object") && this.#object(node, inner)),
    };
  }

  #list({ prefixItems, items }: JsonSchema, inner: (child: unknown) => JsonSchema): JsonSchema {
    if (!prefixItems && !Array.isArray(items)) return { items: inner(items) };
    const members = [prefixItems, items]
      .flat()
      .filter((item) => isSchema(item) && Object.keys(item).length > 0);
    return this.#loosened({ items: members.length > 0 ? { anyOf: members.map(inner) } : {} });
  }

  #object(node: JsonSchema, inner: (child: unknown) => JsonSchema): JsonSchema {
    const named = new Map(Object.entries(isSchema(node.properties) ? node.properties : {}));
    const required = new Set(Array.isArray(node.required) ? node.required.map(String) : []);
    const isOpen = Boolean(node.additionalProperties || node.patternProperties);
    if (isOpen || named.size === 0) this.exact = false;
    // A record with fixed keys requires properties that it does not list.
    for (const name of required) if (!named.has(name)) named.set(name, node.additionalProperties);
    this.optionalProperties += named.size - required.size;
    return {
      properties: Object.fromEntries([...named].map(([name, property]) => [name, inner(property)])),
      ...(required.size > 0 && { required: [...required] }),
      ...(isOpen && { additionalProperties: true }),
    };
  }

  #target(reference: string): unknown {
    const [base, ...keys] = reference.split("/");
    return keys.reduce<unknown>(
      (node, key) => (Object(node) as JsonSchema)[key.replaceAll("~1", "/").replaceAll("~0", "~")],
      base === "#" ? this.#root : undefined,
    );
  }

  #loosened(schema: JsonSchema): JsonSchema {
    this.exact = false;
    return schema;
  }
}

function isSchema(value: unknown): value is JsonSchema {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isOfOneType(values: unknown[]): boolean {
  const types = new Set(values.filter((value) => value !== null).map((value) => typeof value));
  return values.length > 0 && types.size <= 1 && !types.has("object");
}
