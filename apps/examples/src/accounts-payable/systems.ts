import type { Json } from "@waystate/core";
import type { Records } from "../records.js";

export const VENDORS = ["Acme Supplies", "Quayside Storage", "Northside Property", "City Power"] as const;

/** The sample bank hangs up on a transfer of this amount as often as the engine tries, which holds the thread for an operator. */
const OUTAGE = { amount: 404, tries: 3 };

export interface Transfer {
  /** What the bank finds it by. */
  reference: string;
  vendor: string;
  amount: number;
}

/** The systems around accounts payable. Implement it over your own bank, vendor portal, mail and books. */
export interface Systems {
  /** The engine's queue in which transfers wait, for a bank that takes only so many. Default: none. */
  bankQueue?: string;
  /** Returns a receipt. Throws `EffectRefusedError` if the bank says no. Called twice, it pays twice. */
  pay(transfer: Transfer, signal: AbortSignal): Promise<string>;
  /** The receipt of a transfer. It must throw while the bank may still make one that it does not list yet. */
  findPayment(reference: string, signal: AbortSignal): Promise<string | undefined>;
  /** The text of each invoice for a month that nobody sends, such as the rent. */
  standingInvoices(month: string): Promise<string[]>;
  /** `to` is a role or a user. A mail may be handed over again, with the same `id`. */
  mail(mail: { id: string; to: string; text: string }): Promise<void>;
  /** Enters how a thread has ended. An entry may be handed over again, with the same `id`. */
  book(entry: { id: string; result: Json | undefined }): Promise<void>;
}

/** Systems that keep what they are told in `records`. Mail goes to `print`. */
export function sampleSystems(records: Records, print: (line: string) => void = () => {}): Systems {
  const isNew = (kind: string, id: string): boolean =>
    !records.list<{ id: string }>(kind).some((each) => each.id === id);
  const findPayment = async (reference: string): Promise<string | undefined> => {
    const index = records.list<Transfer>("transfer").findLastIndex((each) => each.reference === reference);
    return index < 0 ? undefined : `T-${index + 1}`;
  };
  return {
    async pay(transfer) {
      const hangUps = records
        .list<Transfer>("hang-up")
        .filter((each) => each.reference === transfer.reference);
      if (transfer.amount === OUTAGE.amount && hangUps.length < OUTAGE.tries) {
        records.add("hang-up", transfer);
        throw new Error("The bank has hung up.");
      }
      records.add("transfer", transfer);
      return `T-${records.list("transfer").length}`;
    },
    findPayment,
    standingInvoices: async (month) => [
      `Northside Property, invoice RENT-${month}, total $8,400.00`,
      `City Power, invoice KWH-${month}, total $612.40`,
      `Quayside Storage, invoice STORE-${month}, total $1,150.00`,
    ],
    async mail(mail) {
      if (!isNew("mail", mail.id)) return;
      records.add("mail", mail);
      print(`Mail to ${mail.to}: ${mail.text}`);
    },
    async book(entry) {
      if (isNew("entry", entry.id)) records.add("entry", entry);
    },
  };
}
