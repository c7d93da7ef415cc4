import { ClientError } from "../client-error.js";
import { BackOff } from "./back-off.js";

const AWAY = new Set<number | undefined>([429, 502, 503, 504]);

/**
 * Asks until a thread has its output. The server holds each request for a while, and no longer than a proxy would.
 *
 * The first request only looks, so that a wrong URL fails at once. From then on, a server that goes away is waited for.
 */
export async function awaitResult(
  ask: (waitMs?: number) => Promise<{ done: boolean; output?: unknown }>,
  signal = new AbortController().signal,
): Promise<unknown> {
  const backOff = new BackOff();
  let answer = await ask(0);
  while (answer.done === false) {
    try {
      answer = await ask();
      backOff.reset();
    } catch (error) {
      if (signal.aborted || !isAway(error)) throw error;
      await backOff.wait(error, signal);
    }
  }
  return answer.output;
}

function isAway(error: unknown): error is ClientError {
  return error instanceof ClientError && (error.code === "NETWORK_ERROR" || AWAY.has(error.status));
}
