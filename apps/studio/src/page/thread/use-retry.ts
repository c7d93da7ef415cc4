import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import type { Release } from "@waystate/core";
import { useServer } from "../server.js";
import type { Session } from "./session.js";

/** Continues or releases a thread. It is read again whatever the reply, which may have been lost. */
export function useRetry(session: Session): UseMutationResult<void, Error, Release> {
  const { api } = useServer();
  return useMutation({
    mutationFn: (release: Release) => api.threads.retry({ ...session.thread, ...release }),
    onSettled: () => void session.refresh(),
  });
}
