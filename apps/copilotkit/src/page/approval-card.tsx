import type { Interrupt } from "@ag-ui/client";
import { type ReactElement, useState } from "react";
import type { Refund } from "./desk-state.js";

interface Props {
  interrupt: Interrupt;
  answer: (payload: { approved: boolean; editedArgs?: Refund }) => void;
}

/** The server checks the amount. It refuses one by raising the interrupt again, with `error`. */
export function ApprovalCard({ interrupt, answer }: Props): ReactElement {
  const { data, error } = interrupt.metadata as { data: Refund; error?: string };
  const [amount, setAmount] = useState(data.amount.toFixed(2));
  // CopilotKit ignores a second answer, even if the first did not arrive, until the interrupt is raised again.
  const [answered, setAnswered] = useState<Interrupt>();
  const spent = answered === interrupt;
  const give: Props["answer"] = (payload) => {
    setAnswered(interrupt);
    answer(payload);
  };

  return (
    <form
      className="approval"
      aria-label="Approval"
      action={() => give({ approved: true, editedArgs: { ...data, amount: Number(amount) } })}
    >
      <h2>{interrupt.message}</h2>
      <blockquote>{data.reason}</blockquote>
      <div className="row">
        <label>
          Amount in dollars
          <input
            type="number"
            step="0.01"
            required
            value={amount}
            onChange={({ target }) => setAmount(target.value)}
          />
        </label>
        <button type="button" disabled={spent} onClick={() => give({ approved: false })}>
          Decline
        </button>
        <button className="primary" disabled={spent}>
          Approve
        </button>
      </div>
      {error && (
        <p role="alert" className="problem">
          {error.replace("editedArgs.amount: ", "")}
        </p>
      )}
    </form>
  );
}
