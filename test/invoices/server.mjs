// The accounts payable example as it is, around a bank, a mailbox and books that outlive the process.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createEngine, EffectRefusedError } from "@waystate/core";
import {
  payablesHooks,
  payablesWorkflows,
} from "@waystate/examples/dist/accounts-payable/accounts-payable.js";
import { offlineReader } from "@waystate/examples/dist/accounts-payable/offline.js";
import { POLICY } from "@waystate/examples/dist/accounts-payable/policy.js";
import { invoiceWebhook } from "@waystate/examples/dist/accounts-payable/webhook.js";
import { aguiRouter } from "@waystate/server";
import express from "express";
import {
  announce,
  authenticate,
  hasPaid,
  launched,
  mortalStore,
  point,
  record,
  settings,
} from "../crash/points.mjs";

const { portalFile, policy, owner, secret, blockedVendor, fault } = settings;

const systems = {
  // The bank makes every transfer that it is sent, whatever its reference.
  async pay({ reference, vendor, amount }) {
    await sleep(3);
    if (vendor === blockedVendor) throw new EffectRefusedError("The account is closed.");
    point("before a payment");
    point("before an invoice is paid");
    record({ type: "payment", threadId: "", key: reference, ref: reference, amount });
    point("after a payment");
    point("after an invoice is paid");
    await sleep(3);
    return `receipt ${reference}`;
  },
  async findPayment(reference) {
    point("during a reconcile");
    const isFound = fault !== "blind-reconcile" && hasPaid(reference);
    record({ type: "reconciled", threadId: "", status: isFound ? "done" : "absent" });
    return isFound ? `receipt ${reference}` : undefined;
  },
  standingInvoices: async (month) => JSON.parse(readFileSync(portalFile, "utf8"))[month],
  mail: async ({ id, to }) => record({ type: "mailed", threadId: "", id, to }),
  book: async ({ id, result }) => record({ type: "booked", threadId: id, result }),
};

const store = mortalStore(await import(settings.store.module));
const workflows = payablesWorkflows(offlineReader, systems, { ...POLICY, ...policy });
await launched();

// A handful of people answer all of the invoices, far faster than the limit lets one person.
const engine = await createEngine({ store, workflows, rateLimit: false, ...payablesHooks(systems) });

/** Acknowledges a delivery before it is stored. */
const hasty = {
  async start(options) {
    void sleep(50).then(() => engine.start(options));
    return { threadId: options.threadId, duplicate: false };
  },
};

announce(
  express()
    .use("/agents/webhook", invoiceWebhook(fault === "early-acknowledgement" ? hasty : engine, owner, secret))
    .use("/agents", aguiRouter(engine, { authenticate })),
);
