import type { ForkOptions, SendOptions, Termination } from "@waystate/core";
import { pick, releaseOf, startOf } from "../body/fields.js";
import { type Route, route } from "./route.js";

const THREAD = "/:workflow/threads/:threadId";

export const THREAD_ROUTES: Route[] = [
  route({
    method: "POST",
    path: "/:workflow/threads",
    id: "startThread",
    summary: "Starts a thread with no client. The same threadId again starts nothing, and gives a 200",
    takes: "Start",
    gives: { 200: "Started", 201: "Started" },
    async handle({ engine, given, fields, setStatus }) {
      const started = await engine.start({ ...given, ...startOf(await fields()), declaredOnly: true });
      if (!started.duplicate) setStatus(201);
      return started;
    },
  }),
  route({
    method: "GET",
    path: "/:workflow/counts",
    query: ["user"],
    id: "countThreads",
    summary: "Counts the threads with each status, and in each state",
    gives: { 200: "Counts" },
    handle: ({ engine, given }) => engine.threads.count(given),
  }),
  route({
    method: "GET",
    path: "/:workflow/threads",
    query: ["user", "status", "state", "where", "cursor", "limit"],
    id: "listThreads",
    summary: "Lists threads, newest first",
    gives: { 200: "ThreadPage" },
    handle: ({ engine, given }) => engine.threads.list(given),
  }),
  route({
    method: "GET",
    path: THREAD,
    query: ["user", "revision", "before"],
    id: "getThread",
    summary: "Reads a thread",
    gives: { 200: "Thread" },
    handle: ({ engine, given }) => engine.threads.get(given),
  }),
  route({
    method: "DELETE",
    path: THREAD,
    query: ["user"],
    id: "deleteThread",
    summary: "Deletes a thread",
    gives: { 204: null },
    handle: ({ engine, given }) => engine.threads.delete(given),
  }),
  route({
    method: "GET",
    path: `${THREAD}/history`,
    query: ["user", "cursor", "limit"],
    id: "getHistory",
    summary: "Lists a thread's commits, oldest first",
    gives: { 200: "HistoryPage" },
    handle: ({ engine, given }) => engine.threads.history(given),
  }),
  route({
    method: "GET",
    path: `${THREAD}/audit`,
    query: ["user", "cursor", "limit"],
    id: "getAudit",
    summary: "Lists who did what to a thread, oldest first",
    gives: { 200: "AuditPage" },
    handle: ({ engine, given }) => engine.threads.audit(given),
  }),
  route({
    method: "GET",
    path: `${THREAD}/allowed`,
    query: ["user"],
    id: "getAllowed",
    summary: "Lists what the caller may do to a thread now",
    gives: { 200: "Allowed" },
    handle: ({ engine, given }) => engine.threads.allowed(given),
  }),
  route({
    method: "POST",
    path: `${THREAD}/events`,
    query: ["user"],
    id: "sendEvent",
    summary: "Sends a thread an event that its workflow declares",
    headers: { "Idempotency-Key": "Stands in for the body's key." },
    takes: "Sending",
    gives: { 200: "Sent" },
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
    id: "forkThread",
    summary: "Copies a thread, as it was at a revision",
    takes: "Fork",
    gives: { 201: "Forked" },
    async handle({ engine, given, fields }) {
      const where = pick<ForkOptions>(await fields(), "revision", "newThreadId", "repeatEffects");
      return engine.threads.fork({ ...given, ...where });
    },
  }),
  route({
    method: "POST",
    path: `${THREAD}/retry`,
    query: ["user"],
    id: "retryThread",
    summary: "Continues a failed, parked or held thread",
    takes: "Release",
    gives: { 200: "Retried" },
    async handle({ engine, given, fields }) {
      await engine.threads.retry({ ...given, ...releaseOf(await fields()) });
      return { retried: true };
    },
  }),
  route({
    method: "POST",
    path: `${THREAD}/terminate`,
    query: ["user"],
    id: "terminateThread",
    summary: "Ends a thread where it stands, for an operator",
    takes: "Termination",
    gives: { 200: "Terminated" },
    async handle({ engine, given, fields }) {
      await engine.threads.terminate({ ...given, ...pick<Termination>(await fields(), "reason") });
      return { terminated: true };
    },
  }),
  route({
    method: "POST",
    path: `${THREAD}/runs/:runId/cancel`,
    query: ["user"],
    id: "cancelRun",
    summary: "Stops a run",
    gives: { 200: "Cancelled" },
    async handle({ engine, given, fields }) {
      // It has no fields, but reading them refuses a POST that another site's page has made.
      await fields();
      return { cancelled: await engine.cancel(given) };
    },
  }),
];
