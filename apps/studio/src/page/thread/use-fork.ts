import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import type { ApiThread } from "@waystate/client";
import type { ForkOptions } from "@waystate/core";
import { useState } from "react";
import { go } from "../route.js";
import { useServer } from "../server.js";

/** Forks a thread, and opens the fork. Each step's fork has one id, so asking twice makes no second one. */
export function useFork(thread: ApiThread): UseMutationResult<string, Error, ForkOptions> {
  const { api, clientFor } = useServer();
  const [ids] = useState(() => new Map<number | undefined, string>());
  return useMutation({
    async mutationFn(options: ForkOptions) {
      const newThreadId = ids.get(options.revision) ?? clientFor(thread.workflow, {}).threadId;
      ids.set(options.revision, newThreadId);
      await api.threads.fork({ ...thread, ...options, newThreadId }).catch(async (error: unknown) => {
        const fork = { ...thread, threadId: newThreadId, limit: 1 };
        const exists = await api.threads.history(fork).catch(() => false);
        if (!exists) throw error;
      });
      return newThreadId;
    },
    onSuccess: (threadId) => go({ ...thread, threadId }),
  });
}
