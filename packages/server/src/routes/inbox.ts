import type { InboxAnswer } from "@waystate/core";
import { pick } from "../body/fields.js";
import { type Route, route } from "./route.js";

export const INBOX_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/-/inbox",
    query: ["workflow", "reason", "requester", "sort", "cursor", "limit"],
    id: "listInbox",
    summary: "Lists the interrupts that the caller may answer",
    gives: { 200: "InboxPage" },
    handle: ({ engine, given }) => engine.inbox.list(given),
  }),
  route({
    method: "GET",
    path: "/-/inbox/:interruptId",
    query: ["workflow", "threadId", "requester"],
    id: "getInboxItem",
    summary: "Says what has become of an inbox item",
    required: ["workflow", "threadId", "requester"],
    gives: { 200: "InboxStatus" },
    handle: ({ engine, given }) => engine.inbox.get(given as Required<typeof given>),
  }),
  route({
    method: "POST",
    path: "/-/inbox/:interruptId",
    id: "answerInboxItem",
    summary: "Answers an interrupt",
    takes: "Answer",
    gives: { 200: "Answered" },
    handle: async ({ engine, given, fields }) =>
      engine.inbox.answer({ ...given, ...pick<InboxAnswer>(await fields(), "status", "payload") }),
  }),
  route({
    method: "POST",
    path: "/-/inbox/:interruptId/delegate",
    id: "delegateInboxItem",
    summary: "Lets another user answer in the caller's place",
    takes: "Delegation",
    gives: { 200: "Delegated" },
    async handle({ engine, given, fields }) {
      await engine.inbox.delegate({ ...given, ...pick<{ to: string }>(await fields(), "to") });
      return { delegated: true };
    },
  }),
];
