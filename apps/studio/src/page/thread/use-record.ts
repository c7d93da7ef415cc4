import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { POLL_MS, useServer } from "../server.js";
import { readRecord, type ThreadRecord } from "./read-record.js";
import { type SessionView, stageOf } from "./session-view.js";

const EMPTY: ThreadRecord = { answers: [] };

/** A thread's answers and its origin, as last read. */
export function useRecord(thread: { workflow: string; threadId: string }, view: SessionView): ThreadRecord {
  const { api } = useServer();
  const { data } = useQuery({
    queryKey: ["record", thread, stageOf(view)],
    queryFn: ({ signal }) => readRecord(api, { ...thread, signal }),
    enabled: view.phase === "open",
    refetchInterval: ({ state }) => (state.error ? POLL_MS : false),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const [known, setKnown] = useState(EMPTY);
  if (data && data !== known) setKnown(data);
  return data ?? known;
}
