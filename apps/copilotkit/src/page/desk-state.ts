export interface Refund {
  orderId: string;
  amount: number;
  reason: string;
  /** Only in what a supervisor is asked. */
  escalatedBecause?: string;
}

/** What the refund desk publishes. Until a thread has started, most of it is missing. */
export interface DeskState {
  refund?: Refund;
  policy?: { ok: boolean; note: string };
  paymentId?: number;
  /** The one field that the page may change. */
  email?: string;
  /** `value` is the name of the machine's state, or an object for a parallel one. */
  $machine?: { value: string | object; runId?: string };
}

export const money = (amount: number): string => `$${amount.toFixed(2)}`;
