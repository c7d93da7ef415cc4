import {
  type Answer,
  type ClientError,
  createClient,
  createInbox,
  type InterruptFor,
} from "@waystate/client";
import { useInbox, useThread } from "@waystate/react";
import { type ReactElement, StrictMode, useActionState, useState } from "react";
import { createRoot } from "react-dom/client";
import type { expenses } from "../server/expenses.js";

type Expenses = typeof expenses;

const user = new URLSearchParams(location.search).get("as") ?? "employee";
const headers = { "x-user": user };
const chat = createClient<Expenses>({ url: "/agents/expenses", threadId: "mine", headers });
const inbox = createInbox<Expenses>({ url: "/agents", workflow: "expenses", headers });
const money = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });

interface CardProps {
  interrupt: InterruptFor<Expenses>;
  from?: string;
  answer: (answer: Answer<Expenses>) => Promise<unknown>;
}

function ApprovalCard({ interrupt, from, answer }: CardProps): ReactElement {
  const { purpose, amount } = interrupt.metadata.data;
  const [problem, decide, pending] = useActionState(
    (_: string, form: FormData) =>
      answer({ payload: { approved: form.has("yes") } }).then(
        () => "",
        (error: Error) => error.message,
      ),
    "",
  );
  return (
    <form className="card" aria-label={interrupt.message} action={decide}>
      <h3>{interrupt.message}</h3>
      <p>
        <b>{money.format(amount)}</b> for {purpose}
        {from && `, from ${from}`}
      </p>
      {problem && <p role="alert">{problem}</p>}
      <button disabled={pending}>No</button>
      <button disabled={pending} name="yes" className="primary">
        Yes
      </button>
    </form>
  );
}

function Conversation(): ReactElement {
  const { messages, interrupts, state, running, error, connectionError } = useThread(chat);
  const [text, setText] = useState("");
  function send(): void {
    // A message that the server refuses is taken out of the conversation, so it returns to the box.
    chat
      .send(text)
      .catch(({ status = 500 }: ClientError) => status < 500 && setText((typed) => typed || text));
    setText("");
  }
  return (
    <section aria-label="Conversation">
      <h2>
        Conversation <small>{money.format(state.approved ?? 0)} approved</small>
      </h2>
      <div role="log">
        {messages.map(
          ({ id, role, content }) =>
            typeof content === "string" && (
              <p key={id} className={role}>
                {content}
              </p>
            ),
        )}
      </div>
      {interrupts.map((each) => (
        <ApprovalCard key={each.id} interrupt={each} answer={(given) => chat.answer({ [each.id]: given })} />
      ))}
      {state.$machine?.value === "reviewing" && <p role="status">Waiting for a manager…</p>}
      {(error ?? connectionError) && <p role="alert">{(error ?? connectionError)?.message}</p>}
      <form className="composer" action={send}>
        <input
          aria-label="Message"
          placeholder="Taxi to the airport, 42.50"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button className="primary" disabled={running || !text.trim()}>
          Send
        </button>
      </form>
    </section>
  );
}

function Inbox(): ReactElement {
  const { items, hasMore, connection, connectionError } = useInbox(inbox);
  // A person's own questions are in their conversation already.
  const others = items.filter(({ requester }) => requester !== user);
  return (
    <section aria-label="Inbox">
      <h2>Inbox</h2>
      {connectionError && <p role="alert">{connectionError.message}</p>}
      {connection === "live" && others.length === 0 && <p role="status">Nothing waits for you.</p>}
      {others.map((item) => (
        <ApprovalCard
          key={item.id}
          interrupt={item}
          from={item.requester}
          answer={(given) => inbox.answer(item.id, given)}
        />
      ))}
      {hasMore && <button onClick={inbox.showMore}>Show more</button>}
    </section>
  );
}

createRoot(document.querySelector("#root") as HTMLElement).render(
  <StrictMode>
    <h1>
      Expenses <small>as {user}</small>
    </h1>
    <main>
      <Conversation />
      <Inbox />
    </main>
  </StrictMode>,
);
