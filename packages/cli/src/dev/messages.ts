import type { Misfit } from "@waystate/core";
import type { Failure } from "../failure.js";
import type { ServerOptions } from "../serve/start-server.js";
import type { SaveStatus } from "./save-status.js";

/** What `dev` asks of a worker: first to load, and then to serve. Disconnecting stops it. */
export interface Requests {
  load: { files: string[]; db: string };
  serve: Omit<ServerOptions, "host" | "port" | "studio" | "routes">;
}

/** A worker's reply to each request. */
export interface Replies {
  /** `sources` are the user's files that were imported. */
  load: { workflows: string[]; sources: string[] };
  serve: { port: number; misfits: Misfit[] };
}

export type Reply<Step extends keyof Replies> = Replies[Step] | { failure: Failure };

/** What a worker that is serving is told. On `retire` it stops, and lets its effects take as long as they need. */
export type Tidings = { save: SaveStatus } | { retire: true };
