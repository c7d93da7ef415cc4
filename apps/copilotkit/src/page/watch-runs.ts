import type { AbstractAgent } from "@ag-ui/client";
import { readRecord, type ThreadRecord } from "./thread-record.js";

export interface Notice {
  code: string;
  message: string;
}

/** How much the page knows of its thread. */
export interface Knowledge {
  /**
   * `busy`: a request is under way. `current`: the last one was heard to its end, and `record` was read after it.
   * `lost`: it was not, so whatever it carried may or may not have been taken.
   */
  contact: "busy" | "current" | "lost";
  record: ThreadRecord;
  /** The code of the error that ended the last request, if it had one. */
  errorCode?: string;
  /** The last request's notices. */
  notices: Notice[];
  /** Nothing has come of the request under way for a while. It may be slow, or its connection dead. */
  silent?: boolean;
}

const SILENCE_MS = 15_000;

/** Reports what each of the agent's requests makes known. Returns a function that stops it. */
export function watchRuns(agent: AbstractAgent, learn: (news: Partial<Knowledge>) => void): () => void {
  let run: { id: string; notices: Notice[]; finished?: true; errorCode?: string } | undefined;
  // A read counts only while nothing has happened since it began.
  let latest = 0;
  let silence: ReturnType<typeof setTimeout> | undefined;

  function listen(): void {
    clearTimeout(silence);
    silence = setTimeout(() => learn({ silent: true }), SILENCE_MS);
    learn({ silent: false });
  }

  async function read(then: (record: ThreadRecord | undefined) => void): Promise<void> {
    const mine = ++latest;
    const record = await readRecord();
    if (mine === latest) then(record);
  }
  // A change of state is committed, and so is the answer that caused it, long before a reply may end.
  const readMeanwhile = (): void => void read((record) => record && learn({ record }));

  const subscription = agent.subscribe({
    onRunInitialized({ input }) {
      latest++;
      run = { id: input.runId, notices: [] };
      learn({ contact: "busy", errorCode: undefined, notices: [] });
      listen();
    },
    onEvent: listen,
    onStateSnapshotEvent: readMeanwhile,
    onStateDeltaEvent: readMeanwhile,
    onCustomEvent({ event }) {
      if (event.name === "waystate.notice") run?.notices.push(event.value as Notice);
    },
    onRunFinishedEvent() {
      if (run) run.finished = true;
    },
    onRunErrorEvent({ event }) {
      if (run) run.errorCode = event.code;
    },
    onRunFinalized({ input }) {
      if (run?.id !== input.runId) return;
      clearTimeout(silence);
      const { finished, errorCode, notices } = run;
      void read((record) => {
        // An error is the end of the story only if it is the thread's own, and not that of something on the way.
        const heard = errorCode === undefined ? finished : errorCode === record?.error?.code;
        learn({
          contact: record && heard ? "current" : "lost",
          errorCode,
          notices,
          ...(record && { record }),
        });
      });
    },
  });

  return () => {
    latest++;
    run = undefined;
    clearTimeout(silence);
    subscription.unsubscribe();
  };
}
