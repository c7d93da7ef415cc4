import type { EffectArgs, Reconciled } from "@waystate/core";
import type { Journal } from "./journal.js";
import { never, type Server } from "./server.js";
import type { Core, Form, Payment, Random } from "./versions.js";

/** What the version that made a request has promised about it. */
export interface Promised {
  form: Form;
  approval: string;
  once: boolean;
}

export interface Transfer extends Promised {
  tenant: string;
  threadId: string;
  key: string;
  payment: Payment;
  /** When the request arrived, as a position in the journal. */
  position: number;
  status: "paid" | "pending" | "unpaid";
}

const UNRELIABLE = [
  "hangs",
  "hangs",
  "hangs",
  "loses its reply",
  "crash before paying",
  "crash after paying",
] as const;
const UNWILLING = ["fails", "fails after paying", "refuses"] as const;

/** Pays every request that it takes, even under a key that it has seen, so that it hides no repeat. */
export class Bank {
  readonly transfers: Transfer[] = [];
  /** Each ends a request that hangs, by paying it or not. */
  readonly hanging: ((pays: boolean) => void)[] = [];
  mood: "reliable" | "unreliable" | "unwilling" = "reliable";
  readonly #core: Core;
  readonly #server: Server;
  readonly #random: Random;
  readonly #journal: Journal;

  constructor(core: Core, server: Server, random: Random, journal: Journal) {
    this.#core = core;
    this.#server = server;
    this.#random = random;
    this.#journal = journal;
  }

  async pay(args: EffectArgs<Payment>, promised: Promised): Promise<string> {
    const { process } = this.#server;
    if (!process.alive) return never();
    const { input: payment, threadId, idempotencyKey: key, identity } = args;
    const troubles = [...UNRELIABLE, ...(this.mood === "unwilling" ? UNWILLING : [])];
    const fate =
      this.mood === "reliable" || this.#random.below(3) === 0 ? "succeeds" : this.#random.pick(troubles);
    const position = this.#journal.write(`  bank: ${threadId} ${JSON.stringify(payment)} key ${key} ${fate}`);
    const tenant = identity.tenant!;
    const transfer: Transfer = { ...promised, tenant, threadId, key, payment, position, status: "unpaid" };
    this.transfers.push(transfer);
    if (!fate.startsWith("crash")) this.#journal.count(`payment ${fate}`);

    if (fate === "refuses") throw new this.#core.EffectRefusedError("The account is closed.");
    if (fate === "hangs") {
      transfer.status = "pending";
      const pays = await new Promise<boolean>((resolve) => this.hanging.push(resolve));
      transfer.status = pays ? "paid" : "unpaid";
      if (!process.alive) return never();
    } else if (fate !== "fails" && fate !== "crash before paying") transfer.status = "paid";
    if (fate.startsWith("crash")) {
      this.#server.kill(fate);
      return never();
    }
    if (fate.startsWith("fails")) throw new Error("The bank answered 500.");
    if (fate === "loses its reply" || transfer.status === "unpaid")
      throw new this.#core.OutcomeUnknownError({ effect: "pay", idempotencyKey: key });
    return "receipt";
  }

  find({ threadId, idempotencyKey }: EffectArgs<Payment>): Reconciled<string> {
    const status = this.statusOf(threadId, idempotencyKey);
    this.#journal.count(`reconcile finds it ${status}`);
    if (status === "pending") throw new Error("The bank is still working on it.");
    return status === "paid" ? { status: "done", output: "receipt" } : { status: "absent" };
  }

  statusOf(threadId: string, key: string): Transfer["status"] {
    const found = this.transfers.filter((other) => other.threadId === threadId && other.key === key);
    const has = (status: string) => found.some((transfer) => transfer.status === status);
    return has("pending") ? "pending" : has("paid") ? "paid" : "unpaid";
  }
}
