import { setImmediate } from "node:timers";
import { checkId, type ErrorCode, type Identity, ownerOf, WaystateError } from "../base/index.js";
import type { ThreadFilter, ThreadRow, ThreadStatus } from "../contracts/index.js";
import type { Catalogue, Services } from "../dispatch/index.js";
import { errorOf } from "../thread/index.js";
import { filtersForText, type Workflow } from "../workflow/index.js";
import {
  checkedStatus,
  type Listable,
  permittedScope,
  storeFilter,
  summaryOf,
  type ThreadSearch,
  type ThreadSummary,
} from "./list-threads.js";
import { type Page, type PageOptions, readPage } from "./paging.js";
import { readThread } from "./read-thread.js";

/** Which threads to find, in any workflow. All that is given must hold, and `state` and `where` need a `workflow`. */
export interface ThreadsSearch extends ThreadSearch {
  workflow?: string | Workflow;
  /** Only this owner's. Default: all that the caller may list. */
  user?: string;
  /** A thread's id, its owner, or words from its title, its indexed fields and its workflow's name. A word may be cut short, and a number may not. */
  text?: string;
}

/** One result of a search across workflows. */
export interface FoundThread extends ThreadSummary {
  workflow: string;
  /** Why it is held or failed. */
  error?: { code: ErrorCode; message: string };
}

type Source = Listable & ThreadFilter;

/** Those that need somebody, in the order in which they come before the rest. */
const URGENT: ThreadStatus[] = ["held", "failed"];
/** A cursor of the search is the row's own, plus this much for each group before its own. */
const GROUP = 1e14;

export async function searchThreads(
  services: Services,
  catalogue: Catalogue,
  options: { identity: Identity } & PageOptions & ThreadsSearch,
): Promise<Page<FoundThread>> {
  const { identity, workflow, state, where, text = "" } = options;
  const status = checkedStatus(options);
  if (text !== "") checkId(text, "text");
  if (workflow === undefined && (state ?? where) !== undefined)
    throw new WaystateError(
      "INVALID_REQUEST",
      "workflow: expected one, since states and fields are a workflow's own",
    );
  const only = workflow === undefined ? undefined : catalogue.find(workflow);
  const scopes = await listableScopes(services, only ? [only] : catalogue.all, options);
  const filter = only && storeFilter(only, options);
  const sources = scopes.flatMap((scope) => waysToMatch({ ...scope, ...filter }, text.trim()));
  const groups = status ? [status] : [...URGENT, undefined];

  async function read({ after = 0, limit }: { after?: number; limit: number }): Promise<ThreadRow[]> {
    const rows: ThreadRow[] = [];
    let below = after % GROUP || undefined;
    for (let group = Math.floor(after / GROUP); group < groups.length && rows.length < limit; group++) {
      const query = { status: groups[group], after: below, limit: limit - rows.length };
      for (const row of await newest(services, sources, query))
        rows.push({ ...row, cursor: group * GROUP + row.cursor });
      below = undefined;
    }
    return rows;
  }

  return readPage(services, options, read, async (row) => {
    const isUrgent = URGENT.includes(row.status);
    if (isUrgent && row.cursor > URGENT.length * GROUP) return undefined;
    const error = isUrgent ? await causeOf(services, row, identity) : undefined;
    return { workflow: row.key.workflow, ...summaryOf(row), ...(error && { error }) };
  });
}

/** For each workflow, the most that the caller may list of it. Rejects if that is nothing of any. */
export async function listableScopes(
  services: Services,
  workflows: Workflow[],
  { identity, user }: { identity: Identity; user?: string },
): Promise<Listable[]> {
  let refusal: unknown;
  function refused(error: unknown): undefined {
    if (!WaystateError.is(error, "FORBIDDEN")) throw error;
    refusal = error;
    return undefined;
  }
  const scopes = await Promise.all(
    workflows.map(async (workflow) => {
      const scopeOf = (whose?: string): Promise<Listable | undefined> =>
        permittedScope(services, workflow, { identity, user: whose }).catch(refused);
      return user === undefined ? ((await scopeOf("*")) ?? scopeOf()) : scopeOf(user);
    }),
  );
  if (refusal && !scopes.some(Boolean)) throw refusal;
  return scopes.flatMap((scope) => scope ?? []);
}

function waysToMatch(source: Source, text: string): Source[] {
  if (text === "") return [source];
  // A phone's keyboard starts an email address with a capital.
  const owners = [...new Set([text, text.toLowerCase()])].filter((user) => user === (source.user ?? user));
  return [
    ...owners.map((user) => ({ ...source, user })),
    ...filtersForText(text, source.workflow).map(({ terms = [], ranges = [] }) => ({
      ...source,
      terms: [...(source.terms ?? []), ...terms],
      ranges: [...(source.ranges ?? []), ...ranges],
    })),
  ];
}

/** One source at a time, so that a search takes one of a store's connections. */
async function newest(
  { store }: Services,
  sources: Source[],
  query: { status: ThreadStatus | undefined; after: number | undefined; limit: number },
): Promise<ThreadRow[]> {
  let rows: ThreadRow[] = [];
  for (const source of sources) {
    const more = await store.threads({ ...source, ...query });
    if (more.length === 0) continue;
    const distinct = new Map([...rows, ...more].map((row) => [row.cursor, row]));
    rows = [...distinct.values()].sort((a, b) => b.cursor - a.cursor).slice(0, query.limit);
    await new Promise(setImmediate);
  }
  return rows;
}

/** A thread that the caller may list but not read, or that a newer release has stored, is listed without it. */
async function causeOf(
  services: Services,
  { key }: ThreadRow,
  identity: Identity,
): Promise<FoundThread["error"]> {
  await services.scheduler.turn(ownerOf(identity));
  try {
    const { checkpoint } = (await readThread(services, key, identity, "read")).thread;
    const error = checkpoint && errorOf(checkpoint.life);
    return error && { code: error.code, message: error.message };
  } catch (error) {
    if (WaystateError.is(error, "FORBIDDEN") || WaystateError.is(error, "FORMAT_TOO_NEW")) return undefined;
    throw error;
  }
}
