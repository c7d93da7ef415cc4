import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { ThreadDetail } from "@waystate/core";
import { useServer } from "../server.js";

/** A thread as it was at `revision`. It has no data while that loads, so that no other step's is taken for it. */
export function useRevision(
  thread: { workflow: string; threadId: string },
  revision: number | undefined,
): UseQueryResult<ThreadDetail> {
  const { api } = useServer();
  return useQuery({
    queryKey: ["revision", thread, revision],
    async queryFn({ signal }) {
      // A drag passes many commits, and only the one that it rests on is read.
      await new Promise((resolve) => setTimeout(resolve, 40));
      return api.threads.get({ ...thread, revision, signal });
    },
    enabled: revision !== undefined,
    staleTime: Infinity,
    gcTime: 10_000,
  });
}
