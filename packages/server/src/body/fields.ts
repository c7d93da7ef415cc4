import { type Release, type Starting, WaystateError } from "@waystate/core";

// These only give a body's fields their types. The engine checks the values, for every caller alike.

export type Body = Record<string, unknown>;

/** The named fields of a body. As in an AG-UI request, a name may be in snake_case, and `null` counts as absent. */
export function pick<Fields>(body: Body, ...names: (keyof Fields & string)[]): Fields {
  const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(
    names.map((name) => [name, body[name] ?? body[snakeCase(name)] ?? undefined]),
  ) as Fields;
}

/** A start whose id or input is in the wrong place would make a thread that is not the one meant, and anew at each retry. */
export function startOf(body: Body): Starting {
  const known = ["threadId", "thread_id", "input", "message"];
  const unknown = Object.keys(body).find((name) => !known.includes(name) && body[name] !== null);
  const start = pick<Starting>(body, "threadId", "input", "message");
  // A form sends a field that was left blank.
  if (unknown === undefined) return start.message === "" ? { ...start, message: undefined } : start;
  throw new WaystateError(
    "INVALID_REQUEST",
    `${JSON.stringify(unknown.slice(0, 100))} is not one of threadId, input and message. The machine's input goes under "input".`,
  );
}

/** With neither `action` nor `output` an effect runs again, so that must not be what a slip of the hand asks for. */
export function releaseOf(body: Body): Release {
  const release = pick<Release>(body, "action", "output", "comment");
  const unclear = Object.keys(body).find((name) => name !== "action" && name !== "comment");
  if (release.action === undefined && release.output === undefined && unclear !== undefined) {
    const problem = unclear === "output" ? "is null" : "is not one of action, output and comment";
    throw new WaystateError(
      "INVALID_REQUEST",
      `${JSON.stringify(unclear)} ${problem}. Say what to do with action.`,
    );
  }
  return release.action === "output" ? { ...release, output: body.output } : release;
}

export function fieldsOf(body: unknown): Body {
  if (typeof (body ?? {}) !== "object" || Array.isArray(body))
    throw new WaystateError("INVALID_REQUEST", "The body must be a JSON object.");
  return (body ?? {}) as Body;
}
