import { useQuery } from "@tanstack/react-query";
import { ClientError } from "@waystate/client";
import { useEffect, useState } from "react";
import { claimDrafts } from "../drafts/owner.js";
import { POLL_MS, useServer } from "../server.js";
import type { Caller } from "./caller.js";

interface Entry {
  /** Absent until the page may show anything. */
  workflows: string[] | undefined;
  caller: Caller | undefined;
  signedOut: boolean;
  /** Whether the tab held somebody else's drafts. */
  discarded: boolean;
  error: Error | null;
  retry: () => unknown;
}

const isRefusal = (error: unknown): boolean => error instanceof ClientError && error.status === 401;

/** Whether the server lets this user in, and to which workflows. After a refusal, only a reload asks again. */
export function useEntry(): Entry {
  const { api } = useServer();
  const { data, error, refetch } = useQuery({
    queryKey: ["entry"],
    async queryFn() {
      const [workflows, caller] = await Promise.all([api.workflows(), api.caller()]);
      return { names: workflows.map(({ name }) => name), caller };
    },
    enabled: ({ state }) => !isRefusal(state.error),
    refetchInterval: ({ state }) => state.data && POLL_MS,
    refetchOnWindowFocus: false,
  });
  const caller = data?.caller;
  const [entered, enter] = useState<{ caller: typeof caller; discarded: boolean }>();
  useEffect(() => {
    if (!caller || caller === entered?.caller) return;
    // The application has signed another user in, and nothing that was read for the last one may stay.
    if (entered) location.reload();
    else enter({ caller, discarded: claimDrafts(caller) });
  }, [caller, entered]);
  return {
    workflows: entered && entered.caller === caller ? data?.names : undefined,
    caller,
    signedOut: isRefusal(error),
    discarded: entered?.discarded ?? false,
    error,
    retry: refetch,
  };
}
