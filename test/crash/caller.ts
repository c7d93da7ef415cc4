import { type IncomingMessage, request } from "node:http";
import type { World } from "./world.js";

/** Where customers find the service, and how they pass the time. */
export interface Site {
  world: World;
  /** The mount of a server that was up a moment ago. */
  base(): Promise<string>;
  /** Waits before the next try. It throws once a thread has had long enough. */
  pause(): Promise<void>;
  /** A server is frozen, and may yet make a payment that it had started. */
  frozen?: boolean;
}

export type Who = { user: string; roles?: string; headers?: Record<string, string> };

const TRY_AGAIN = ["THREAD_BUSY", "THREAD_LOST", "STORE_FAILED", "ENGINE_CLOSED"];

/** One request. `text` is as much of the body as arrived. Without a `status`, the caller should try again. */
export async function attempt(site: Site, who: Who, path: string, body?: unknown) {
  const url = `${await site.base()}${path}`;
  let status: number | undefined;
  let text = "";
  try {
    // `fetch` costs several times the CPU, which a long run is short of.
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const headers = {
        "content-type": "application/json",
        "x-user": who.user,
        "x-roles": who.roles ?? "",
        ...who.headers,
      };
      request(url, { method: body === undefined ? "GET" : "POST", headers }, resolve)
        .on("error", reject)
        .end(JSON.stringify(body));
    });
    for await (const chunk of response.setEncoding("utf8")) text += chunk;
    status = response.statusCode!;
  } catch {
    return { text };
  }
  if (status < 400) return { status, text };
  const { code } = JSON.parse(text).error;
  if (TRY_AGAIN.includes(code)) return { text };
  if (code === "NOT_FOUND" || code === "CONFLICT") return { status, text };
  throw new Error(`${path} gave ${status}: ${text}`);
}

/** Repeats a request until it has a reply. */
export async function insist(site: Site, who: Who, path: string, body?: unknown) {
  for (;;) {
    const { status, text } = await attempt(site, who, path, body);
    if (status) return { status, json: JSON.parse(text) };
    await site.pause();
  }
}

/** Repeats an AG-UI request until it is acknowledged. The first state that a stream shows has been committed. */
export async function insistOnRun(site: Site, who: Who, workflow: string, input: object) {
  while (!(await attempt(site, who, `/${workflow}`, input)).text.includes('"STATE_SNAPSHOT"'))
    await site.pause();
}
