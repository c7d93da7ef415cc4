import { type InfiniteData, useInfiniteQuery, type UseInfiniteQueryResult } from "@tanstack/react-query";
import type { InboxItem, Page } from "@waystate/core";
import { POLL_MS, useServer } from "../server.js";

export function useInbox(): UseInfiniteQueryResult<InfiniteData<Page<InboxItem>>> {
  const { api } = useServer();
  return useInfiniteQuery({
    queryKey: ["inbox"],
    queryFn: ({ pageParam, signal }) => api.inbox.list({ cursor: pageParam, signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    refetchInterval: POLL_MS,
  });
}
