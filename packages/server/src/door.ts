import type { Engine, Json, Ticket } from "@waystate/core";
import { jsonSize } from "@waystate/core/extend";
import { fieldsOf } from "./body/fields.js";
import { readJson } from "./body/read-json.js";
import { EventStream, type Sink } from "./event-stream.js";
import { httpError } from "./http-error.js";
import type { Incoming } from "./incoming.js";
import { readQuery } from "./query.js";
import type { OpenRoute, Route } from "./routes/route.js";
import type { Settings } from "./serve-options.js";

/** A response, for a server to write. It has `json`, or `pipeTo`, or no body. */
export interface Reply {
  status: number;
  headers: Record<string, string>;
  json?: object;
  /** If it rejects, the connection must be cut, so that the client does not take what it has for the whole. */
  pipeTo?: (sink: Sink) => Promise<void>;
  /** Call it once the response has been sent, or given up. */
  end: () => void;
}

/** Never rejects. */
export type Door = (route: Route | OpenRoute, request: Incoming) => Promise<Reply>;

/** One URL gives each user their own thread, so no cache may keep a reply. */
const NO_STORE = { "Cache-Control": "no-store" };

/** A reply of this size goes into the socket's buffer at once. */
const SMALL_BYTES = 16_384;

/** The one way in for every request: it authenticates, admits, reads and explains, whatever the route and the server. */
export function doorTo(engine: Engine, settings: Settings): Door {
  return async (route, request) => {
    let ticket: Ticket | undefined;
    let status = Number(Object.keys(route.gives)[0]);
    let admitAgain: (() => Promise<Ticket>) | undefined;
    const end = (): void => ticket?.end();

    async function visit(visited: Route): Promise<object | void> {
      const identity = await request.identify();
      const admitted = (ticket = await engine.admit({ identity }));
      async function body(): Promise<unknown> {
        const parsed = await readJson(request, settings.maxBodyBytes, admitted);
        await admitted.turn();
        return parsed;
      }
      const given = { ...readQuery(request.query, visited), ...request.params, identity };
      const fields = async (): Promise<Record<string, unknown>> => fieldsOf(await body());
      function standAside(): void {
        admitted.end();
        ticket = undefined;
        admitAgain = () => engine.admit({ identity });
      }
      return visited.handle({
        standAside,
        engine,
        settings,
        request,
        given,
        body,
        fields,
        setStatus: (chosen) => (status = chosen),
      });
    }

    try {
      const result = await ("open" in route ? route.open(engine) : visit(route));
      if (!(result instanceof EventStream)) {
        const bytes = result ? jsonSize(result as Json) : 0;
        if (admitAgain && bytes > SMALL_BYTES) ticket = await admitAgain();
        ticket?.hold("response", bytes);
        return { status, headers: NO_STORE, json: result ?? undefined, end };
      }
      if (request.method !== "HEAD") return streamed(result, ticket, engine, settings);
      await result.close();
      return { status, headers: result.headers, end };
    } catch (error) {
      ticket?.refused(error);
      return { ...refusal(error, engine), end };
    }
  };
}

/** It is apart from the door, so that a stream which stays open keeps nothing else of its request in memory. */
function streamed(
  stream: EventStream<unknown>,
  ticket: Ticket | undefined,
  { logger }: Engine,
  { keepAliveMs }: Settings,
): Reply {
  const pipeTo = (sink: Sink): Promise<void> =>
    stream.pipeTo(sink, keepAliveMs).catch((error: unknown) => {
      ticket?.refused(error);
      // The client can no longer be told, but what is unforeseen is logged.
      httpError(error, logger);
      throw error;
    });
  return { status: 200, headers: stream.headers, pipeTo, end: () => ticket?.end() };
}

export function refusal(error: unknown, { logger }: Engine): Reply {
  const { status, headers, body } = httpError(error, logger);
  return { status, headers: { ...NO_STORE, ...headers }, json: body, end() {} };
}

/** A watcher that keeps coming back on one connection would keep a stopping server from closing. */
export function shouldHangUp({ status }: Reply, method: string | undefined): boolean {
  return status === 503 && method === "GET";
}
