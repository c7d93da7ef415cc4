import { type Api, type Client, createApi, createClient } from "@waystate/client";
import { createContext, use } from "react";

/** How often lists and an idle thread are read again, while the page is visible. */
export const POLL_MS = 3000;

const TOKEN = "waystate.token";

/** The Waystate server that the page talks to. */
export interface Server {
  api: Api;
  clientFor(workflow: string, threadId?: string): Client;
}

export function serverAt(url: string): Server {
  const headers = (): Record<string, string> => {
    const token = sessionStorage.getItem(TOKEN);
    return token ? { Authorization: `Bearer ${token}` } : {};
  };
  return {
    api: createApi({ url, headers }),
    clientFor(workflow, threadId) {
      const endpoint = new URL(url, location.href);
      endpoint.pathname = `${endpoint.pathname.replace(/\/$/, "")}/${encodeURIComponent(workflow)}`;
      return createClient({ url: endpoint, threadId, headers, waystate: true });
    },
  };
}

/** Keeps a bearer token for this tab. */
export function rememberToken(token: string): void {
  sessionStorage.setItem(TOKEN, token.trim().replace(/^Bearer\s+/i, ""));
}

export const ServerContext = createContext<Server | undefined>(undefined);

export function useServer(): Server {
  const server = use(ServerContext);
  if (!server) throw new Error("useServer() needs a ServerContext above it.");
  return server;
}
