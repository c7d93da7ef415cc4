import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { AccessAction } from "@waystate/core";
import { POLL_MS, useServer } from "../server.js";
import type { SessionView } from "./session-view.js";

/** Tells whether the user may do something to a thread now, or `undefined` while that is not known. */
export function useAllowed(
  thread: { workflow: string; threadId: string },
  { history, running }: Pick<SessionView, "history" | "running">,
): (action: AccessAction) => boolean | undefined {
  const { api } = useServer();
  const { data } = useQuery({
    queryKey: ["allowed", thread, running || history.length],
    queryFn: ({ signal }) => api.threads.allowed({ ...thread, signal }),
    enabled: history.length > 0,
    refetchInterval: ({ state }) => (running || state.error ? POLL_MS : false),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (action) => data?.allowed.includes(action);
}
