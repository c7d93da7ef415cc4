import { fileURLToPath } from "node:url";
import { createApi } from "@waystate/client";
import { simulatedClock } from "../../../packages/testing/dist/index.js";
import { EXAMPLES, payments } from "../../../test/support/refund-desk.js";
import { serve } from "../../../test/support/serve.js";
import { startProcess } from "../../../test/support/server-process.js";
import { sparePort } from "../../../test/support/spare-port.js";
import { tempDir } from "../../../test/support/temp-dir.js";
import { openLedger } from "../../examples/dist/refund-desk/ledger.js";
import { offlineRefundModel } from "../../examples/dist/refund-desk/offline.js";
import { refundDesk } from "../../examples/dist/refund-desk/refund-desk.js";

const APP = fileURLToPath(new URL("../dist/server/main.js", import.meta.url));

export const startApp = (env: Record<string, string>) =>
  startProcess(APP, { PORT: "0", ...env }, /http:\/\/127\.0\.0\.1:\d+\/$/);

/** The app, in front of a Waystate in this process, whose clock a test can move. */
export async function startWithClock(flow?: Parameters<typeof serve>[0]) {
  const [clock, ledger] = [simulatedClock(), openLedger(":memory:")];
  const { base } = await serve(flow ?? refundDesk({ ledger, modelFor: offlineRefundModel }), { clock });
  const app = await startApp({ WAYSTATE_URL: base });
  return { url: app.base, clock, ledger, api: createApi({ url: base }) };
}

/** Waystate and CopilotKit's runtime, each in a process of its own. Without `model`, the stand-in plays it. */
export async function startServers(model: Record<string, string> = {}) {
  const dir = tempDir();
  const startWaystate = (PORT: string) => startProcess(EXAMPLES, { PORT, DATA_DIR: dir, ...model });
  // Each gets its port again after a restart.
  let waystate = await startWaystate(String(await sparePort()));
  const startRuntime = (PORT: string) => startApp({ PORT, WAYSTATE_URL: waystate.base });
  let runtime = await startRuntime(String(await sparePort()));

  return {
    url: runtime.base,
    /** Starts another process of the app, in front of the same Waystate. */
    replica: async () => (await startRuntime("0")).base,
    payments: () => payments(dir),
    async transcript(threadId: string) {
      const { messages } = await createApi({ url: waystate.base }).threads.get({
        workflow: "refund",
        threadId,
      });
      return messages.map(({ content }) => content as string);
    },
    /** Kills Waystate, and starts it again on the same port once `meanwhile` is done. */
    async restartWaystate(meanwhile?: () => Promise<void>) {
      await waystate.kill();
      await meanwhile?.();
      waystate = await startWaystate(new URL(waystate.base).port);
    },
    async restartBoth() {
      await runtime.kill();
      await this.restartWaystate();
      runtime = await startRuntime(new URL(runtime.base).port);
    },
  };
}
