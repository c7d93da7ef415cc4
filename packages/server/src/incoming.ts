import type { Readable } from "node:stream";
import type { Identity } from "@waystate/core";

/** A request, whatever server it came through. */
export interface Incoming {
  method: string;
  /** The path under which the routes are served, with no slash at its end. */
  mount: string;
  /** The decoded parameters of the route's path. */
  params: Record<string, string>;
  query: URLSearchParams;
  header(name: string): string | undefined;
  /** Throws `UNAUTHENTICATED`. */
  identify(): Promise<Identity>;
  /** Call it once at most. */
  body(): IncomingBody;
  /** Calls `listener` when the client has gone, which may be now. */
  onLeave(listener: () => void): void;
}

export type IncomingBody =
  /** Nobody has read it. `discard` is called if the reading stops short. */
  | { stream: Readable; discard?: () => void }
  /** What other middleware has left of it. `remedy` is for when that is of no use. */
  | { taken: unknown; remedy: string };
