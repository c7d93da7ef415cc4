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
  /** Pays, unless that would refund more than `orderTotal` in all. */
  pay(payment: Omit<Payment, "id">, orderTotal: number): Payment;
  refunded(orderId: string): number;
  payments(): Payment[];
  close(): void;
}

const cents = (amount: number): number => Math.round(amount * 100);

/**
 * A ledger in a SQLite file. It records the idempotency key and, unlike a good provider, does not
 * act on it: a second row with the same key would be a second payment.
 */
export function openLedger(path: string): Ledger {
  const db = new Database(path);
  db.exec(`CREATE TABLE IF NOT EXISTS payments (
    id INTEGER PRIMARY KEY, order_id TEXT NOT NULL, cents INTEGER NOT NULL,
    approved_by TEXT NOT NULL, idempotency_key TEXT NOT NULL
  )`);
  const insert = db.prepare("INSERT INTO payments VALUES (NULL, ?, ?, ?, ?)");
  const sum = db.prepare<[string], number>("SELECT total(cents) FROM payments WHERE order_id = ?").pluck();
  const all = db.prepare<[], Payment>(
    `SELECT id, order_id AS orderId, cents / 100.0 AS amount, approved_by AS approvedBy,
     idempotency_key AS idempotencyKey FROM payments ORDER BY id`,
  );

  return {
    pay(payment, orderTotal) {
      const { orderId, amount, approvedBy, idempotencyKey } = payment;
      if ((sum.get(orderId) ?? 0) + cents(amount) > cents(orderTotal)) {
        throw new Error(`Refunds for ${orderId} would exceed its total.`);
      }
      return {
        ...payment,
        id: Number(insert.run(orderId, cents(amount), approvedBy, idempotencyKey).lastInsertRowid),
      };
    },
    refunded: (orderId) => (sum.get(orderId) ?? 0) / 100,
    payments: () => all.all(),
    close: () => void db.close(),
  };
}
