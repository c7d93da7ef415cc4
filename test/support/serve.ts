import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createEngine, type EngineOptions, memoryStore, type Workflow } from "@waystate/core";
import { aguiRouter, type RouterOptions } from "@waystate/server";
import express from "express";
import { onTestFinished } from "vitest";

export type ServeOptions = Partial<EngineOptions> & { router?: Partial<RouterOptions> };

/** The user is whoever the `x-user` header names. */
const byHeader: RouterOptions["authenticate"] = (request) => ({
  user: request.get("x-user") ?? "customer",
  tenant: request.get("x-tenant"),
  roles: request.get("x-roles")?.split(","),
});

/** A real server on loopback, which stops with the test. */
export async function serve(
  workflows: Workflow | Workflow[],
  { router: routerOptions, ...options }: ServeOptions = {},
) {
  const store = options.store ?? memoryStore();
  const errors: unknown[] = [];
  const logger = {
    debug() {},
    info() {},
    warn() {},
    error: (fields: { err?: unknown }) => void errors.push(fields.err),
  };
  const start = async (served: Workflow[]) => {
    const engine = await createEngine({ logger, ...options, store, workflows: served });
    return { engine, router: aguiRouter(engine, { authenticate: byHeader, ...routerOptions }) };
  };
  let current = await start([workflows].flat());
  const app = express().use("/agents", (request, response, next) => current.router(request, response, next));
  // After a stall, a server that closes idle connections would close one under the request that has just been sent on it.
  const server = Object.assign(app.listen(0, "127.0.0.1"), { keepAliveTimeout: 0 });
  await once(server, "listening");
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}/agents`;
  const close = async () => {
    server.closeAllConnections();
    server.close();
    await current.engine.close({ runsMs: 0 });
  };
  onTestFinished(close);

  return {
    base,
    /** The endpoint of the first workflow. */
    url: `${base}/${[workflows].flat()[0]!.name}`,
    app,
    server,
    store,
    errors,
    close,
    get engine() {
      return current.engine;
    },
    async restart(next: Workflow | Workflow[] = workflows) {
      await current.engine.close({ runsMs: 0 });
      current = await start([next].flat());
    },
  };
}

export function post(url: string, body: unknown, headers: Record<string, string> = {}, signal?: AbortSignal) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return fetch(url, {
    method: "POST",
    body: text,
    headers: { "content-type": "application/json", ...headers },
    signal,
  });
}

export async function sseEvents(response: Response) {
  const frames = (await response.text()).split("\n\n").filter((frame) => frame.startsWith("data: "));
  return frames.map((frame) => JSON.parse(frame.slice("data: ".length)));
}
