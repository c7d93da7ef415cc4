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

  return (
    <form
      className="approval"
      aria-label="Approval"
      action={() => answer({ approved: true, editedArgs: { ...data, amount: Number(amount) } })}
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
        <button type="button" onClick={() => answer({ approved: false })}>
          Decline
        </button>
        <button className="primary">Approve</button>
      </div>
      {error && (
        <p role="alert" className="problem">
          {error.replace("editedArgs.amount: ", "")}
        </p>
      )}
    </form>
  );
}
