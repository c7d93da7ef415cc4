import { connect, createServer, type Server } from "node:net";
import { pipeline } from "node:stream";

/**
 * Passes each connection on to the loopback port that `workerPort` resolves with. The address then outlives
 * the workers, and a request that arrives during a reload waits for the new one.
 */
export function frontDoor(workerPort: () => Promise<number | undefined>): Server {
  return createServer({ noDelay: true }, (client) => {
    client.on("error", () => client.destroy());
    void workerPort().then((port) => {
      if (port === undefined || client.destroyed) client.destroy();
      else pipeline(client, connect({ port, host: "127.0.0.1", noDelay: true }), client, () => {});
    });
  });
}
