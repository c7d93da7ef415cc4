import { isRecord, lazyField, type Logger } from "../base/index.js";
import type { Listing } from "../contracts/index.js";
import { sharedStateOf } from "./shared-state.js";
import { type FieldValue, isFieldValue, MAX_FIELDS, MAX_NAME_LENGTH, termOf } from "./terms.js";
import { idTerm, wordTerms } from "./words.js";
import type { Workflow } from "./workflow.js";

/** A list shows this much of a title or a text. */
const SHOWN_LENGTH = 200;

/** What a workflow's `title` and `index` make of a thread. */
export interface Labels {
  title?: string;
  fields?: Record<string, FieldValue>;
}

export function isListed({ options }: Workflow): boolean {
  return (options.title ?? options.index) !== undefined;
}

/** That of a thread with no labels. */
export function bareListing(threadId: string): Listing {
  return { json: "{}", terms: [idTerm(threadId)] };
}

/** A thread's title and indexed fields, whole. */
export type Description = [title: string | null, fields: [string, FieldValue][] | null];

/** What fails here is logged and left out. A label is never a reason to stop a thread. */
export function descriptionOf(
  workflow: Workflow,
  context: Record<string, unknown>,
  logger: Logger,
): Description {
  const { title, index } = workflow.options;
  const values = sharedStateOf(workflow).read(context);
  const warn = (err: unknown): void =>
    logger.warn({ workflow: workflow.name, err }, "A thread's title or index could not be made");
  function attempt<Result>(make: () => Result): Result | undefined {
    try {
      return make();
    } catch (error) {
      warn(error);
      return undefined;
    }
  }
  const text = title && attempt(() => titleOf(title(values)));
  const fields = index && attempt(() => fieldsOf(index(values), warn));
  return [text ?? null, fields ?? null];
}

/** Most listings are made for their labels alone, or for a store that reads terms only in a search. */
const withTerms = lazyField<"terms", string[]>("terms");

export function listingOf(threadId: string, [text, fields]: Description): Listing {
  const labels: Labels = {
    title: text ?? undefined,
    fields: fields ? Object.fromEntries(fields.map(([name, value]) => [name, shown(value)])) : undefined,
  };
  return withTerms({ json: JSON.stringify(labels) }, () => {
    const texts = Object.values(labels.fields ?? {}).flatMap((value) =>
      typeof value === "boolean" ? [] : String(value),
    );
    return [
      idTerm(threadId),
      ...(fields ?? []).map((field) => termOf(...field)),
      ...wordTerms([text ?? "", ...texts]),
    ];
  });
}

export function labelsOf(json = "{}"): Labels {
  return JSON.parse(json) as Labels;
}

function titleOf(given: unknown): string | undefined {
  if (isFieldValue(given)) return shown(String(given));
  if (given === undefined || given === null) return undefined;
  throw new TypeError("The title option must return a text.");
}

function fieldsOf(given: unknown, warn: (error: Error) => void): [string, FieldValue][] {
  if (!isRecord(given)) throw new TypeError("The index option must return an object.");
  const fields: [string, FieldValue][] = [];
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    if (isFieldValue(value) && name.length <= MAX_NAME_LENGTH && fields.length < MAX_FIELDS)
      fields.push([name, value]);
    else
      warn(
        new TypeError(
          `"${name}" is left out. An index has up to ${MAX_FIELDS} texts, finite numbers and booleans, with names of up to ${MAX_NAME_LENGTH} characters.`,
        ),
      );
  }
  return fields;
}

function shown<Value extends FieldValue>(value: Value): Value | string {
  if (typeof value !== "string" || value.length <= SHOWN_LENGTH) return value;
  return `${value.slice(0, SHOWN_LENGTH - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
