import { delay } from "./abort.js";
import { ClientError, coded } from "./client-error.js";
import { isRecord, parseJson } from "./json.js";
import type { ClientOptions } from "./options.js";

export type Query = Record<string, string | number | undefined>;

const MAX_RETRIES = 3;
/** The server's default rate limit asks for up to this. A longer wait is the caller's to decide on. */
const LONGEST_WAIT_MS = 30_000;
/** With these, Waystate has done nothing with the request. Any other 429 or 503 may have come after its effect. */
const NO_ROOM = new Set(["TOO_MANY_REQUESTS", "OVERLOADED"]);

/** The HTTP side of an AG-UI endpoint. Every failure comes out as a `ClientError`. */
export class Endpoint {
  readonly url: string;
  readonly #options: Pick<ClientOptions, "headers" | "fetch">;

  constructor(options: Pick<ClientOptions, "url" | "headers" | "fetch">) {
    this.url = String(options.url);
    this.#options = options;
  }

  /**
   * Resolves with a successful response. A request for which the server had no room is sent again after `Retry-After`,
   * unless `stop` aborts first.
   */
  async request(
    url: string,
    init: RequestInit,
    stop = init.signal ?? new AbortController().signal,
  ): Promise<Response> {
    for (let retries = 0; ; retries++) {
      const response = await this.#send(url, init);
      if (response.ok) return response;
      const error = await refusal(response);
      // A browser hides the header of another origin, unless that exposes it.
      const waitMs = error.retryAfterMs ?? 1000;
      if (!NO_ROOM.has(error.code) || retries === MAX_RETRIES || waitMs > LONGEST_WAIT_MS) throw error;
      // The spread keeps the clients that were refused together from coming back together.
      await delay(waitMs * (1 + Math.random() / 4), stop);
      if (stop.aborted) throw error;
    }
  }

  /** For a caller that has its own rule for trying again. */
  async requestOnce(url: string, init: RequestInit): Promise<Response> {
    const response = await this.#send(url, init);
    if (!response.ok) throw await refusal(response);
    return response;
  }

  async #send(url: string, init: RequestInit): Promise<Response> {
    const { headers: given, fetch: send = fetch } = this.#options;
    let headers: Headers;
    try {
      headers = new Headers(typeof given === "function" ? await given() : given);
    } catch (cause) {
      // The cause may quote a token.
      throw new ClientError("CLIENT_FAILED", 'The "headers" option gave no usable headers.', { cause });
    }
    new Headers(init.headers).forEach((value, name) => headers.set(name, value));
    return send(url, { ...init, headers }).catch((error: unknown) => {
      throw coded(error, "NETWORK_ERROR", "The server could not be reached");
    });
  }

  /** The URL of a route below the endpoint. It keeps the endpoint's own query. */
  route(path: string[], query: Query = {}): string {
    const [, base = "", own = ""] = /^([^?#]*)\??([^#]*)/.exec(this.url) ?? [];
    const added = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
    );
    const search = [own, ...added].filter(Boolean).join("&");
    return `${base.replace(/\/$/, "")}/${path.map(segment).join("/")}${search && `?${search}`}`;
  }

  /** Calls a route below the endpoint, which answers with a JSON object. */
  async json(path: string[], init: RequestInit = {}, query?: Query): Promise<Record<string, unknown>> {
    const response = await this.request(this.route(path, query), init);
    const body = await response.text().then(parseJson, (error: unknown) => {
      throw coded(error, "NETWORK_ERROR", "The server's answer was cut off");
    });
    if (isRecord(body)) return body;
    throw new ClientError("INVALID_RESPONSE", "The server's answer is not a JSON object.");
  }
}

function segment(id: string): string {
  // A URL resolves these to another route, however they are encoded.
  if (/^\.{0,2}$/.test(id)) throw new ClientError("INVALID_ID", `The id "${id}" cannot be part of a URL.`);
  return encodeURIComponent(id);
}

/** The header holds seconds, or from some proxies a date. */
function retryAfterMs({ headers }: Response): number | undefined {
  const text = headers.get("Retry-After") ?? "";
  const ms = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

async function refusal(response: Response): Promise<ClientError> {
  const { status } = response;
  const body = await response.text().then(parseJson, () => undefined);
  const { code, message } =
    isRecord(body) && isRecord(body.error) ? body.error : { code: null, message: null };
  return new ClientError(
    typeof code === "string" ? code : "HTTP_ERROR",
    typeof message === "string" ? message : `The server answered with HTTP ${status}.`,
    { status, retryAfterMs: retryAfterMs(response), cause: body },
  );
}
