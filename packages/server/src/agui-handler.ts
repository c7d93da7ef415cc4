import { Readable } from "node:stream";
import { type Engine, WaystateError, type Workflow } from "@waystate/core";
import { checkOptions, invalidOption, is, type Rules } from "@waystate/core/extend";
import { requireIdentity } from "./authenticate.js";
import { doorTo, refusal, type Reply, shouldHangUp } from "./door.js";
import { fetchResponse } from "./fetch-response.js";
import type { IncomingBody } from "./incoming.js";
import { type Match, routesAt, segmentsOf } from "./match-route.js";
import { NOT_RUN, RUN } from "./routes/workflows.js";
import { SERVE_OPTIONS, type ServeOptions, settingsOf } from "./serve-options.js";

/** The options of {@link aguiHandler}. */
export interface HandlerOptions extends ServeOptions<Request> {
  /**
   * The path under which every route is served, such as `"/api/agents"`. Without it, the handler is one AG-UI
   * endpoint, at whatever URL it is given.
   */
  basePath?: string;
  /** For a handler with no `basePath`. Default: the workflow that the last segment of the URL's path names. */
  workflow?: string | Workflow;
}

const OPTIONS: Rules<HandlerOptions> = {
  ...SERVE_OPTIONS,
  basePath: is.rule(
    'a plain path, such as "/api/agents"',
    (value) => typeof value === "string" && !/[*?#[]|(^|\/):|\/\/|%(?![\da-f]{2})/i.test(value),
  ),
  workflow: is.either(is.string, is.object),
};

/** Every route as a Fetch handler, for Hono, Next.js and the like. */
export function aguiHandler(
  engine: Engine,
  options: HandlerOptions,
): (request: Request) => Promise<Response> {
  const identify = requireIdentity(options);
  checkOptions("aguiHandler()", options, OPTIONS, invalidOption);
  const { basePath, workflow } = options;
  if (basePath !== undefined && workflow !== undefined)
    throw invalidOption(
      "aguiHandler() takes basePath, to serve every route, or workflow, to be one AG-UI endpoint. Leave one out.",
    );
  const door = doorTo(engine, settingsOf(options));
  const base = basePath === undefined ? undefined : segmentsOf(basePath);
  const mount = base?.map((segment) => `/${encodeURIComponent(segment)}`).join("") ?? "";

  function candidates(path: string): Match[] {
    if (base) return routesAt(segmentsOf(path), base);
    const named = workflow ?? segmentsOf(path.split("/").findLast(Boolean) ?? "")[0] ?? "";
    const params = { workflow: typeof named === "string" ? named : named.name };
    return [RUN, NOT_RUN].map((route) => ({ route, params }));
  }

  async function answer(request: Request, onLeave: (listener: () => void) => void): Promise<Reply> {
    const { method } = request;
    const url = new URL(request.url);
    const matches = candidates(url.pathname);
    const match = matches.find(({ route }) => route.method === (method === "HEAD" ? "GET" : method));
    if (!match) return method === "OPTIONS" ? methodsOf(matches) : wrongMethod(matches, engine);
    return door(match.route, {
      method,
      mount,
      params: match.params,
      query: url.searchParams,
      header: (name) => request.headers.get(name) ?? undefined,
      identify: () => identify(request),
      body: () => bodyOf(request),
      onLeave,
    });
  }

  return async (request) => {
    const listeners: (() => void)[] = [];
    const leave = (): void => listeners.splice(0).forEach((listener) => listener());
    function onLeave(listener: () => void): void {
      listeners.push(listener);
      if (request.signal.aborted) leave();
      else request.signal.addEventListener("abort", leave);
    }
    const reply = await answer(request, onLeave).catch((error: unknown) => refusal(error, engine));
    // HTTP/2 has no such header, and must not be sent one.
    if (shouldHangUp(reply, request.method) && request.headers.has("Connection"))
      reply.headers = { ...reply.headers, Connection: "close" };
    return fetchResponse(reply, request.method, leave);
  };
}

function bodyOf(request: Request): IncomingBody {
  if (request.bodyUsed || request.body?.locked)
    return { taken: undefined, remedy: "Have it read request.clone() instead." };
  return { stream: request.body ? Readable.fromWeb(request.body) : Readable.from([]) };
}

/** As an Express router answers `OPTIONS`. */
function methodsOf(matches: Match[]): Reply {
  const methods = matches.flatMap(({ route: { method } }) => (method === "GET" ? [method, "HEAD"] : method));
  return { status: 200, headers: { Allow: [...new Set(methods)].sort().join(", ") }, end() {} };
}

function wrongMethod(matches: Match[], engine: Engine): Reply {
  const methods = matches.filter(({ route }) => route !== NOT_RUN).map(({ route }) => route.method);
  const allowed = [...new Set(methods)].join(", ");
  const reply = refusal(new WaystateError("METHOD_NOT_ALLOWED", `This URL takes only ${allowed}.`), engine);
  return { ...reply, headers: { ...reply.headers, Allow: allowed } };
}
