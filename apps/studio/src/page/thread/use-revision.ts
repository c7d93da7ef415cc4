import { useInfiniteQuery, type UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ApiThread } from "@waystate/client";
import type { ThreadDetail } from "@waystate/core";
import { useServer } from "../server.js";

/**
 * A thread as it was at `revision`. Each further page adds earlier messages. It has no data while it loads, so that no other
 * step's is taken for it.
 */
export function useRevision(
  thread: ApiThread,
  revision: number | undefined,
): UseInfiniteQueryResult<ThreadDetail> {
  const { api } = useServer();
  return useInfiniteQuery({
    queryKey: ["revision", thread, revision],
    async queryFn({ pageParam: before, signal }) {
      // A drag passes many commits, and only the one that it rests on is read.
      await new Promise((resolve) => setTimeout(resolve, 40));
      return api.threads.get({ ...thread, revision, before, signal });
    },
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ earlier }) => earlier,
    select: joined,
    enabled: revision !== undefined,
    staleTime: Infinity,
    gcTime: 10_000,
  });
}

function joined({ pages }: { pages: ThreadDetail[] }): ThreadDetail {
  return pages.reduce((later, page) => ({
    ...page,
    messages: [...page.messages, ...later.messages],
    subagents: { ...page.subagents, ...later.subagents },
  }));
}
