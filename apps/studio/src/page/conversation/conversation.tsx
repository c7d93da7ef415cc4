import type { TokenUsage } from "@ag-ui/core";
import type { Chart, ThreadDetail } from "@waystate/core";
import { type LucideIcon, MessageSquare, PencilLine, Play, Square, Zap } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { InterruptForm } from "../forms/interrupt-form.js";
import { Empty } from "../parts/placeholders.js";
import { useKeepFocus } from "../parts/use-keep-focus.js";
import { useStickToEnd } from "../parts/use-stick-to-end.js";
import type { Session } from "../thread/session.js";
import { useRecord } from "../thread/use-record.js";
import type { SessionView } from "../thread/use-view.js";
import { Composer } from "./composer.js";
import { EventForm } from "./event-form.js";
import { OpenItems } from "./open-items.js";
import { StartForm } from "./start-form.js";
import { StateForm } from "./state-form.js";
import { formsFor, type ToolForm, useToolForm } from "./tool-form.js";
import { Transcript } from "./transcript.js";

const OPENERS: Record<ToolForm, [LucideIcon, string]> = {
  start: [Play, "Start with input"],
  event: [Zap, "Send an event"],
  state: [PencilLine, "Edit the state"],
};

interface ConversationProps {
  session: Session;
  view: SessionView;
  chart: Chart;
  /** The thread at the commit that the timeline is on, when that is not the present. */
  earlier: ThreadDetail | undefined;
  /** Adds the messages before those of `earlier`. */
  readBeforeEarlier: () => Promise<unknown>;
}

export function Conversation({
  session,
  view,
  chart,
  earlier,
  readBeforeEarlier,
}: ConversationProps): ReactNode {
  // A long form is read from its question down.
  const scroller = useStickToEnd(".open-items:not([hidden]) .interrupt");
  const page = useKeepFocus<HTMLDivElement>(".tool-form form, .openers button");
  const record = useRecord(session.thread, view);
  const answers = useMemo(
    () => record.answers.filter(({ at }) => !earlier || at <= earlier.updatedAt),
    [record, earlier],
  );
  const offered = formsFor(view);
  const [form, openForm] = useToolForm(session, view, offered);
  const tool = { session, view, onClose: () => openForm(undefined) };
  const [{ description }] = chart.machines;
  const { user } = session.thread;
  const talks =
    user === undefined && view.capabilities.conversation && view.may("talk") !== false && form !== "start";
  const stops = !talks && view.running && view.may("cancel");
  const openers = offered.filter((name) => name !== form);
  const isBlank = view.phase === "new" && view.messages.length === 0;
  const readEarlier = earlier
    ? earlier.earlier !== undefined && readBeforeEarlier
    : view.hasEarlier && session.client.showEarlier;

  return (
    <div ref={page} className="side-page" tabIndex={-1}>
      <div
        ref={scroller}
        className="scroller"
        role="region"
        aria-label="Conversation"
        tabIndex={0}
        hidden={isBlank && form !== undefined}
      >
        <div className="transcript" role="log" aria-label="Messages" aria-busy={view.running}>
          {isBlank && (
            <Empty icon={MessageSquare} title="Start a thread">
              <p>{description ?? "Send a message, and the chart lights up as the machine runs."}</p>
            </Empty>
          )}
          <Transcript
            messages={earlier?.messages ?? view.messages}
            readEarlier={readEarlier || undefined}
            answers={answers}
            subagents={earlier?.subagents ?? view.subagents}
            chart={chart}
          />
          {earlier?.interrupts.map((interrupt) => (
            <InterruptForm key={interrupt.id} interrupt={interrupt} />
          ))}
          <OpenItems session={session} view={view} hidden={earlier !== undefined} />
        </div>
      </div>
      {form && (
        <div className="tool-form" data-alone={isBlank} hidden={earlier !== undefined}>
          {form === "start" && <StartForm {...tool} description={description} />}
          {form === "event" && <EventForm {...tool} />}
          {form === "state" && <StateForm key={session.place} {...tool} />}
        </div>
      )}
      {earlier && (
        <p className="conversation-foot banner warning">An earlier step. Go back to now to write.</p>
      )}
      <div className="conversation-foot" hidden={earlier !== undefined}>
        {(openers.length > 0 || stops) && (
          <div className="openers">
            {openers.map((name) => {
              const [Icon, label] = OPENERS[name];
              return (
                <button key={name} type="button" className="button" onClick={() => openForm(name)}>
                  <Icon /> {label}
                </button>
              );
            })}
            {stops && (
              <button type="button" className="button" onClick={() => session.stop()}>
                <Square /> Stop
              </button>
            )}
          </div>
        )}
        {talks && <Composer session={session} view={view} />}
        {user !== undefined && (
          <p className="hint">This is {user}’s thread. Only its owner can write in it.</p>
        )}
        <Usage usage={view.usage} />
      </div>
    </div>
  );
}

function Usage({ usage }: { usage: readonly TokenUsage[] }): ReactNode {
  const models = [...new Set(usage.map(({ model }) => model))];
  return models.map((model) => {
    const sum = (count: "inputTokens" | "outputTokens"): string =>
      usage
        .reduce((total, entry) => total + (entry.model === model ? (entry[count] ?? 0) : 0), 0)
        .toLocaleString();
    return (
      <p key={model} className="usage" title="Over the runs that this page has followed">
        {model}: {sum("inputTokens")} tokens in, {sum("outputTokens")} out
      </p>
    );
  });
}
