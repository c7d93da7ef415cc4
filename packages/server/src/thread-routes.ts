import type {
  Engine,
  ForkOptions,
  Identity,
  InboxAnswer,
  SendOptions,
  ThreadRef,
  ThreadStatus,
  Termination,
} from "@waystate/core";
import { type Request, Router } from "express";
import { pageOf, pick, queryNumber, queryText, type ReadFields, releaseOf } from "./request-fields.js";

type Identify = (request: Request) => Promise<Identity>;

/** The routes under `/:workflow/threads`. Each body's fields are picked by name, so none can stand in for the caller. */
export function threadRoutes(engine: Engine, identify: Identify, readFields: ReadFields): Router {
  const { threads } = engine;
  const router = Router();
  const THREAD = "/:workflow/threads/:threadId";

  async function threadOf(request: Request<{ workflow: string; threadId: string }>): Promise<ThreadRef> {
    const { workflow, threadId } = request.params;
    return { identity: await identify(request), user: queryText(request, "user"), workflow, threadId };
  }

  router.get("/:workflow/threads", async (request, response) => {
    const scope = {
      identity: await identify(request),
      user: queryText(request, "user"),
      workflow: request.params.workflow,
    };
    const status = queryText(request, "status") as ThreadStatus | undefined;
    response.json(await threads.list({ ...scope, ...pageOf(request), status }));
  });

  router.get(THREAD, async (request, response) => {
    response.json(
      await threads.get({
        ...(await threadOf(request)),
        revision: queryNumber(request, "revision"),
        before: queryNumber(request, "before"),
      }),
    );
  });

  router.delete(THREAD, async (request, response) => {
    await threads.delete(await threadOf(request));
    response.status(204).end();
  });

  router.get(`${THREAD}/history`, async (request, response) => {
    response.json(await threads.history({ ...(await threadOf(request)), ...pageOf(request) }));
  });

  router.get(`${THREAD}/audit`, async (request, response) => {
    response.json(await threads.audit({ ...(await threadOf(request)), ...pageOf(request) }));
  });

  router.get(`${THREAD}/allowed`, async (request, response) => {
    response.json(await threads.allowed(await threadOf(request)));
  });

  router.post(`${THREAD}/events`, async (request, response) => {
    const thread = await threadOf(request);
    const body = await readFields(request, response);
    // A body with a type is the event itself.
    const { event, key } = pick<SendOptions>(
      typeof body.type === "string" ? { event: body } : body,
      "event",
      "key",
    );
    response.json(
      await engine.send({ ...thread, event, key: key ?? request.get("Idempotency-Key"), declaredOnly: true }),
    );
  });

  router.post(`${THREAD}/fork`, async (request, response) => {
    const thread = await threadOf(request);
    const where = pick<ForkOptions>(
      await readFields(request, response),
      "revision",
      "newThreadId",
      "repeatEffects",
    );
    response.status(201).json(await threads.fork({ ...thread, ...where }));
  });

  router.post(`${THREAD}/retry`, async (request, response) => {
    const thread = await threadOf(request);
    await threads.retry({ ...thread, ...releaseOf(await readFields(request, response)) });
    response.json({ retried: true });
  });

  router.post(`${THREAD}/terminate`, async (request, response) => {
    const thread = await threadOf(request);
    await threads.terminate({
      ...thread,
      ...pick<Termination>(await readFields(request, response), "reason"),
    });
    response.json({ terminated: true });
  });

  router.post(`${THREAD}/runs/:runId/cancel`, async (request, response) => {
    response.json({
      cancelled: await engine.cancel({ ...(await threadOf(request)), runId: request.params.runId }),
    });
  });

  return router;
}

/** The routes under `/-/inbox`. */
export function inboxRoutes({ inbox }: Engine, identify: Identify, readFields: ReadFields): Router {
  return Router()
    .get("/-/inbox", async (request, response) => {
      response.json(await inbox.list({ identity: await identify(request), ...pageOf(request) }));
    })
    .get("/-/inbox/:interruptId", async (request, response) => {
      const identity = await identify(request);
      const [workflow = "", threadId = "", requester = ""] = ["workflow", "threadId", "requester"].map(
        (name) => queryText(request, name),
      );
      response.json(
        await inbox.get({ identity, interruptId: request.params.interruptId, workflow, threadId, requester }),
      );
    })
    .post("/-/inbox/:interruptId", async (request, response) => {
      const identity = await identify(request);
      const { status, payload } = pick<InboxAnswer>(await readFields(request, response), "status", "payload");
      response.json(
        await inbox.answer({ identity, interruptId: request.params.interruptId, status, payload }),
      );
    });
}
