import { setTimeout as sleep } from "node:timers/promises";
import { createEngine } from "@waystate/core";
import { aguiRouter } from "@waystate/server";
import express from "express";
import { invoiceWorkflows } from "./invoice-workflows.mjs";
import { announce, authenticate, hasPaid, launched, mortalStore, point, record } from "./points.mjs";
import { moneyWorkflows } from "./workflows.mjs";

const delay = () => sleep(3);

/** `stores` is the module that `settings.store` names. */
export async function serve(stores) {
  const store = mortalStore(stores);
  const workflows = [
    ...moneyWorkflows({
      delay,
      record(fact) {
        if (fact.type === "payment") point("before a payment");
        record(fact);
        if (fact.type === "payment") point("after a payment");
      },
    }),
    ...invoiceWorkflows({ delay, record, hasPaid, point }),
  ];
  await launched();

  const engine = await createEngine({
    store,
    workflows,
    // Shorter than some timers and longer than others, so that both a run and the store fire them.
    keepOpenMs: 20,
    onInterrupt: ({ id, threadId }) => record({ type: "notified", threadId, id }),
    onHeld: ({ threadId, code }) => record({ type: "held", threadId, code }),
  });

  announce(
    express()
      .get("/idle", (_, response) => engine.idle().then(() => response.end()))
      .use("/agents", aguiRouter(engine, { authenticate, operatorRole: "operator" })),
  );
}
