import {
  capabilitiesOf,
  chartOf,
  type Engine,
  type Identity,
  type RunOptions,
  type Workflow,
} from "@waystate/core";
import { checkOptions, invalidOption, is, type Rules } from "@waystate/core/extend";
import cors, { type CorsOptions } from "cors";
import { type ErrorRequestHandler, type Request, Router } from "express";
import { requireIdentity } from "./authenticate.js";
import { claimRoutes } from "./claim-routes.js";
import { openEventStream } from "./event-stream.js";
import { badUrl, httpError, notPost } from "./http-error.js";
import { jsonBodyReader } from "./json-body.js";
import { fieldsReader } from "./request-fields.js";
import { responseSink } from "./response-sink.js";
import { SERVE_OPTIONS, type ServeOptions, settingsOf } from "./serve-options.js";
import { inboxRoutes, threadRoutes } from "./thread-routes.js";

/** The options of {@link aguiRouter}. */
export interface RouterOptions extends ServeOptions<Request> {
  /** The options of the `cors` package, such as `{ origin: "https://app.example.com" }`. Default: no CORS headers. */
  cors?: CorsOptions;
}

const OPTIONS: Rules<RouterOptions> = {
  ...SERVE_OPTIONS,
  // That package lets every origin in when `origin` is misspelt.
  cors: is.options<CorsOptions>({
    origin: is.checkedLater,
    methods: is.either(is.string, is.strings),
    allowedHeaders: is.either(is.string, is.strings),
    exposedHeaders: is.either(is.string, is.strings),
    credentials: is.boolean,
    maxAge: is.nonNegative,
    preflightContinue: is.boolean,
    optionsSuccessStatus: is.count(200),
  }),
};

/** An Express 5 router that serves each of the engine's workflows as an AG-UI agent at `POST /:workflow`. */
export function aguiRouter(engine: Engine, options: RouterOptions): Router {
  const identityOf = requireIdentity(options);
  checkOptions("aguiRouter()", options, OPTIONS, invalidOption);
  function identify(request: Request): Promise<Identity> {
    // One URL gives each user their own thread, so no cache may keep the reply.
    request.res?.set("Cache-Control", "no-store");
    return identityOf(request);
  }
  async function workflowOf(request: Request<{ workflow: string }>): Promise<Workflow> {
    return engine.directory.get({ identity: await identify(request), workflow: request.params.workflow });
  }
  const { keepAliveMs, maxBodyBytes, cancelOnDisconnect } = settingsOf(options);
  const readBody = jsonBodyReader(maxBodyBytes);
  const readFields = fieldsReader(readBody);
  const router = Router();
  if (options.cors) router.use(cors(options.cors));

  // A load balancer has no credentials, and learns nothing here but whether to send traffic.
  router.get("/-/health", async (_request, response) => {
    await engine.checkHealth();
    response.json({ status: "ok" });
  });

  router.get("/", async (request, response) => {
    const identity = await identify(request);
    const workflows = await engine.directory.list({ identity });
    response.json({
      workflows: workflows.map(({ name, description }) => ({ name, description })),
      caller: { user: identity.user, tenant: identity.tenant },
    });
  });

  router.post("/:workflow", async (request, response) => {
    const identity = await identify(request);
    const workflow = engine.workflow(request.params.workflow);
    const input = (await readBody(request, response)) as RunOptions["input"];
    const events = engine.run({ workflow, input, identity, cancelOnDisconnect });
    const leave = (): void => void events.return?.();
    if (response.destroyed) leave();
    else response.on("close", leave);

    const stream = await openEventStream(events, request.get("Accept"), keepAliveMs);
    response.writeHead(200, stream.headers);
    const sink = responseSink(response);
    await stream.pipeTo(sink);
    sink.end();
  });

  router.get("/:workflow/capabilities", async (request, response) => {
    response.json(capabilitiesOf(await workflowOf(request)));
  });

  router.get("/:workflow/machine", async (request, response) => {
    response.json(chartOf(await workflowOf(request)));
  });

  router.use(
    inboxRoutes(engine, identify, readFields),
    claimRoutes(engine, identify, readFields),
    threadRoutes(engine, identify, readFields),
  );

  router.get("/:workflow", async (request) => {
    await workflowOf(request);
    throw notPost();
  });

  const onError: ErrorRequestHandler = (error, _request, response, _next) => {
    const cause = error instanceof URIError ? badUrl() : error;
    const { status, headers, body } = httpError(cause, engine.logger);
    if (response.headersSent) response.destroy();
    else response.status(status).set(headers).json(body);
  };
  return router.use(onError);
}
