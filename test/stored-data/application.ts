import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { RunAgentInput } from "@ag-ui/core";
import { type Clock, createEngine, type Identity, type Store } from "@waystate/core";
import { aguiRouter } from "@waystate/server";
import { collectRun } from "@waystate/testing";
import express from "express";
import { workflowsOf, type World } from "./workflows.js";

const identity = { user: "customer", tenant: "shop", roles: ["member"] };
export const operator: Identity = { user: "ops", tenant: "shop", privilege: "operator" };
export const approver = (user: string) => ({ user, tenant: "shop", roles: ["finance"] });

/** The application that writes the fixtures, and later opens them. It serves HTTP for its remote agent. */
export async function startApplication(store: Store, options: { writing: boolean; clock?: Clock }) {
  const app = express();
  const server = createServer(app).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const world: World = { writing: options.writing, url, paid: [], asked: [], onHang() {} };
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const engine = await createEngine({ workflows: workflowsOf(world), store, logger, clock: options.clock });
  app.use(aguiRouter(engine, { authenticate: () => identity }));

  function thread(workflow: string, threadId = "thread") {
    const ref = { workflow, threadId, identity };
    const run = (request: Partial<RunAgentInput> = {}) => {
      const input = { threadId, runId: randomUUID(), protocolVersion: "1.0", messages: [], ...request };
      return collectRun(engine.run({ workflow, identity, input }));
    };
    const get = () => engine.threads.get(ref);
    return {
      ref,
      run,
      get,
      send: (content: string, request?: Partial<RunAgentInput>) =>
        run({ messages: [{ id: randomUUID(), role: "user", content }], ...request }),
      async answer(payload: unknown = { approved: true }) {
        const { interrupts } = await get();
        return run({
          resume: interrupts.map(({ id }) => ({ interruptId: id, status: "resolved", payload })),
        });
      },
      /** Gives the thread's last tool call its result. */
      async result(content: string) {
        const calls = (await get()).messages.flatMap(
          (each) => (each.role === "assistant" && each.toolCalls) || [],
        );
        return run({ messages: [{ id: randomUUID(), role: "tool", toolCallId: calls.at(-1)!.id, content }] });
      },
      /** All that can be read of it. Only an operator sees all of a case. */
      whole: async (reader: Identity = identity) => ({
        thread: await engine.threads.get({ ...ref, identity: reader, user: identity.user }),
        history: (await engine.threads.history({ ...ref, limit: 500 })).items,
        audit: (await engine.threads.audit({ ...ref, identity: reader, user: identity.user })).items,
      }),
    };
  }

  return {
    engine,
    world,
    thread,
    async close() {
      await engine.close({ runsMs: 0, effectsMs: 5000 });
      server.closeAllConnections();
      server.close();
    },
  };
}

export type Application = Awaited<ReturnType<typeof startApplication>>;
export type StoredThread = ReturnType<Application["thread"]>;
