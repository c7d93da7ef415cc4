import { once } from "node:events";
import { type AddressInfo, isIPv6, type Server } from "node:net";
import { CliError, describeFailure } from "../failure.js";

/** Where the router is mounted. */
export const API = "/agents";

/** Listens, and resolves with the server's URL. */
export async function listen(server: Server, host: string, port: number): Promise<URL> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if (describeFailure(error).code !== "EADDRINUSE") throw error;
    throw new CliError("PORT_IN_USE", `Port ${port} is in use. Choose another with --port.`);
  }
  const bound = server.address() as AddressInfo;
  return new URL(`http://${isIPv6(bound.address) ? `[${bound.address}]` : bound.address}:${bound.port}`);
}

/** Resolves at the first SIGINT or SIGTERM. Later ones are ignored, since npm passes on a copy of each. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });
}
