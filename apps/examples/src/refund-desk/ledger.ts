import { EffectRefusedError } from "@waystate/core";
import Database from "better-sqlite3";

export interface Payment {
  id: number;
  orderId: string;
  amount: number;
  approvedBy: string;
  idempotencyKey: string;
}

/** Stands in for a payment provider. */
export interface Ledger {
  /** Pays an order's one refund. A second, or one above `orderTotal`, throws `EffectRefusedError` and pays nothing. */
  pay(payment: Omit<Payment, "id">, orderTotal: number): Payment;
  refundOf(orderId: string): Payment | undefined;
  payments(): Payment[];
  close(): void;
}

const cents = (amount: number): number => Math.round(amount * 100);

/** A ledger in a SQLite file. */
export function openLedger(path: string): Ledger {
  const db = new Database(path);
  db.exec(`CREATE TABLE IF NOT EXISTS payments (
    id INTEGER PRIMARY KEY, order_id TEXT NOT NULL, cents INTEGER NOT NULL,
    approved_by TEXT NOT NULL, idempotency_key TEXT NOT NULL
  )`);
  const insert = db.prepare("INSERT INTO payments VALUES (NULL, ?, ?, ?, ?)");
  const select = `SELECT id, order_id AS orderId, cents / 100.0 AS amount, approved_by AS approvedBy,
    idempotency_key AS idempotencyKey FROM payments`;
  const ofOrder = db.prepare<[string], Payment>(`${select} WHERE order_id = ? ORDER BY id`);
  const all = db.prepare<[], Payment>(`${select} ORDER BY id`);

  return {
    pay(payment, orderTotal) {
      const { orderId, amount, approvedBy, idempotencyKey } = payment;
      if (ofOrder.get(orderId)) throw new EffectRefusedError(`Order ${orderId} has had its refund.`);
      if (cents(amount) > cents(orderTotal))
        throw new EffectRefusedError(`The amount is more than the total of order ${orderId}.`);
      return {
        ...payment,
        id: Number(insert.run(orderId, cents(amount), approvedBy, idempotencyKey).lastInsertRowid),
      };
    },
    refundOf: (orderId) => ofOrder.get(orderId),
    payments: () => all.all(),
    close: () => void db.close(),
  };
}
