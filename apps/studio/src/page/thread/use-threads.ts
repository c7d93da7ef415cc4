import { type InfiniteData, useInfiniteQuery, type UseInfiniteQueryResult } from "@tanstack/react-query";
import type { Page, ThreadSummary } from "@waystate/core";
import { POLL_MS, useServer } from "../server.js";

/** The user's own threads of a workflow, newest first. */
export function useThreads(workflow: string): UseInfiniteQueryResult<InfiniteData<Page<ThreadSummary>>> {
  const { api } = useServer();
  return useInfiniteQuery({
    queryKey: ["threads", workflow],
    queryFn: ({ pageParam, signal }) => api.threads.list({ workflow, cursor: pageParam, signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    refetchInterval: POLL_MS,
  });
}
