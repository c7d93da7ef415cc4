import type { IncomingMessage } from "node:http";
import { isIPv4 } from "node:net";

/** Whether only this machine can reach `host`: a name or an address, with no port. */
export function isLoopback(host: string): boolean {
  return /^(localhost|::1|\[::1\])$/i.test(host) || (isIPv4(host) && host.startsWith("127."));
}

/**
 * Why a server that trusts every caller must refuse a request, if it must. Any web page can send a request to
 * loopback, and by pointing its own name at 127.0.0.1 it can also read the response.
 */
export function foreignHeader({ headers }: IncomingMessage, origins: string[]): string | undefined {
  const { host = "", origin } = headers;
  if (!isLoopback(host.replace(/:\d+$/, "")))
    return "This server has no authentication, so it answers only to localhost. The Host header names another host.";
  if (origin === undefined || origin === `http://${host}` || origins.includes(origin)) return undefined;
  return "This server has no authentication, so it refuses pages of another Origin. Let one in with --allow-origin.";
}
