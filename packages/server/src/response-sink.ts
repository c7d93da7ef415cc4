import type { ServerResponse } from "node:http";
import type { Sink } from "./event-stream.js";

/** Writes to a Node response, and waits for its socket to drain. */
export function responseSink(response: ServerResponse): Sink {
  return {
    write(chunk) {
      if (response.destroyed || response.write(chunk)) return undefined;
      return new Promise((resolve) => {
        const proceed = (): void => {
          response.off("drain", proceed).off("close", proceed);
          resolve();
        };
        response.on("drain", proceed).on("close", proceed);
      });
    },
  };
}
