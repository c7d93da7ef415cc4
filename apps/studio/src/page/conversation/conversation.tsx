import type { TokenUsage } from "@ag-ui/core";
import type { Chart, ThreadDetail } from "@waystate/core";
import { MessageSquare } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { InterruptForm } from "../forms/interrupt-form.js";
import { Empty } from "../parts/placeholders.js";
import { useStickToEnd } from "../parts/use-stick-to-end.js";
import type { Session, SessionView } from "../thread/session.js";
import { useRecord } from "../thread/use-record.js";
import { Composer } from "./composer.js";
import { OpenItems } from "./open-items.js";
import { Transcript } from "./transcript.js";

interface ConversationProps {
  session: Session;
  view: SessionView;
  chart: Chart;
  /** The thread at the commit that the timeline is on, when that is not the present. */
  earlier: ThreadDetail | undefined;
}

export function Conversation({ session, view, chart, earlier }: ConversationProps): ReactNode {
  // A long form is read from its question down.
  const scroller = useStickToEnd(".open-items:not([hidden]) .interrupt");
  const record = useRecord(session.thread, view);
  const answers = useMemo(
    () => record.answers.filter(({ at }) => !earlier || at <= earlier.updatedAt),
    [record, earlier],
  );
  const [{ description }] = chart.machines;
  return (
    <>
      <div ref={scroller} className="scroller">
        <div className="transcript" role="log" aria-label="Messages" aria-busy={view.running}>
          {view.phase === "new" && view.messages.length === 0 && (
            <Empty icon={MessageSquare} title="Start a thread">
              <p>{description ?? "Send a message, and the chart lights up as the machine runs."}</p>
            </Empty>
          )}
          <Transcript
            messages={earlier?.messages ?? view.messages}
            answers={answers}
            subagents={view.subagents}
            chart={chart}
          />
          {earlier?.interrupts.map((interrupt) => (
            <InterruptForm key={interrupt.id} interrupt={interrupt} />
          ))}
          <OpenItems session={session} view={view} hidden={earlier !== undefined} />
        </div>
      </div>
      {earlier && (
        <p className="conversation-foot banner warning">An earlier step. Go back to now to write.</p>
      )}
      <div className="conversation-foot" hidden={earlier !== undefined}>
        <Composer session={session} view={view} />
        <Usage usage={view.usage} />
      </div>
    </>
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
