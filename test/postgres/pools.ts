import pg from "pg";
import { onTestFinished } from "vitest";
import { gate } from "../support/gate.js";

/** A pool whose statements can be kept waiting, as they are by a pooler while its database is away. */
export function pausablePool(url: string) {
  let paused: ReturnType<typeof gate<void>> | undefined;
  class Pausable extends pg.Client {
    override query(config: pg.QueryConfig, values?: never, callback?: (...args: unknown[]) => void): never {
      const result = Promise.resolve(paused?.pass()).then(() => super.query(config, values));
      if (callback) result.then((ok) => callback(undefined, ok), callback);
      return result as never;
    }
  }
  const pool = new pg.Pool({ connectionString: url, Client: Pausable as never });
  onTestFinished(() => pool.end());
  return { pool, pause: () => void (paused = gate()), resume: () => paused?.open() };
}

/** A pool on which `fault` sees each statement, and decides whether it is sent and whether it is answered. */
export function faultyPool(url: string, fault: (text: string) => "unsent" | "unanswered" | undefined) {
  class Faulty extends pg.Client {
    override query(config: pg.QueryConfig, values?: never, callback?: (...args: unknown[]) => void): never {
      const kind = fault(config.text);
      const fail = () => Promise.reject(new Error("Connection terminated unexpectedly"));
      const result =
        kind === "unsent" ? fail() : super.query(config, values).then((ok) => (kind ? fail() : ok));
      if (callback) result.then((ok) => callback(undefined, ok), callback);
      return result as never;
    }
  }
  const pool = new pg.Pool({ connectionString: url, Client: Faulty as never });
  onTestFinished(() => pool.end());
  return pool;
}
