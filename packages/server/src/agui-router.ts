import type { Engine, Identity } from "@waystate/core";
import { checkOptions, invalidOption, is, type Rules } from "@waystate/core/extend";
import cors, { type CorsOptions } from "cors";
import type { ErrorRequestHandler, Request, Response, Router } from "express";
// This is Express's own `Router`, without the rest of Express, which a server with `aguiHandler` has no use for.
import createRouter from "router";
import { requireIdentity } from "./authenticate.js";
import { doorTo, refusal, type Reply, shouldHangUp } from "./door.js";
import { STALL_MS } from "./event-stream.js";
import { badUrl } from "./http-error.js";
import type { Incoming, IncomingBody } from "./incoming.js";
import { responseSink } from "./response-sink.js";
import { ROUTES } from "./routes/index.js";
import { SERVE_OPTIONS, type ServeOptions, settingsOf } from "./serve-options.js";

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

const METHODS = { GET: "get", POST: "post", DELETE: "delete" } as const;

/** An Express 5 router with every route. Each of the engine's workflows is an AG-UI agent at `POST /:workflow`. */
export function aguiRouter(engine: Engine, options: RouterOptions): Router {
  const identify = requireIdentity(options);
  checkOptions("aguiRouter()", options, OPTIONS, invalidOption);
  const door = doorTo(engine, settingsOf(options));
  const router = createRouter();
  if (options.cors) router.use(cors(exposingRetryAfter(options.cors)));

  for (const route of ROUTES)
    router[METHODS[route.method]](route.path, async (request, response) =>
      send(await door(route, incoming(request, response, identify)), response),
    );

  const onError: ErrorRequestHandler = (error, _request, response, _next) => {
    const reply = refusal(error instanceof URIError ? badUrl() : error, engine);
    if (response.headersSent) response.destroy();
    else send(reply, response);
  };
  return router.use(onError);
}

function incoming(
  request: Request,
  response: Response,
  identify: (request: Request) => Promise<Identity>,
): Incoming {
  return {
    method: request.method,
    mount: request.baseUrl,
    params: request.params as Record<string, string>,
    query: new URLSearchParams(/\?[^#]*/.exec(request.url)?.[0]),
    header: (name) => request.get(name),
    identify: () => identify(request),
    body: () => bodyOf(request),
    onLeave: (listener) => (response.destroyed ? listener() : void response.on("close", listener)),
  };
}

function bodyOf(request: Request): IncomingBody {
  const remedy = "Mount the router before it, or have it leave the bytes in request.body.";
  const isSent = request.get("Content-Length") ?? request.get("Transfer-Encoding");
  if (!isSent) return { taken: request.body ?? {}, remedy };
  // A listener that is still at work has taken the first chunks with it.
  if (request.readableEnded || (request.readableDidRead && request.readableFlowing))
    return { taken: request.body, remedy };
  // A client may read no reply until it has sent all.
  return { stream: request, discard: () => void request.resume() };
}

/** A browser hides `Retry-After` from another origin's page, whose client would then come back too soon. */
function exposingRetryAfter(options: CorsOptions): CorsOptions {
  return { ...options, exposedHeaders: [options.exposedHeaders || [], "Retry-After"].flat() };
}

function send(reply: Reply, response: Response): void {
  const { status, headers, json, pipeTo, end } = reply;
  // Not before now, since a request whose client has left may still have been waiting for its thread, with its body.
  if (response.closed) end();
  else response.on("close", end);

  if (shouldHangUp(reply, response.req.method)) response.shouldKeepAlive = false;
  if (json) {
    response.status(status).set(headers).json(json);
    // Node counts a write that is making progress as activity.
    if (response.writableLength > 0) response.setTimeout(STALL_MS, () => response.destroy());
    return;
  }
  const sink = responseSink(response.writeHead(status, headers));
  if (pipeTo) pipeTo(sink).then(sink.end, () => response.destroy());
  else sink.end();
}
