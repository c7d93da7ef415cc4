import type { ClaimRef, ClaimRelease } from "@waystate/core";
import { pick } from "../body/fields.js";
import { type OpenRoute, type Route, route } from "./route.js";

export const OPERATOR_ROUTES: (Route | OpenRoute)[] = [
  // A load balancer has no credentials, and learns nothing here but whether to send traffic.
  {
    method: "GET",
    path: "/-/health",
    id: "checkHealth",
    summary: "Says whether the server can take traffic",
    gives: { 200: "Health" },
    async open(engine) {
      await engine.checkHealth();
      return { status: "ok" };
    },
  },
  route({
    method: "GET",
    path: "/-/schedules",
    id: "listSchedules",
    summary: "Lists the schedules, with their last and next occurrences, for an operator",
    gives: { 200: "Schedules" },
    handle: ({ engine, given }) => engine.schedules.list(given),
  }),
  route({
    method: "GET",
    path: "/-/queues",
    id: "listQueues",
    summary: "Lists the queues, with the tenant's calls that run and wait in them, for an operator",
    gives: { 200: "Queues" },
    handle: ({ engine, given }) => engine.queues.list(given),
  }),
  route({
    method: "GET",
    path: "/-/threads",
    query: ["workflow", "user", "status", "state", "where", "text", "cursor", "limit"],
    id: "searchThreads",
    summary: "Finds threads among all that the caller may list, the held and the failed first",
    gives: { 200: "FoundPage" },
    handle: ({ engine, given }) => engine.threads.search(given),
  }),
  route({
    method: "POST",
    path: "/-/erase",
    id: "eraseUser",
    summary: "Erases a user's data, for an operator",
    takes: "Erasure",
    gives: { 200: "Erased" },
    handle: async ({ engine, given, fields }) =>
      engine.erase({ ...given, ...pick<{ user: string }>(await fields(), "user") }),
  }),
  // Even the read takes a body, since a URL cannot carry every key.
  route({
    method: "POST",
    path: "/-/claims/get",
    id: "getClaim",
    summary: "Reads the claim on a business key, for an operator",
    takes: "ClaimRef",
    gives: { 200: "Claim" },
    handle: async ({ engine, given, fields }) =>
      engine.claims.get({ ...given, ...pick<ClaimRef>(await fields(), "effect", "key") }),
  }),
  route({
    method: "POST",
    path: "/-/claims/free",
    id: "freeClaim",
    summary: "Lets an effect run again for a business key, for an operator",
    takes: "ClaimRelease",
    gives: { 200: "Freed" },
    async handle({ engine, given, fields }) {
      await engine.claims.free({
        ...given,
        ...pick<ClaimRelease>(await fields(), "effect", "key", "reason"),
      });
      return { freed: true };
    },
  }),
];
