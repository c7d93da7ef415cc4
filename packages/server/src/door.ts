import type { Engine, Identity, Json, Ticket } from "@waystate/core";
import { jsonSize } from "@waystate/core/extend";
import type { Request, RequestHandler, Response } from "express";
import { STALL_MS } from "./event-stream.js";
import { readJsonBody } from "./json-body.js";
import { fieldsOf } from "./request-fields.js";

/** A request that has been authenticated and admitted. */
export interface Visit<Params = Request["params"]> {
  identity: Identity;
  request: Request & { params: Params };
  response: Response;
  body: () => Promise<unknown>;
  /** The body, which must be an object or absent. */
  fields: () => Promise<Record<string, unknown>>;
}

/** Makes a route's handler. What `handle` returns is sent as JSON. One that returns nothing has responded itself. */
export type Door = <Params>(
  handle: (visit: Visit<Params>) => Promise<object | void>,
) => RequestHandler<Params>;

/** The one way in for every route that has a caller. */
export function doorTo(
  engine: Engine,
  identify: (request: Request) => Promise<Identity>,
  maxBodyBytes: number,
): Door {
  return (handle) => async (given, response) => {
    const request = given as Parameters<typeof handle>[0]["request"];
    // One URL gives each user their own thread, so no cache may keep the reply.
    response.set("Cache-Control", "no-store");
    const identity = await identify(request);
    const ticket = await engine.admit({ identity });
    const closed = response.closed || new Promise((resolve) => response.once("close", resolve));
    async function body(): Promise<unknown> {
      const parsed = await readJsonBody(request, maxBodyBytes, ticket);
      await ticket.turn();
      return parsed;
    }
    try {
      const reply = await handle({
        identity,
        request,
        response,
        body,
        fields: () => fieldsOf(request, body),
      });
      if (reply) send(response, reply, ticket);
    } catch (error) {
      ticket.refused(error);
      throw error;
    } finally {
      // A request whose client has left may still be waiting for its thread, with its body.
      void Promise.resolve(closed).then(() => ticket.end());
    }
  };
}

function send(response: Response, reply: object, ticket: Ticket): void {
  ticket.hold("response", jsonSize(reply as Json));
  response.json(reply);
  // Node counts a write that is making progress as activity.
  if (response.writableLength > 0) response.setTimeout(STALL_MS, () => response.destroy());
}
