import type { Engine, InboxAnswer } from "@waystate/core";
import { Router } from "express";
import type { Door } from "./door.js";
import { pageOf, pick, queryText } from "./request-fields.js";

/** The routes under `/-/inbox`. */
export function inboxRoutes({ inbox }: Engine, door: Door): Router {
  return Router()
    .get(
      "/-/inbox",
      door(({ identity, request }) => inbox.list({ identity, ...pageOf(request) })),
    )
    .get(
      "/-/inbox/:interruptId",
      door<{ interruptId: string }>(({ identity, request }) => {
        const [workflow = "", threadId = "", requester = ""] = ["workflow", "threadId", "requester"].map(
          (name) => queryText(request, name),
        );
        return inbox.get({
          identity,
          interruptId: request.params.interruptId,
          workflow,
          threadId,
          requester,
        });
      }),
    )
    .post(
      "/-/inbox/:interruptId",
      door<{ interruptId: string }>(async ({ identity, request, fields }) => {
        const { status, payload } = pick<InboxAnswer>(await fields(), "status", "payload");
        return inbox.answer({ identity, interruptId: request.params.interruptId, status, payload });
      }),
    );
}
