import pg from "pg";
import { onTestFinished } from "vitest";
import { gate } from "../support/gate.js";

type Callback = (error: unknown, result?: unknown) => void;
type Statement = pg.QueryConfig & { callback?: Callback };
type Around = (statement: pg.QueryConfig, send: () => Promise<unknown>) => Promise<unknown>;

export const isCommit = (text: string) => /^CALL \S+\.commit_threads/.test(text);

/** A pool whose statements go through `around`, as do those of the connections that a store makes like it. */
export function poolWith(url: string, around: Around) {
  class Client extends pg.Client {
    override query(statement: Statement): never {
      const { callback } = statement;
      const send = () =>
        new Promise((resolve, reject) => {
          statement.callback = (error, result) => (error ? reject(error) : resolve(result));
          void super.query(statement);
        });
      const result = around(statement, send);
      if (callback) result.then((ok) => callback(undefined, ok), callback);
      return result as never;
    }
  }
  const pool = new pg.Pool({ connectionString: url, Client: Client as never });
  onTestFinished(() => pool.end());
  return pool;
}

/**
 * Has commits and heartbeats take turns, for a test that counts statements. A batch that waits for the rows of another
 * statement is split, and a heartbeat that finds its job gone before the commit is answered wakes the thread.
 */
export function inTurns(): Around {
  let last: Promise<unknown> = Promise.resolve();
  return ({ text }, send) =>
    isCommit(text) || text.includes("heartbeat_on") ? (last = last.then(send, send)) : send();
}

/** A pool that lists its statements in `sent`. */
export function watchedPool(url: string, around: Around = (_, send) => send()) {
  const sent: pg.QueryConfig[] = [];
  return { sent, pool: poolWith(url, (statement, send) => (sent.push(statement), around(statement, send))) };
}

/** A pool whose statements can be kept waiting, as they are by a pooler while its database is away. */
export function pausablePool(url: string) {
  let paused: ReturnType<typeof gate<void>> | undefined;
  const pool = poolWith(url, (_, send) => Promise.resolve(paused?.pass()).then(send));
  return { pool, pause: () => void (paused = gate()), resume: () => paused?.open() };
}

/** A pool on which `fault` sees each statement, and decides whether it is sent and whether it is answered. */
export function faultyPool(url: string, fault: (text: string) => "unsent" | "unanswered" | undefined) {
  return poolWith(url, async ({ text }, send) => {
    const kind = fault(text);
    const result = kind === "unsent" ? undefined : await send();
    if (kind) throw new Error("Connection terminated unexpectedly");
    return result;
  });
}
