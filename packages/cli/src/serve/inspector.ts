import type { IncomingMessage, Server } from "node:http";
import { createInspector } from "@statelyai/inspect";
import type { EngineOptions } from "@waystate/core";
import { Router } from "express";
import { WebSocketServer } from "ws";
import { foreignHeader } from "./loopback.js";

/** A page that opens late is sent this many earlier events. */
const REPLAYED = 1000;

export interface Bridge {
  inspect: EngineOptions["inspect"];
  page: Router;
  close(): void;
}

/**
 * Serves, at `/inspect`, the engine's inspection events as a WebSocket, and a page that hands them to the
 * Inspector at `inspectorUrl`. The library's own bridge listens on every interface and takes any origin.
 */
export function bridge(server: Server, inspectorUrl: string): Bridge {
  const sockets = new WebSocketServer({
    noServer: true,
    path: "/inspect",
    verifyClient: ({ req }: { req: IncomingMessage }) => foreignHeader(req, []) === undefined,
  });
  const earlier: string[] = [];
  server.on("upgrade", (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (client) => {
      client.on("error", () => client.terminate());
      for (const event of earlier) client.send(event);
    }),
  );

  const { inspect } = createInspector({
    send(event) {
      const json = serialise(event);
      if (json === undefined) return;
      if (earlier.push(json) > REPLAYED) earlier.shift();
      for (const client of sockets.clients) client.send(json);
    },
  });
  return {
    inspect,
    page: Router().get("/inspect", (_request, response) => void response.send(pageFor(inspectorUrl))),
    close() {
      for (const client of sockets.clients) client.terminate();
    },
  };
}

/** The library calls from a timer, where an event with a cycle in it would end the process. */
function serialise(event: object): string | undefined {
  try {
    return JSON.stringify(event);
  } catch {
    return undefined;
  }
}

function pageFor(inspectorUrl: string): string {
  return `<!doctype html>
<title>Stately Inspector</title>
<iframe title="Stately Inspector" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>
<script>
  const url = new URL(${JSON.stringify(inspectorUrl).replaceAll("<", "\\u003c")});
  const frame = document.querySelector("iframe");
  let socket;
  function connect() {
    socket = new WebSocket("ws://" + location.host + "/inspect");
    socket.onmessage = ({ data }) => frame.contentWindow.postMessage(JSON.parse(data), url.origin);
    // A reloaded server numbers its actors from the start again, so the Inspector starts again too.
    socket.onclose = () => setTimeout(() => location.reload(), 1000);
  }
  addEventListener("message", ({ source, data }) => {
    if (source === frame.contentWindow && data?.type === "@statelyai.connected" && !socket) connect();
  });
  frame.src = url;
</script>
`;
}
