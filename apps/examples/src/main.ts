import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createEngine } from "@waystate/core";
import { aguiRouter, singleUser } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import { studio } from "@waystate/studio";
import express from "express";
import { monthEndSchedule, payablesHooks } from "./accounts-payable/accounts-payable.js";
import { sampleSystems } from "./accounts-payable/systems.js";
import { invoiceWebhook, sign } from "./accounts-payable/webhook.js";
import { chooseModel } from "./choose-model.js";
import { DEMO_IDENTITIES, demoUsers, OPERATOR_ROLE } from "./demo-users.js";
import { studioTools } from "./dojo/studio-tools.js";
import { openRecords } from "./records.js";
import { openLedger } from "./refund-desk/ledger.js";
import { exampleWorkflows } from "./workflows.js";

const { PORT, DATA_DIR, WEBHOOK_SECRET } = process.env;

async function main(): Promise<void> {
  const port = Number(PORT || 3000);
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw new Error(`PORT must be a number up to 65535, not "${PORT}".`);
  const { model, report } = chooseModel(process.env);
  const dataDir = DATA_DIR || ".data";
  mkdirSync(dataDir, { recursive: true });

  const ledger = openLedger(join(dataDir, "ledger.db"));
  const records = openRecords(join(dataDir, "records.db"));
  // Invoices belong to the user whom the Studio opens as, so that it lists them. A team would give them a user of their own.
  const owner = singleUser();
  const secret = WEBHOOK_SECRET || "example-secret";
  const engine = await createEngine({
    workflows: exampleWorkflows(model, ledger, records, "bank"),
    store: sqlite(join(dataDir, "waystate.db")),
    queues: { bank: { concurrency: 2, rate: { limit: 5, perMs: 10_000 } } },
    schedules: [monthEndSchedule(owner)],
    ...payablesHooks(sampleSystems(records, console.log)),
  });

  const app = express();
  const server = createServer(app);
  app
    // singleUser trusts every caller, so a web page must not get here by pointing its own name at 127.0.0.1.
    .use((request, response, next) =>
      ["127.0.0.1", "localhost"].includes(request.hostname) ? next() : response.sendStatus(403),
    )
    .use("/agents", aguiRouter(engine, { authenticate: demoUsers(server), operatorRole: OPERATOR_ROLE }))
    .use("/webhooks/invoices", invoiceWebhook(engine, owner, secret))
    .use(studio({ api: "/agents", frontendTools: studioTools, identities: DEMO_IDENTITIES }));
  await once(server.listen(port, "127.0.0.1"), "listening");

  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      server.close();
      void engine.close().then(() => server.closeIdleConnections());
    });
  }

  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url = `${origin}/agents`;
  const message = { id: "m1", role: "user", content: "Order A-1001 arrived broken. Please refund it." };
  const body = {
    threadId: `try-${Date.now().toString(36)}`,
    runId: "r1",
    protocolVersion: "1.0",
    messages: [message],
  };
  const invoice = JSON.stringify({ id: "doc-1", text: "Acme Supplies, invoice A-100, total $1,250.00" });
  console.log(`Waystate examples are at ${url}, with their data in ${dataDir}
${report}

Open the Studio at ${origin}/ or try:
  curl -N ${url}/refund -H 'Content-Type: application/json' -d '${JSON.stringify(body)}'

Or send these to the others:
  ${url}/support    "Move me to the team plan"
  ${url}/research   "Should we switch to electric vans?"
  ${url}/incident   "checkout is returning errors"

Or deliver an invoice, and approve it in the Studio's inbox:
  curl ${origin}/webhooks/invoices -H 'X-Signature: ${sign(invoice, secret)}' -d '${invoice}'

Under "Acting as", each tab of the Studio can be the owner, an approver or the operator.
`);
}

main().catch((error: unknown) => {
  const inUse = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
  console.error(
    `${error instanceof Error ? error.message : String(error)}${inUse ? ". Set PORT to a free port." : ""}`,
  );
  process.exit(1);
});
