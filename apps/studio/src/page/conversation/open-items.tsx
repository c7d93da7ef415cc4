import { type ReactNode, useEffect, useRef } from "react";
import { KindIcon } from "../chart/kinds.js";
import { InterruptForm } from "../forms/interrupt-form.js";
import { forgetFormDraft } from "../forms/use-form-draft.js";
import { useKeepFocus } from "../parts/use-keep-focus.js";
import { machineOf } from "../thread/session-view.js";
import type { Session } from "../thread/session.js";
import { StallBanner } from "../thread/stall-banner.js";
import type { SessionView } from "../thread/use-view.js";

/** All that waits for somebody, at the end of the conversation. */
export function OpenItems({
  session,
  view,
  hidden,
}: {
  session: Session;
  view: SessionView;
  hidden: boolean;
}): ReactNode {
  const { running, interrupts, refused } = view;
  const isOwner = session.thread.user === undefined;
  const waiting = machineOf(view.state)?.waiting ?? [];
  // Whoever looks in sees what is asked of other people, as far as the server shows it.
  const others = isOwner
    ? []
    : (view.details?.interrupts ?? []).filter(({ id }) => !interrupts.some((own) => own.id === id));
  const container = useKeepFocus<HTMLDivElement>();
  const before = useRef(interrupts);
  useEffect(() => {
    for (const { id } of before.current) if (!interrupts.some((open) => open.id === id)) forgetFormDraft(id);
    before.current = interrupts;
  }, [interrupts]);

  return (
    <div ref={container} className="open-items" tabIndex={-1} hidden={hidden}>
      {interrupts.map((interrupt) => (
        <InterruptForm
          key={interrupt.id}
          interrupt={interrupt}
          refusal={
            refused?.id === interrupt.id ? refused.message : (interrupt.metadata?.error as string | undefined)
          }
          busy={running || view.answering !== undefined}
          sending={view.answering === interrupt.id}
          onAnswer={(answer) => void session.answer(interrupt.id, answer)}
        />
      ))}
      {others.map((interrupt) => {
        const { votes, needed } = waiting.find(({ id }) => id === interrupt.id) ?? {};
        return (
          <InterruptForm key={interrupt.id} interrupt={interrupt}>
            <p>Waiting for somebody else{needed ? `: ${votes} of ${needed} approved.` : "."}</p>
          </InterruptForm>
        );
      })}
      {(isOwner ? waiting : []).map(({ id, message, votes, needed }) => (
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
              aria-disabled={running}
              onClick={({ detail }) => running || detail > 1 || void session.answer(id, { cancelled: true })}
            >
              Withdraw
            </button>
          </footer>
        </section>
      ))}
      {view.notices.map((notice) => (
        <p key={notice} className="banner" role="status">
          {notice}
        </p>
      ))}
      <StallBanner session={session} view={view} />
      {running && (
        <div className="working" aria-hidden>
          <i />
          <i />
          <i />
        </div>
      )}
    </div>
  );
}
