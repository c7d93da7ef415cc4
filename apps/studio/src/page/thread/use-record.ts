import { useQuery } from "@tanstack/react-query";
import type { ApiThread } from "@waystate/client";
import { useState } from "react";
import { useServer } from "../server.js";
import { readRecord, type ThreadRecord } from "./read-record.js";
import { type SessionView, stageOf, UNTIL_READ } from "./use-view.js";

const EMPTY: ThreadRecord = { answers: [] };

/** A thread's answers and its origin, as last read. */
export function useRecord(thread: ApiThread, view: SessionView): ThreadRecord {
  const { api } = useServer();
  const { data } = useQuery({
    ...UNTIL_READ,
    queryKey: ["record", thread, stageOf(view)],
    queryFn: ({ signal }) => readRecord(api, { ...thread, signal }),
    enabled: view.phase === "open",
  });
  const [known, setKnown] = useState(EMPTY);
  if (data && data !== known) setKnown(data);
  return data ?? known;
}
