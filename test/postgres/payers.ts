import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { PostgresOptions } from "@waystate/postgres";
import { expect, onTestFinished } from "vitest";
import { gate } from "../support/gate.js";
import { post } from "../support/serve.js";
import { startProcess } from "../support/server-process.js";
import { proxy } from "./proxy.js";
import { database, eventually } from "./rig.js";

const SERVER = fileURLToPath(new URL("paying-server.mjs", import.meta.url));

interface Settings {
  /** Another way to the same database. */
  url?: string;
  options?: PostgresOptions;
  /** The store gets a pool with no timeouts in place of the URL. */
  ownPool?: boolean;
  skewMs?: number;
  /** How long a thread waits before it pays. */
  delayMs?: number;
}

/** Replicas in processes of their own, each behind a proxy, and a bank that books a payment at once and answers when told. */
export async function payers(db = database()) {
  const ledger: string[] = [];
  const answers = gate();
  const bank = createServer((request, response) => {
    ledger.push(request.url!.slice(1));
    void answers.pass().then(() => response.setHeader("connection", "close").end("ok"));
  }).listen(0, "127.0.0.1");
  await once(bank, "listening");
  onTestFinished(() => bank.close().closeAllConnections());
  const statuses = async () =>
    (await db.rows(`SELECT status FROM ${db.schema}.threads`)).map(({ status }) => status);

  async function launch({ url = db.url, options, ...settings }: Settings = {}) {
    const link = await proxy(url);
    const replica = await startProcess(SERVER, {
      SETTINGS: JSON.stringify({
        ...settings,
        url: link.url,
        options: { schema: db.schema, ...options },
        bank: `http://127.0.0.1:${(bank.address() as AddressInfo).port}`,
      }),
    });
    function start(threadId: string) {
      const input = { threadId, runId: "run", messages: [{ id: "m", role: "user", content: "Pay" }] };
      post(`${replica.base}/flow`, input)
        .then((response) => response.text())
        .catch(() => {});
    }
    /** Resolves once the bank has booked that many more payments. */
    async function pay(count: number) {
      const booked = ledger.length;
      for (let n = 0; n < count; n++) start(`thread-${booked + n}`);
      await eventually(() => expect(ledger).toHaveLength(booked + count));
    }
    return { ...replica, link, start, pay };
  }

  return {
    ...db,
    launch,
    ledger,
    statuses,
    answer: () => answers.open(),
    /** Resolves once each run has sent a heartbeat that long from now, by the database's clock, or has been ended. */
    beatsAfter: async (seconds: number) => {
      const now = `${db.schema}_jobs.job_now()`;
      const [{ time }] = await db.rows(`SELECT ${now} + $1 * interval '1 s' AS time`, [seconds]);
      await eventually(async () =>
        expect((await db.jobs()).filter((job) => !(job.heartbeat_on > time))).toEqual([]),
      );
    },
    /** Has the bank answer, and checks that each of the threads has paid once, and has finished. */
    expectPaidOnce: async (count: number) => {
      expect(await statuses()).not.toContain("held");
      answers.open();
      await eventually(async () => expect(await statuses()).not.toContain("running"));
      expect(await statuses()).toEqual(Array.from({ length: count }, () => "finished"));
      expect([ledger.length, new Set(ledger).size]).toEqual([count, count]);
    },
  };
}
