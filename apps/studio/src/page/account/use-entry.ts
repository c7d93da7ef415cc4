import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { LiveSnapshot } from "@waystate/client";
import { useEffect, useState } from "react";
import { claimDrafts } from "../drafts/owner.js";
import { useLiveRead } from "../parts/use-live-read.js";
import { useServer } from "../server.js";
import type { Caller } from "./caller.js";

interface Entry {
  /** Absent until the page may show anything. */
  entered: { caller: Caller; workflows: string[] } | undefined;
  /** Whether the tab held somebody else's drafts. */
  discarded: boolean;
  error: Error | undefined;
  retry: () => unknown;
}

/** What a new version of the server may have changed. */
const DEPLOYED = ["workflows", "chart", "settings"];

const nameOf = ({ tenant, user }: Caller): string => JSON.stringify([tenant, user]);

/** Who the user is, and which workflows they may open. */
export function useEntry(): Entry {
  const { api } = useServer();
  const { data, error, refetch } = useQuery({
    queryKey: ["workflows"],
    async queryFn() {
      const [workflows, caller] = await Promise.all([api.workflows(), api.caller()]);
      return { workflows: workflows.map(({ name }) => name), caller };
    },
    refetchOnWindowFocus: false,
  });
  const watched = useWatchedCaller();
  const [first, setFirst] = useState<{ name: string; discarded: boolean }>();
  const callers = [data?.caller, watched.value].flatMap((caller) => caller ?? []);
  const isAnother = first !== undefined && callers.some((caller) => nameOf(caller) !== first.name);
  useEffect(() => {
    // The application has signed another user in, and nothing that was read for the last one may stay.
    if (isAnother) location.reload();
    else if (data && !first) setFirst({ name: nameOf(data.caller), discarded: claimDrafts(data.caller) });
  }, [data, first, isAnother]);
  return {
    entered: first && !isAnother ? data : undefined,
    discarded: first?.discarded ?? false,
    error: watched.connectionError ?? error ?? undefined,
    retry: () => (watched.refresh(), refetch()),
  };
}

/** It opens the connection of the page's lists, and so stands for whether the server is answering. */
function useWatchedCaller(): LiveSnapshot<Caller> & { refresh: () => void } {
  const queries = useQueryClient();
  const watched = useLiveRead("caller", (api, { isFirst }) => {
    if (isFirst) for (const key of DEPLOYED) void queries.invalidateQueries({ queryKey: [key] });
    return api.caller();
  });
  // People sign in and out in another window, and then come back to this one.
  const { refresh } = watched;
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [refresh]);
  return watched;
}
