import type { AbstractAgent } from "@ag-ui/client";
import { CopilotKitCoreErrorCode, useAgent, useCopilotKit } from "@copilotkit/react-core/v2";
import { createContext, type ReactElement, type ReactNode, use, useEffect, useReducer } from "react";
import type { DeskState } from "./desk-state.js";
import { NO_THREAD, readRecord, requestRetry } from "./thread-record.js";
import { useNews } from "./use-news.js";
import { type Knowledge, watchRuns } from "./watch-runs.js";

export interface Thread extends Knowledge {
  agent: AbstractAgent;
  state: DeskState;
  /** CopilotKit sends nothing but the answer while an interrupt is open. */
  paused: boolean;
  /** Sends the agent's messages and state, or does what `request` does. */
  run: (request?: () => Promise<unknown>) => void;
  /** Loads the thread again, which executes nothing. */
  reconnect: () => void;
  retry: () => void;
}

const RETRY_MS = 3000;
/** A request can fail with these before it has begun, and then the agent reports nothing. */
const FAILURES = [
  CopilotKitCoreErrorCode.AGENT_CONNECT_FAILED,
  CopilotKitCoreErrorCode.AGENT_RUN_FAILED,
  CopilotKitCoreErrorCode.RUNTIME_INFO_FETCH_FAILED,
];

const ThreadContext = createContext<Thread | undefined>(undefined);

export function useThread(): Thread {
  const thread = use(ThreadContext);
  if (!thread) throw new Error("useThread() needs a <ThreadProvider> above it.");
  return thread;
}

/** Gives the page its thread, and how sure it can be of it. */
export function ThreadProvider({ children }: { children: ReactNode }): ReactElement {
  const { agent, isReady } = useAgent();
  const { copilotkit } = useCopilotKit();
  const [known, learn] = useReducer(
    (before: Knowledge, news: Partial<Knowledge>): Knowledge => ({ ...before, ...news }),
    { contact: "busy", record: NO_THREAD, notices: [] },
  );
  const state: DeskState = agent.state;
  const news = useNews(() => learn({ contact: "lost" }));
  const heard = news.revision;

  useEffect(() => (isReady ? watchRuns(agent, learn) : undefined), [agent, isReady]);
  useEffect(() => {
    const subscription = copilotkit.subscribe({
      onError({ code }) {
        if (FAILURES.includes(code)) learn({ contact: "lost" });
      },
    });
    return () => subscription.unsubscribe();
  }, [copilotkit]);

  function run(request: () => Promise<unknown> = () => copilotkit.runAgent({ agent })): void {
    learn({ contact: "busy", silent: false });
    news.resume();
    request().catch(() => learn({ contact: "lost" }));
  }
  const connect = (): Promise<unknown> => copilotkit.connectAgent({ agent });
  // Without the runtime's list of agents there is nothing to connect, and a reload loses nothing.
  const reconnect = (): void => (isReady ? run(connect) : location.reload());
  const retry = (): void => run(() => requestRetry().then(connect));

  // Deadlines, the engine's own retries and other people move a thread while no request is open.
  useEffect(() => {
    if (known.contact !== "current") return undefined;
    const [had, shown] = [known.record.revision ?? 0, state.$machine?.runId];
    // The record is read after a request, so another run may have come between the two.
    if ((heard ?? had) === had && known.record.runId === shown) return undefined;

    let idle = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // News may be older than the record, so the store has the last word.
    async function check(): Promise<void> {
      const stored = await readRecord();
      if (!idle) return;
      if (!stored) return void (timer = setTimeout(check, RETRY_MS));
      const moved = (stored.revision ?? 0) !== had;
      if (moved && stored === NO_THREAD) learn({ contact: "lost", errorCode: "THREAD_DELETED" });
      else if (moved || stored.runId !== shown) reconnect();
    }
    void check();
    return () => {
      idle = false;
      clearTimeout(timer);
    };
  }, [known, heard]);

  const paused = agent.pendingInterrupts.length > 0;
  return (
    <ThreadContext value={{ ...known, agent, state, paused, run, reconnect, retry }}>
      {children}
    </ThreadContext>
  );
}
