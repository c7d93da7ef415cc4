import type { Interrupt } from "@ag-ui/client";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { amountOf, decision, nameOf, typedAmount } from "./decision.js";
import { money, type Refund } from "./desk-state.js";
import { keepFocus } from "./keep-focus.js";
import { useKept } from "./kept.js";
import { Question } from "./question.js";
import { readAmount } from "./read-amount.js";
import { useThread } from "./thread.js";

interface Props {
  interrupt: Interrupt;
  resolve: (payload: { approved: boolean; editedArgs?: Refund }) => Promise<unknown>;
}

/** CopilotKit unmounts this with every request, so it holds nothing that a person would miss. */
export function ApprovalCard({ interrupt, resolve }: Props): ReactElement {
  const { agent, run } = useThread();
  const { data } = interrupt.metadata as { data: Refund };
  const text = useKept(typedAmount) ?? data.amount.toFixed(2);
  const last = useKept(decision);
  const sent = last?.interruptId === interrupt.id ? last : undefined;
  const [complaints, setComplaints] = useState(0);
  const field = useRef<HTMLInputElement>(null);

  const { amount, problem: unreadable } = readAmount(text);
  const refusal = sent && amountOf(sent) === amount ? sent.refusal : undefined;
  const problem = complaints > 0 && unreadable ? unreadable : refusal;
  const edited = amount !== undefined && amount !== data.amount ? { ...data, amount } : undefined;

  // The message box is of no use until the answer, and a phone hides it.
  useEffect(() => {
    if (document.activeElement?.matches("body, textarea")) keepFocus();
  }, []);

  useEffect(() => {
    if (!problem) return;
    field.current?.focus({ preventScroll: true });
    field.current?.scrollIntoView({ block: "center" });
  }, [complaints, refusal]);

  function answer(approved: boolean): void {
    if (approved && unreadable) return setComplaints(complaints + 1);
    const given = {
      interruptId: interrupt.id,
      question: interrupt.message ?? "",
      afterMessageId: agent.messages.at(-1)?.id,
      shown: data,
      approved,
      edited: approved ? edited : undefined,
    };
    decision.set(given);
    keepFocus();
    run(async () => {
      const before = agent.pendingInterrupts;
      await resolve({ approved, editedArgs: given.edited });
      if (agent.pendingInterrupts === before) return;
      // The run was heard to end. The server refuses an answer by raising its interrupt again, with an error.
      const again = agent.pendingInterrupts.find(({ id }) => id === interrupt.id);
      const error: unknown = again?.metadata?.error;
      if (typeof error === "string") decision.set({ ...given, refusal: error.replace(/^[\w.]+: /, "") });
    });
  }

  return (
    // Enter in the field must not pay.
    <form className="approval" aria-label="Approval" onSubmit={(event) => event.preventDefault()}>
      <Question text={interrupt.message} refund={data} />
      {sent && !sent.refusal && <p role="status">{nameOf(sent)} has not been taken. Please answer again.</p>}
      <div className="field">
        <label htmlFor="amount">Amount in dollars</label>
        <input
          id="amount"
          ref={field}
          inputMode="decimal"
          autoComplete="off"
          aria-invalid={problem !== undefined}
          aria-describedby="amount-note"
          value={text}
          onChange={({ target }) => typedAmount.set(target.value)}
        />
        <p id="amount-note" aria-live="polite" className={problem && "problem"}>
          {problem ?? (edited && `Approve pays ${money(edited.amount)}, not ${money(data.amount)}.`)}
        </p>
      </div>
      <div className="row">
        <button type="button" onClick={() => answer(false)}>
          Decline
        </button>
        <button type="button" className="primary" onClick={() => answer(true)}>
          Approve
        </button>
      </div>
    </form>
  );
}
