import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { aguiHandler, type HandlerOptions } from "@waystate/server";
import { Hono } from "hono";
import { onTestFinished } from "vitest";
import { serve } from "../support/serve.js";

const byHeader = ({ headers }: Request) => ({
  user: headers.get("x-user") ?? "customer",
  tenant: headers.get("x-tenant") ?? undefined,
  roles: headers.get("x-roles")?.split(","),
});

async function onHono(...[workflows, options]: Parameters<typeof serve>) {
  const { engine, store, errors, url, base: theirs } = await serve(workflows, options);
  const given = options?.router as Partial<HandlerOptions> | undefined;
  const handler = aguiHandler(engine, { authenticate: byHeader, ...given, basePath: "/agents" });
  const app = new Hono().all("/agents/*", (context) => handler(context.req.raw));
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer(
    { keepAliveTimeout: 0 },
    (request, response) => void listener(request, response),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}/agents`;
  return { engine, store, errors, server, base, url: url.replace(theirs, base) };
}

/** A real server of each kind. */
export const HOSTS: { name: string; serve: typeof onHono }[] = [
  { name: "Express", serve },
  { name: "Hono", serve: onHono },
];
