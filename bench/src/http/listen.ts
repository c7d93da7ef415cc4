import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export interface Listening {
  url: string;
  close(): Promise<void>;
}

/** Serves on a free loopback port, with room for every client of a row to connect at once. */
export async function listen(listener: RequestListener): Promise<Listening> {
  const server = createServer(listener).listen({ host: "127.0.0.1", port: 0, backlog: 2048 });
  // A client that reuses a connection just as it times out would count as a dropped stream.
  server.keepAliveTimeout = 0;
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
