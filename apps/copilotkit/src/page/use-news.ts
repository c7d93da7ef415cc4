import { createApi } from "@waystate/client";
import { useEffect, useState } from "react";
import { threadId } from "./thread-id.js";

const { threads } = createApi({ url: "/api" });

export interface News {
  /** The latest that Waystate has told of. It is 0 while there is no thread. */
  revision: number | undefined;
  /** Listens again after a refusal. A connection that only breaks comes back by itself. */
  resume: () => void;
}

/** Hears of each change to the thread, whoever or whatever made it. */
export function useNews(onRefused: () => void): News {
  const [revision, setRevision] = useState<number>();
  const [refused, setRefused] = useState(false);

  useEffect(() => {
    if (refused) return undefined;
    const stop = new AbortController();
    async function listen(): Promise<void> {
      for await (const news of threads.watch({ workflow: "refund", threadId, signal: stop.signal }))
        setRevision(news.revision);
    }
    listen().catch(() => {
      setRefused(true);
      onRefused();
    });
    return () => stop.abort();
  }, [refused]);

  return { revision, resume: () => setRefused(false) };
}
