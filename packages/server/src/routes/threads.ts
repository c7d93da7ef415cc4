import type { ForkOptions, SendOptions, Termination } from "@waystate/core";
import { pick, releaseOf } from "../body/fields.js";
import { type Route, route } from "./route.js";

const THREAD = "/:workflow/threads/:threadId";

export const THREAD_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/:workflow/threads",
    query: ["user", "status", "cursor", "limit"],
    handle: ({ engine, given }) => engine.threads.list(given),
  }),
  route({
    method: "GET",
    path: THREAD,
    query: ["user", "revision", "before"],
    handle: ({ engine, given }) => engine.threads.get(given),
  }),
  route({
    method: "DELETE",
    path: THREAD,
    query: ["user"],
    status: 204,
    handle: ({ engine, given }) => engine.threads.delete(given),
  }),
  route({
    method: "GET",
    path: `${THREAD}/history`,
    query: ["user", "cursor", "limit"],
    handle: ({ engine, given }) => engine.threads.history(given),
  }),
  route({
    method: "GET",
    path: `${THREAD}/audit`,
    query: ["user", "cursor", "limit"],
    handle: ({ engine, given }) => engine.threads.audit(given),
  }),
  route({
    method: "GET",
    path: `${THREAD}/allowed`,
    query: ["user"],
    handle: ({ engine, given }) => engine.threads.allowed(given),
  }),
  route({
    method: "POST",
    path: `${THREAD}/events`,
    query: ["user"],
    async handle({ engine, request, given, fields }) {
      const body = await fields();
      // A body with a type is the event itself.
      const sending = typeof body.type === "string" ? { event: body } : body;
      const { event, key = request.header("Idempotency-Key") } = pick<SendOptions>(sending, "event", "key");
      return engine.send({ ...given, event, key, declaredOnly: true });
    },
  }),
  route({
    method: "POST",
    path: `${THREAD}/fork`,
    query: ["user"],
    status: 201,
    async handle({ engine, given, fields }) {
      const where = pick<ForkOptions>(await fields(), "revision", "newThreadId", "repeatEffects");
      return engine.threads.fork({ ...given, ...where });
    },
  }),
  route({
    method: "POST",
    path: `${THREAD}/retry`,
    query: ["user"],
    async handle({ engine, given, fields }) {
      await engine.threads.retry({ ...given, ...releaseOf(await fields()) });
      return { retried: true };
    },
  }),
  route({
    method: "POST",
    path: `${THREAD}/terminate`,
    query: ["user"],
    async handle({ engine, given, fields }) {
      await engine.threads.terminate({ ...given, ...pick<Termination>(await fields(), "reason") });
      return { terminated: true };
    },
  }),
  route({
    method: "POST",
    path: `${THREAD}/runs/:runId/cancel`,
    query: ["user"],
    async handle({ engine, given, fields }) {
      // It has no fields, but reading them refuses a POST that another site's page has made.
      await fields();
      return { cancelled: await engine.cancel(given) };
    },
  }),
];
