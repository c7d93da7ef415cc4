import {
  type Api,
  type ApiOptions,
  type Client,
  type ClientOptions,
  createApi,
  createClient,
} from "@waystate/client";
import { createContext, use } from "react";
import { noteRefusal } from "./account/refusal.js";
import { token } from "./account/token.js";
import type { FrontendTool } from "./thread/frontend-tools.js";

/** A request whose reply has not begun by then counts as lost. */
const REPLY_MS = 15_000;

/** The Waystate server that the page talks to. */
export interface Server {
  api: Api;
  /** For the lists that are kept current. All that are made with it share one connection. */
  endpoint: ApiOptions;
  clientFor: (workflow: string, thread: Omit<ClientOptions, "url">) => Client;
  toolsFor: (workflow: string) => FrontendTool[];
}

export function serverAt(url: string, frontendTools: Record<string, FrontendTool[]> = {}): Server {
  const tools = new Map(Object.entries(frontendTools));
  const toolsFor = (workflow: string): FrontendTool[] => tools.get(workflow) ?? [];
  const root = { url, headers, fetch: fetchInTime };
  return {
    toolsFor,
    api: createApi(root),
    endpoint: root,
    clientFor(workflow, thread) {
      const endpoint = new URL(url, location.href);
      endpoint.pathname = `${endpoint.pathname.replace(/\/$/, "")}/${encodeURIComponent(workflow)}`;
      return createClient({
        ...thread,
        url: endpoint,
        headers,
        fetch: fetchInTime,
        waystate: true,
        lists: root,
      });
    },
  };
}

function headers(): Record<string, string> {
  const bearer = token();
  return bearer ? { Authorization: `Bearer ${bearer}` } : {};
}

function fetchInTime(input: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Error("There was no reply in time.")), REPLY_MS);
  const signal = AbortSignal.any([late.signal, ...(init.signal ? [init.signal] : [])]);
  return fetch(input, { ...init, signal })
    .then(noteRefusal)
    .finally(() => clearTimeout(timer));
}

export const ServerContext = createContext<Server | undefined>(undefined);

export function useServer(): Server {
  const server = use(ServerContext);
  if (!server) throw new Error("useServer() needs a ServerContext above it.");
  return server;
}
