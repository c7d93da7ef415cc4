import type { Api } from "@waystate/client";
import type { Parsed } from "../arguments.js";
import { jsonText, type Output } from "../output.js";
import { calling, readItems, type Remote, reportItems } from "./remote.js";
import { table } from "./table.js";

export interface StartOptions extends Remote {
  thread?: string;
  input?: Parsed;
  message?: string;
}

export interface Owned extends Remote {
  user?: string;
}

type Filter = Parameters<Api["threads"]["list"]>[0];

export interface ListOptions extends Owned, Pick<Filter, "status" | "state"> {
  where?: Parsed<Filter["where"]>;
  limit: number;
}

/** Prints the thread's id alone, so that a script can pass it to `result`. */
export async function start(workflow: string, options: StartOptions, output: Output): Promise<void> {
  const { thread: threadId, input, message } = options;
  const started = await calling(options, (api) =>
    api.threads.start({ workflow, threadId, input: input?.value, message }),
  );
  output.report(started, started.threadId);
  if (started.duplicate && !output.json)
    process.stderr.write("This thread was started before. Nothing was done.\n");
}

export async function result(
  workflow: string,
  threadId: string,
  options: Owned,
  output: Output,
): Promise<void> {
  const value = await calling(options, (api) =>
    api.threads.result({ workflow, threadId, user: options.user }),
  );
  output.report({ output: value }, jsonText(value ?? null, 2));
}

export async function list(workflow: string, options: ListOptions, output: Output): Promise<void> {
  const { user, status, state, where, limit } = options;
  const found = await calling(options, (api) =>
    readItems(limit, (page) =>
      api.threads.list({ workflow, user, status, state, where: where?.value, ...page }),
    ),
  );
  const rows = found.items.map((thread) => [
    thread.threadId,
    thread.user,
    thread.status,
    innermost(thread.states).join(", "),
    thread.updatedAt,
    thread.title,
  ]);
  const text = table(["THREAD", "USER", "STATUS", "STATE", "UPDATED", "TITLE"], rows);
  reportItems(found, rows.length > 0 ? text : "No threads.", output);
}

export async function counts(workflow: string, options: Owned, output: Output): Promise<void> {
  const counted = await calling(options, (api) => api.threads.count({ workflow, user: options.user }));
  const statuses = table(["STATUS", "THREADS"], Object.entries(counted.statuses));
  const states = table(
    ["STATE", "THREADS", "OLDEST SINCE"],
    counted.states.map(({ state, count, since }) => [state, count, since]),
  );
  output.report(counted, `${statuses}\n\n${states}`.trim() || "No threads.");
}

function innermost(states: string[]): string[] {
  return states.filter((state) => !states.some((other) => other.startsWith(`${state}.`)));
}
