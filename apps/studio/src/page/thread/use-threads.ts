import { type InfiniteData, useInfiniteQuery, type UseInfiniteQueryResult } from "@tanstack/react-query";
import type { Page, ThreadSummary } from "@waystate/core";
import { useEffect } from "react";
import { noteWitness } from "../drafts/owner.js";
import { POLL_MS, useServer } from "../server.js";

/** The user's own threads of a workflow, newest first. */
export function useThreads(workflow: string): UseInfiniteQueryResult<InfiniteData<Page<ThreadSummary>>> {
  const { api } = useServer();
  const threads = useInfiniteQuery({
    queryKey: ["threads", workflow],
    queryFn: ({ pageParam, signal }) => api.threads.list({ workflow, cursor: pageParam, signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    refetchInterval: POLL_MS,
  });
  const { threadId, user } = threads.data?.pages[0]?.items[0] ?? {};
  useEffect(() => {
    if (threadId !== undefined && user !== undefined) noteWitness({ workflow, threadId, user });
  }, [workflow, threadId, user]);
  return threads;
}
