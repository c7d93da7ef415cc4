import type { ServerResponse } from "node:http";
import type { Sink } from "./event-stream.js";

/**
 * Writes to a Node response, and waits for its socket to drain. The text of one tick goes out as one HTTP
 * chunk. That delays nothing, since Node holds writes until the end of the tick anyway.
 */
export function responseSink(response: ServerResponse): Sink & { end: () => void } {
  let text = "";
  function flush(): void {
    if (text !== "" && !response.destroyed && !response.writableEnded) response.write(text);
    text = "";
  }

  return {
    write(chunk) {
      if (response.destroyed) return undefined;
      if (typeof chunk !== "string") {
        flush();
        response.write(chunk);
      } else {
        if (text === "") process.nextTick(flush);
        text += chunk;
        if (text.length >= response.writableHighWaterMark) flush();
      }
      return response.writableNeedDrain ? drained(response) : undefined;
    },
    end() {
      flush();
      response.end();
    },
  };
}

function drained(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const proceed = (): void => {
      response.off("drain", proceed).off("close", proceed);
      resolve();
    };
    response.on("drain", proceed).on("close", proceed);
  });
}
