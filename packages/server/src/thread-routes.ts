import type { Engine, ForkOptions, SendOptions, Termination, ThreadRef, ThreadStatus } from "@waystate/core";
import { type RequestHandler, Router } from "express";
import type { Door, Visit } from "./door.js";
import { pageOf, pick, queryNumber, queryText, releaseOf } from "./request-fields.js";

type Params = { workflow: string; threadId: string; runId: string };

const THREAD = "/:workflow/threads/:threadId";

/** The routes under `/:workflow/threads`. Each body's fields are picked by name, so none can stand in for the caller. */
export function threadRoutes(engine: Engine, door: Door): Router {
  const { threads } = engine;
  const on = (
    handle: (thread: ThreadRef, visit: Visit<Params>) => Promise<object | void>,
  ): RequestHandler<Params> =>
    door<Params>((visit) => {
      const { identity, request } = visit;
      const { workflow, threadId } = request.params;
      return handle({ identity, user: queryText(request, "user"), workflow, threadId }, visit);
    });

  return Router()
    .get(
      "/:workflow/threads",
      on(({ identity, user, workflow }, { request }) => {
        const status = queryText(request, "status") as ThreadStatus | undefined;
        return threads.list({ identity, user, workflow, ...pageOf(request), status });
      }),
    )
    .get(
      THREAD,
      on((thread, { request }) =>
        threads.get({
          ...thread,
          revision: queryNumber(request, "revision"),
          before: queryNumber(request, "before"),
        }),
      ),
    )
    .delete(
      THREAD,
      on(async (thread, { response }) => {
        await threads.delete(thread);
        response.status(204).end();
      }),
    )
    .get(
      `${THREAD}/history`,
      on((thread, { request }) => threads.history({ ...thread, ...pageOf(request) })),
    )
    .get(
      `${THREAD}/audit`,
      on((thread, { request }) => threads.audit({ ...thread, ...pageOf(request) })),
    )
    .get(
      `${THREAD}/allowed`,
      on((thread) => threads.allowed(thread)),
    )
    .post(
      `${THREAD}/events`,
      on(async (thread, { request, fields }) => {
        const body = await fields();
        // A body with a type is the event itself.
        const { event, key } = pick<SendOptions>(
          typeof body.type === "string" ? { event: body } : body,
          "event",
          "key",
        );
        return engine.send({
          ...thread,
          event,
          key: key ?? request.get("Idempotency-Key"),
          declaredOnly: true,
        });
      }),
    )
    .post(
      `${THREAD}/fork`,
      on(async (thread, { response, fields }) => {
        const where = pick<ForkOptions>(await fields(), "revision", "newThreadId", "repeatEffects");
        response.status(201);
        return threads.fork({ ...thread, ...where });
      }),
    )
    .post(
      `${THREAD}/retry`,
      on(async (thread, { fields }) => {
        await threads.retry({ ...thread, ...releaseOf(await fields()) });
        return { retried: true };
      }),
    )
    .post(
      `${THREAD}/terminate`,
      on(async (thread, { fields }) => {
        await threads.terminate({ ...thread, ...pick<Termination>(await fields(), "reason") });
        return { terminated: true };
      }),
    )
    .post(
      `${THREAD}/runs/:runId/cancel`,
      on(async (thread, { request }) => ({
        cancelled: await engine.cancel({ ...thread, runId: request.params.runId }),
      })),
    );
}
