import type { ReactElement, ReactNode } from "react";
import { amountOf, type Decision, decision, isSame, nameOf, typedAmount } from "./decision.js";
import { money } from "./desk-state.js";
import { useKept } from "./kept.js";
import { Question } from "./question.js";
import { readAmount } from "./read-amount.js";
import type { Answer } from "./thread-record.js";
import { useThread } from "./thread.js";

/** The answered cards that follow a message. With no message, those whose own is not in the chat. */
export function Answers({ after }: { after?: string }): ReactElement {
  const { agent, record } = useThread();
  const sent = useKept(decision);
  const isHere = ({ afterMessageId }: Answer): boolean =>
    agent.messages.find(({ id }) => id === afterMessageId)?.id === after;

  return (
    <>
      {record.answers.filter(isHere).map((answer) => (
        <Taken key={answer.interruptId} answer={answer} />
      ))}
      {sent && isHere(sent) && !record.answers.some((answer) => isSame(answer, sent)) && (
        <NotTaken sent={sent} />
      )}
    </>
  );
}

function Taken({ answer }: { answer: Answer }): ReactElement {
  const typed = useKept(typedAmount);
  const sent = useKept(decision);
  const { approved, shown } = answer;
  const amount = amountOf(answer);
  const change = amount === shown.amount ? "" : `, changed from ${money(shown.amount)}`;
  const unused = approved && !sent && typed?.trim() && readAmount(typed).amount !== amount;
  return (
    <Card answer={answer}>
      <b>{approved ? `Approved ${money(amount)}${change}` : "Declined"}</b>
      {unused && ` This was answered elsewhere, without the “${typed}” that you typed here.`}
    </Card>
  );
}

function NotTaken({ sent }: { sent: Decision }): ReactElement | null {
  const { contact, record } = useThread();
  const name = nameOf(sent);

  if (record.answers.some(({ interruptId }) => interruptId === sent.interruptId)) {
    return (
      <p role="status" className="remark">
        {name} was not taken: another answer came first.
      </p>
    );
  }
  if (sent.closed) return <Card answer={sent}>{name} was not taken, and this question has closed.</Card>;
  // The question is open then, and its own card says what became of the answer.
  if (contact === "current" || sent.refusal) return null;
  const doubt =
    contact === "busy" ? "is not confirmed yet…" : "may or may not have arrived. Reconnect to find out.";
  return <Card answer={sent}>{`${name} ${doubt}`}</Card>;
}

function Card({ answer, children }: { answer: Answer; children: ReactNode }): ReactElement {
  return (
    <section className="approval answered" aria-label="Answer">
      <Question text={answer.question} refund={answer.shown} />
      <p role="status">{children}</p>
    </section>
  );
}
