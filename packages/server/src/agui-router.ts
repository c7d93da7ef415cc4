import { capabilitiesOf, chartOf, type Engine, type RunOptions, type Workflow } from "@waystate/core";
import { checkOptions, invalidOption, is, type Rules } from "@waystate/core/extend";
import cors, { type CorsOptions } from "cors";
import { type ErrorRequestHandler, type Request, type RequestHandler, Router } from "express";
import { requireIdentity } from "./authenticate.js";
import { claimRoutes } from "./claim-routes.js";
import { doorTo } from "./door.js";
import { openEventStream } from "./event-stream.js";
import { badUrl, httpError, notPost } from "./http-error.js";
import { inboxRoutes } from "./inbox-routes.js";
import { responseSink } from "./response-sink.js";
import { SERVE_OPTIONS, type ServeOptions, settingsOf } from "./serve-options.js";
import { threadRoutes } from "./thread-routes.js";

/** The options of {@link aguiRouter}. */
export interface RouterOptions extends ServeOptions<Request> {
  /** The options of the `cors` package, such as `{ origin: "https://app.example.com" }`. Default: no CORS headers. */
  cors?: CorsOptions;
}

type Named = { workflow: string };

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
  const { keepAliveMs, maxBodyBytes, cancelOnDisconnect } = settingsOf(options);
  const door = doorTo(engine, identityOf, maxBodyBytes);
  const about = (describe: (workflow: Workflow) => object): RequestHandler<Named> =>
    door<Named>(async ({ identity, request }) =>
      describe(await engine.directory.get({ identity, workflow: request.params.workflow })),
    );
  const router = Router();
  if (options.cors) router.use(cors(options.cors));

  // A load balancer has no credentials, and learns nothing here but whether to send traffic.
  router.get("/-/health", async (_request, response) => {
    await engine.checkHealth();
    response.json({ status: "ok" });
  });

  router.get(
    "/",
    door(async ({ identity }) => {
      const workflows = await engine.directory.list({ identity });
      return {
        workflows: workflows.map(({ name, description }) => ({ name, description })),
        caller: { user: identity.user, tenant: identity.tenant },
      };
    }),
  );

  router.post(
    "/:workflow",
    door<Named>(async ({ identity, request, response, body }) => {
      const workflow = engine.workflow(request.params.workflow);
      const input = (await body()) as RunOptions["input"];
      const events = engine.run({ workflow, input, identity, cancelOnDisconnect });
      const leave = (): void => void events.return?.();
      if (response.destroyed) leave();
      else response.on("close", leave);

      const stream = await openEventStream(events, request.get("Accept"), keepAliveMs);
      response.writeHead(200, stream.headers);
      const sink = responseSink(response);
      await stream.pipeTo(sink);
      sink.end();
    }),
  );

  router.get("/:workflow/capabilities", about(capabilitiesOf));
  router.get("/:workflow/machine", about(chartOf));
  router.use(inboxRoutes(engine, door), claimRoutes(engine, door), threadRoutes(engine, door));
  router.get(
    "/:workflow",
    about(() => {
      throw notPost();
    }),
  );

  const onError: ErrorRequestHandler = (error, _request, response, _next) => {
    const cause = error instanceof URIError ? badUrl() : error;
    const { status, headers, body } = httpError(cause, engine.logger);
    if (response.headersSent) response.destroy();
    else response.status(status).set(headers).json(body);
  };
  return router.use(onError);
}
