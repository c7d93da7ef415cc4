import { createThreads, type ListSnapshot, type ThreadsFilter } from "@waystate/client";
import type { FoundThread } from "@waystate/core";
import { useThreads } from "@waystate/react";
import { useServer } from "../server.js";
import { useKept } from "./use-kept.js";

export type Found = ListSnapshot<FoundThread> & { showMore: () => void; renew: () => void };

/** The threads that `filter` finds, kept current. */
export function useFound(filter: ThreadsFilter): Found {
  const { endpoint } = useServer();
  const [list, renew] = useKept(filter, () => createThreads({ ...endpoint, ...filter }));
  return { ...useThreads(list), showMore: list.showMore, renew };
}
