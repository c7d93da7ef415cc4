import { within } from "@waystate/core/extend";
import pg from "pg";

const GOODBYE_MS = 300;
/** The system's default is two hours. Only a migration or an import waits long enough to need it. */
const KEEP_ALIVE_MS = 10_000;

/** A pool that Waystate has made. `pg`'s own `end()` waits for ever on a connection that is silent. */
export class OwnPool extends pg.Pool {
  /** Each client whose socket is open, even one that the pool has dropped or not yet got, with its end. */
  readonly #clients: Map<pg.Client, Promise<unknown>>;

  constructor(settings: pg.PoolConfig) {
    const clients = new Map<pg.Client, Promise<unknown>>();
    class Client extends ((settings.Client ?? pg.Client) as typeof pg.Client) {
      constructor(config?: pg.ClientConfig) {
        super(config);
        clients.set(this, new Promise((resolve) => this.once("end", () => resolve(clients.delete(this)))));
      }
    }
    super({ keepAlive: true, keepAliveInitialDelayMillis: KEEP_ALIVE_MS, ...settings, Client });
    this.#clients = clients;
  }

  /** Leaves no socket open. */
  async destroy(): Promise<void> {
    void this.end();
    await within(GOODBYE_MS, Promise.all(this.#clients.values()));
    for (const client of this.#clients.keys()) client.connection.stream.destroy();
  }
}
