import { ownerOf, WaystateError } from "../base/index.js";
import {
  THREAD_STATUSES,
  type ThreadFilter,
  type ThreadKey,
  type ThreadRow,
  type ThreadStatus,
} from "../contracts/index.js";
import type { Services } from "../dispatch/index.js";
import { statePathsOf } from "../statechart/index.js";
import { filterOf, type Labels, labelsOf, type Where, type Workflow } from "../workflow/index.js";
import { isoTime, type Page, type PageOptions, readPage } from "./paging.js";
import type { Scope } from "./scope.js";

/** One row of a list of threads. */
export interface ThreadSummary extends Labels {
  threadId: string;
  user: string;
  status: ThreadStatus;
  /** The paths of the states that its machine stands in, such as `review` and `review.legal`. */
  states: string[];
  createdAt: string;
  updatedAt: string;
}

/** Which threads to list. All that is given must hold. */
export interface ThreadSearch {
  /** Only threads with this status. Default: any. */
  status?: ThreadStatus;
  /** The path of a state of the workflow's machine, with dots between its keys. */
  state?: string;
  /** Conditions on the fields of the workflow's `index`. */
  where?: Where;
}

/** How many threads there are. A status or a state that has none is left out. */
export interface ThreadCount {
  statuses: Partial<Record<ThreadStatus, number>>;
  /** In the order of the chart. `since` is when the thread that has been there longest came. */
  states: { state: string; count: number; since: string }[];
}

export async function listThreads(
  services: Services,
  workflow: Workflow,
  options: Scope & PageOptions & ThreadSearch,
): Promise<Page<ThreadSummary>> {
  const status = checkedStatus(options);
  const whose = await permittedScope(services, workflow, options);
  const filter = storeFilter(workflow, options);
  return readPage(
    services,
    options,
    (query) => services.store.threads({ ...query, ...whose, ...filter, status }),
    summaryOf,
  );
}

export function checkedStatus({ status }: ThreadSearch): ThreadStatus | undefined {
  if (status === undefined || THREAD_STATUSES.includes(status)) return status;
  throw new WaystateError("INVALID_REQUEST", `status: expected one of ${THREAD_STATUSES.join(", ")}`);
}

export function summaryOf(row: ThreadRow): ThreadSummary {
  return {
    threadId: row.key.threadId,
    user: row.key.user,
    status: row.status,
    states: row.states,
    ...labelsOf(row.json),
    createdAt: isoTime(row.createdAt),
    updatedAt: isoTime(row.updatedAt),
  };
}

export async function countThreads(
  services: Services,
  workflow: Workflow,
  scope: Scope,
): Promise<ThreadCount> {
  const { statuses, states } = await services.store.counts(await permittedScope(services, workflow, scope));
  const order = new Map(statePathsOf(workflow.machine).map((path, index) => [path, index]));
  const place = ({ state }: { state: string }): number => order.get(state) ?? order.size;
  return {
    statuses,
    states: states
      .toSorted((a, b) => place(a) - place(b))
      .map(({ state, count, since }) => ({ state, count, since: isoTime(since) })),
  };
}

/** Whose threads of a workflow. With no `user`, those of all in the tenant. */
export type Listable = Pick<ThreadKey, "workflow" | "tenant"> & { user: string | undefined };

/** Rejects with `FORBIDDEN`. */
export async function permittedScope(
  { access }: Services,
  { name: workflow }: Workflow,
  { identity, user: given }: Omit<Scope, "workflow">,
): Promise<Listable> {
  const { tenant, user } = ownerOf(identity, given);
  await access.of(identity, { workflow, user }).require("list");
  // To a user who goes by that name, it means their own.
  const everyone = given === "*" && (identity.user !== "*" || identity.privilege !== undefined);
  return { workflow, tenant, user: everyone ? undefined : user };
}

/** A misspelt state must not pass for an empty one. */
export function storeFilter(
  { name, machine, options }: Workflow,
  { state, where = {} }: ThreadSearch,
): ThreadFilter {
  if (state !== undefined && !statePathsOf(machine).includes(state))
    throw new WaystateError("INVALID_REQUEST", `state: "${name}" has no state ${JSON.stringify(state)}`);
  const { terms, ranges } = filterOf(where);
  if (terms.length + ranges.length > 0 && !options.index)
    throw new WaystateError(
      "INVALID_REQUEST",
      `where: "${name}" has no fields. Give the workflow an "index".`,
    );
  return { state, terms, ranges };
}
