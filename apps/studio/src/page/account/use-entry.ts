import { useQuery } from "@tanstack/react-query";
import { ClientError } from "@waystate/client";
import { claimDrafts } from "../drafts/owner.js";
import { POLL_MS, useServer } from "../server.js";

interface Entry {
  /** Absent until the page may show anything. */
  workflows: string[] | undefined;
  signedOut: boolean;
  /** Whether the tab held drafts that may have been somebody else's. */
  discarded: boolean;
  error: Error | null;
  retry: () => unknown;
}

const isRefusal = (error: unknown): boolean => error instanceof ClientError && error.status === 401;

/** Whether the server lets this user in, and to which workflows. After a refusal, only a reload asks again. */
export function useEntry(): Entry {
  const { api } = useServer();
  const workflows = useQuery({
    queryKey: ["workflows"],
    queryFn: api.workflows,
    enabled: ({ state }) => !isRefusal(state.error),
    refetchInterval: ({ state }) => state.data && POLL_MS,
    refetchOnWindowFocus: false,
  });
  const drafts = useQuery({
    queryKey: ["drafts"],
    queryFn: () => claimDrafts(api),
    enabled: workflows.data !== undefined,
    staleTime: "static",
  });
  return {
    workflows: drafts.data && workflows.data?.map(({ name }) => name),
    signedOut: isRefusal(workflows.error),
    discarded: drafts.data?.discarded ?? false,
    error: workflows.error ?? drafts.error,
    retry: workflows.error ? workflows.refetch : drafts.refetch,
  };
}
