import type { TokenUsage } from "@ag-ui/core";
import type { Chart, ThreadDetail } from "@waystate/core";
import { MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { KindIcon } from "../chart/kinds.js";
import { InterruptForm } from "../forms/interrupt-form.js";
import { Empty } from "../parts/placeholders.js";
import { useStickToEnd } from "../parts/use-stick-to-end.js";
import { machineOf, type Session, type SessionView } from "../thread/session.js";
import { StallBanner } from "../thread/stall-banner.js";
import { Composer } from "./composer.js";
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
  const { running, interrupts } = view;
  const [{ description }] = chart.machines;
  return (
    <>
      <div ref={scroller} className="scroller">
        <div className="transcript" role="log" aria-label="Messages" aria-busy={running}>
          {view.phase === "new" && view.messages.length === 0 && (
            <Empty icon={MessageSquare} title="Start a thread">
              <p>{description ?? "Send a message, and the chart lights up as the machine runs."}</p>
            </Empty>
          )}
          <Transcript
            messages={earlier?.messages ?? view.messages}
            subagents={view.subagents}
            chart={chart}
          />
          {earlier?.interrupts.map((interrupt) => (
            <InterruptForm key={interrupt.id} interrupt={interrupt} busy />
          ))}
          {/* Hidden and not removed, so that a look at the past loses no edits. */}
          <div className="open-items" hidden={earlier !== undefined}>
            {interrupts.map((interrupt) => (
              <InterruptForm
                key={interrupt.id}
                interrupt={interrupt}
                error={interrupt.metadata?.error as string | undefined}
                busy={running}
                onAnswer={(answer) => void session.answer(interrupt.id, answer)}
              />
            ))}
            {machineOf(view.state)?.waiting?.map(({ id, message, votes, needed }) => (
              <section key={id} className="card" aria-label="Waiting for approvers">
                <header>
                  <KindIcon kind="approval" />
                  <div>
                    <h2>{message}</h2>
                    <p>
                      Waiting for other people: {votes} of {needed} approved.
                    </p>
                  </div>
                </header>
                <footer>
                  <button
                    type="button"
                    className="button"
                    disabled={running}
                    onClick={() => void session.answer(id, { cancelled: true })}
                  >
                    Withdraw
                  </button>
                </footer>
              </section>
            ))}
            {view.notices.map((notice, index) => (
              <p key={index} className="banner">
                {notice}
              </p>
            ))}
            <StallBanner key={view.history.length} session={session} view={view} />
            {running && (
              <div className="working" aria-hidden>
                <i />
                <i />
                <i />
              </div>
            )}
          </div>
        </div>
      </div>
      {earlier && (
        <p className="conversation-foot banner warning">An earlier step. Fork to go on from here.</p>
      )}
      <div className="conversation-foot" hidden={earlier !== undefined}>
        <Composer session={session} running={running} fresh={view.phase === "new"} />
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
