import { capabilitiesOf, type Engine, type RunOptions } from "@waystate/core";
import { type ErrorRequestHandler, type Request, Router } from "express";
import { requireIdentity } from "./authenticate.js";
import { openEventStream } from "./event-stream.js";
import { badUrl, httpError, notPost } from "./http-error.js";
import { jsonBodyReader } from "./json-body.js";
import { responseSink } from "./response-sink.js";
import { KEEP_ALIVE_MS, MAX_BODY_BYTES, type ServeOptions } from "./serve-options.js";

/** The options of {@link aguiRouter}. */
export type RouterOptions = ServeOptions<Request>;

/** An Express 5 router that serves each of the engine's workflows as an AG-UI agent at `POST /:workflow`. */
export function aguiRouter(engine: Engine, options: RouterOptions): Router {
  const identify = requireIdentity(options?.authenticate);
  const { keepAliveMs = KEEP_ALIVE_MS, maxBodyBytes = MAX_BODY_BYTES } = options;
  const readBody = jsonBodyReader(maxBodyBytes);
  const router = Router();

  router.get("/", async (request, response) => {
    await identify(request);
    response.json({ workflows: engine.workflows.map(({ name, description }) => ({ name, description })) });
  });

  router.post("/:workflow", async (request, response) => {
    const identity = await identify(request);
    const workflow = engine.workflow(request.params.workflow);
    const input = (await readBody(request, response)) as RunOptions["input"];
    const events = engine.run({ workflow, input, identity });
    const leave = (): void => void events.return?.();
    if (response.destroyed) leave();
    else response.on("close", leave);

    const stream = await openEventStream(events, request.get("Accept"), keepAliveMs);
    response.writeHead(200, stream.headers);
    await stream.pipeTo(responseSink(response));
    response.end();
  });

  router.get("/:workflow/capabilities", async (request, response) => {
    await identify(request);
    response.json(capabilitiesOf(engine.workflow(request.params.workflow)));
  });

  router.post("/:workflow/threads/:threadId/runs/:runId/cancel", async (request, response) => {
    response.json({
      cancelled: await engine.cancel({ ...request.params, identity: await identify(request) }),
    });
  });

  router.get("/:workflow", async (request, response) => {
    await identify(request);
    engine.workflow(request.params.workflow);
    response.set("Allow", "POST");
    throw notPost();
  });

  const onError: ErrorRequestHandler = (error, _request, response, _next) => {
    const cause = error instanceof URIError ? badUrl() : error;
    const { status, body } = httpError(cause, engine.logger);
    if (response.headersSent) response.destroy();
    else response.status(status).json(body);
  };
  return router.use(onError);
}
