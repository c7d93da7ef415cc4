import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ThreadSnapshot } from "@waystate/client";
import type { HistoryItem, WaystateCapabilities } from "@waystate/core";
import { useThread } from "@waystate/react";
import { useCallback, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { codeOf, isRefused } from "../parts/failures.js";
import { useServer } from "../server.js";
import { type LastTurn, type Received, REFUSALS } from "./activity.js";
import { questionsIn } from "./frontend-tools.js";
import { machineOf, type ThreadView } from "./session-view.js";
import type { Session } from "./session.js";
import { stepsOf } from "./steps.js";

/** After these, the server may have done what was asked. */
const LOST = new Set(["NETWORK_ERROR", "STREAM_TRUNCATED", "HTTP_ERROR"]);
/** The page has a banner for the first, and reads for itself what the second has left out. */
const UNSAID = new Set(["THREAD_HELD", "SNAPSHOT_TOO_LARGE"]);

/** For what is read when the thread changes. Nothing else would ask again after a failure. */
export const UNTIL_READ = {
  retry: (_tries: number, error: unknown) => !isRefused(error),
  placeholderData: keepPreviousData,
  refetchOnWindowFocus: false,
  gcTime: 0,
};

export type SessionView = ThreadView & Omit<Received, "turn">;

/** Keeps a thread current, for as long as the component is mounted. Its run goes on regardless. */
export function useView(session: Session, capabilities: WaystateCapabilities): SessionView {
  const { api } = useServer();
  const { client, activity, thread, tools, history: reader } = session;
  const snapshot = useThread(client);
  const { turn, ...received } = useSyncExternalStore(activity.subscribe, () => activity.now);
  useEffect(() => () => void client.disconnect(), [client]);
  const { messages, hasEarlier, state, details, failure, connection, connectionError } = snapshot;
  const machine = machineOf(state);

  // The reader holds the items. Its result here only has the page render when they change.
  const { failureReason } = useQuery({
    ...UNTIL_READ,
    // A stream names no revision, but each change of the machine is sent after its commit.
    queryKey: ["history", thread, details?.revision, details?.updatedAt, snapshot.running && machine],
    queryFn: () => reader.read().then(() => [reader.items.length, reader.isGone]),
    enabled: machine !== undefined,
    notifyOnChangeProps: ["data", "failureReason"],
  });
  const history = reader.items;
  // A run may show its state before its first commit, and its history is read again at its end.
  const readError = connectionError ?? (snapshot.running ? undefined : failureReason) ?? undefined;
  const steps = useMemo(() => stepsOf(history), [history]);
  // Another thread may take the id, and must not be shown with this one's history.
  const [wasDeleted, setWasDeleted] = useState(false);
  const phase = wasDeleted ? "deleted" : phaseOf(session, snapshot, readError);
  if (phase === "deleted" && !wasDeleted) setWasDeleted(true);

  const settling = connection === "live" && !readError && (snapshot.behind || lags(history, snapshot, turn));
  const running = thread.user === undefined ? snapshot.running || settling : snapshot.status === "running";
  const { data: allowed } = useQuery({
    ...UNTIL_READ,
    queryKey: ["allowed", thread, running, history.length],
    queryFn: ({ signal }) => api.threads.allowed({ ...thread, signal }),
    enabled: history.length > 0,
  });
  const may = useCallback<ThreadView["may"]>((action) => allowed?.allowed.includes(action), [allowed]);

  const isUnmoved = details?.revision === turn.from;
  const isLatest = running || machine?.runId === turn.runId;
  const failed = turn.error ?? (turn.byForm && !turn.hasMoved ? undefined : snapshot.error);
  const isLost = LOST.has(codeOf(failed) ?? "");
  const unsent = failed !== undefined && snapshot.unsent.length > 0 && !turn.hasMoved;
  const isRefusedAnswer = turn.answered !== undefined && codeOf(turn.error) === "INVALID_REQUEST";
  // The stored thread still lists a question whose answer has been taken, until it is read again.
  const isTaken = thread.user === undefined ? running && turn.hasMoved : isUnmoved && !turn.error;
  const open = questionsIn(snapshot, tools).filter(({ id }) => !(isTaken && id === turn.answered));
  const notices = turn.notices.flatMap(({ code, message }) =>
    isLatest && !UNSAID.has(code) && !(turn.byForm && REFUSALS.has(code)) ? message : [],
  );
  if (isLost && isUnmoved && !snapshot.behind && open.some(({ id }) => id === turn.answered))
    notices.push("Your answer has not arrived. Send it again.");

  return {
    ...received,
    subagents: useMemo(
      () => ({ ...details?.subagents, ...received.subagents }),
      [details, received.subagents],
    ),
    capabilities,
    messages,
    hasEarlier,
    state,
    details,
    failure,
    history,
    steps,
    running,
    may,
    unsent,
    readError,
    phase,
    status: running && !session.isNew ? "running" : snapshot.status,
    interrupts: turn.asked ?? open,
    answering: turn.asked && turn.answered,
    refused: isRefusedAnswer
      ? { id: turn.answered ?? "", message: (turn.error as Error).message }
      : undefined,
    notices: [...new Set(notices)],
    error: !isRefusedAnswer && (unsent || (isLost ? isUnmoved : isLatest)) ? failed : undefined,
  };
}

/** Whether the history has yet to show how the last turn, or the run that it ends in, has ended. */
function lags(history: readonly HistoryItem[], { details }: ThreadSnapshot, { from = 0 }: LastTurn): boolean {
  const { revision = 0, status } = history.at(-1) ?? {};
  return revision < (details?.revision ?? 0) && (revision <= from || status === "running");
}

function phaseOf(session: Session, snapshot: ThreadSnapshot, readError: unknown): ThreadView["phase"] {
  const { items, isGone } = session.history;
  if (session.isNew) return "new";
  if (isGone) return "deleted";
  if (machineOf(snapshot.state)) {
    if (items.length > 0 || !session.wasStored) return "open";
  } else if (snapshot.connection === "live") return items.length > 0 ? "deleted" : "missing";
  return readError === undefined ? "loading" : "unreadable";
}

/** Changes when the answers in the audit trail may have: at rest with each commit, and in a run with each answer. */
export function stageOf({ phase, running, history, interrupts, state }: SessionView): string {
  const open = [interrupts.map(({ id }) => id), machineOf(state)?.waiting];
  return JSON.stringify([phase, running ? open : history.length]);
}
