import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type CloseOptions, createEngine, type Engine } from "@waystate/core";
import { aguiRouter, singleUser } from "@waystate/server";
import { studio } from "@waystate/studio";
import express, { type Router } from "express";
import { engineOptionsOf } from "../explore/read-only.js";
import { CliError } from "../failure.js";
import type { Project } from "../load-project.js";
import { type Database, storeAt } from "../store-at.js";
import { API, listen } from "./listen.js";
import { foreignHeader, isLoopback } from "./loopback.js";

export interface ServerOptions extends Database {
  host: string;
  port: number;
  allowOrigin?: string[];
  studio?: boolean;
  /** Comes before the API and the Studio. */
  routes?: Router;
  /** Set to serve the bridge to the Stately Inspector at this address. */
  inspectorUrl?: string;
}

export interface RunningServer {
  engine: Engine;
  url: URL;
  close(options?: CloseOptions): Promise<void>;
}

/** How long clients have to read the last events, once the engine has closed. */
const DRAIN_MS = 1000;

/** Starts an engine for `project` and serves it. Without `authenticate`, that is for this machine alone. */
export async function startServer(project: Project, options: ServerOptions): Promise<RunningServer> {
  const { workflows, authenticate = singleUser, routerOptions } = project;
  const { host, port, allowOrigin = [], inspectorUrl, routes } = options;
  const trusting = authenticate === singleUser;
  if (trusting && !isLoopback(host)) {
    throw new CliError(
      "USAGE",
      `Anyone who can reach ${JSON.stringify(host)} could read every thread and approve anything. To leave loopback, export a function "authenticate" from a request to { user }. singleUser will not do.`,
    );
  }

  const app = express().disable("x-powered-by");
  const server = createServer(app);
  if (trusting) {
    app.use((request, response, next) => {
      const message = foreignHeader(request, allowOrigin);
      if (message === undefined) next();
      else response.status(403).json({ error: { code: "FORBIDDEN", message } });
    });
  }
  const inspector =
    inspectorUrl === undefined ? undefined : (await import("./inspector.js")).bridge(server, inspectorUrl);
  if (inspector) app.use(inspector.page);
  if (routes) app.use(routes);

  const engine = await createEngine({
    ...engineOptionsOf(project, options),
    ...(inspector && { inspect: inspector.inspect }),
    workflows,
    store: await storeAt(options),
  });
  try {
    const cors = allowOrigin.length > 0 && { cors: { ...routerOptions?.cors, origin: allowOrigin } };
    app.use(API, aguiRouter(engine, { ...routerOptions, ...cors, authenticate }));
    if (options.studio) app.use(studio({ api: API }));
    const url = await listen(server, host, port);
    return { engine, url, close };
  } catch (error) {
    // Opening the store may have woken threads, whose effects must be recorded.
    await engine.close();
    throw error;
  }

  async function close(how?: CloseOptions): Promise<void> {
    const closed = once(server.close(), "close");
    inspector?.close();
    await engine.close(how);
    server.closeIdleConnections();
    await Promise.race([closed, sleep(DRAIN_MS)]);
  }
}
