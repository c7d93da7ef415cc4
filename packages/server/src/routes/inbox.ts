import type { InboxAnswer } from "@waystate/core";
import { pick } from "../body/fields.js";
import { type Route, route } from "./route.js";

export const INBOX_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/-/inbox",
    query: ["cursor", "limit"],
    handle: ({ engine, given }) => engine.inbox.list(given),
  }),
  route({
    method: "GET",
    path: "/-/inbox/:interruptId",
    query: ["workflow", "threadId", "requester"],
    handle: ({ engine, given }) => engine.inbox.get({ workflow: "", threadId: "", requester: "", ...given }),
  }),
  route({
    method: "POST",
    path: "/-/inbox/:interruptId",
    handle: async ({ engine, given, fields }) =>
      engine.inbox.answer({ ...given, ...pick<InboxAnswer>(await fields(), "status", "payload") }),
  }),
];
