import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { WaystateError } from "../errors/waystate-error.js";
import { inTime } from "../in-time.js";
import { dereferenced, type JsonSchema } from "./json-schema.js";

/** A Standard Schema that can also export JSON Schema, such as any schema of zod 4.2 or newer. */
export interface Schema<Input = unknown, Output = Input> {
  readonly "~standard": StandardSchemaV1.Props<Input, Output> & StandardJSONSchemaV1.Props<Input, Output>;
}

export type Checked<T> = { value: T; problem?: undefined } | { problem: string };

const ISSUES_SHOWN = 5;

/** Validates `value`. A problem names each field at fault, under `label`. */
export async function check<T>(schema: Schema<unknown, T>, value: unknown, label = ""): Promise<Checked<T>> {
  const result = await inTime(schema["~standard"].validate(value), "A schema");
  return result.issues ? { problem: describeIssues(result.issues, label) } : { value: result.value };
}

/** Validates what a machine handed to the building block called `name`. */
export async function checkActorInput<T>(
  schema: Schema<unknown, T>,
  value: unknown,
  name: string,
): Promise<T> {
  const checked = await check(schema, value, "input");
  if (checked.problem === undefined) return checked.value;
  throw new WaystateError("INVALID_ACTOR_INPUT", `"${name}" was given invalid input. ${checked.problem}`);
}

/** What a schema says of invalid input may quote it. This leaves that to the log. */
export function withoutDetails<Thrown>(error: Thrown): Thrown | WaystateError {
  if (!WaystateError.is(error, "INVALID_ACTOR_INPUT")) return error;
  return new WaystateError(error.code, "A step was given invalid input. The server's log has the details.", {
    cause: error,
  });
}

export function describeIssues(issues: readonly StandardSchemaV1.Issue[], label: string): string {
  const shown = issues.slice(0, ISSUES_SHOWN).map((issue) => {
    const path = (issue.path ?? []).reduce<string>((text, segment) => {
      const key = typeof segment === "object" ? segment.key : segment;
      if (typeof key === "number") return `${text}[${key}]`;
      return text ? `${text}.${String(key)}` : String(key);
    }, label);
    return path ? `${path}: ${issue.message}` : issue.message;
  });
  if (issues.length > ISSUES_SHOWN) shown.push(`and ${issues.length - ISSUES_SHOWN} more`);
  return shown.join("; ");
}

/** Refuses what is not a schema, such as a bare `{ id: z.string() }`, where the author wrote it. */
export function assertSchema(schema: unknown, owner: string): void {
  if ("~standard" in Object(schema)) return;
  throw new WaystateError(
    "INVALID_WORKFLOW",
    `The schema of ${owner} is missing, or is not a Standard Schema. Pass one such as z.object({ id: z.string() }).`,
  );
}

const converted = new WeakMap<object, JsonSchema>();

/** The JSON Schema of what `schema` accepts. Callers share it, and must not change it. `owner` names the option in the error for a bad one. */
export function jsonSchemaOf(schema: Schema<unknown, unknown>, owner: string): JsonSchema {
  assertSchema(schema, owner);
  const known = converted.get(schema);
  if (known) return known;
  try {
    const { $schema: _dialect, ...json } = schema["~standard"].jsonSchema.input({ target: "draft-2020-12" });
    const whole = dereferenced(json);
    converted.set(schema, whole);
    return whole;
  } catch (cause) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `The schema of ${owner} cannot be written as JSON Schema. Use zod 4.2 or newer (or another Standard Schema with JSON Schema export), and JSON types only.`,
      { cause },
    );
  }
}
