import { type Event, EventType, type RunAgentInput } from "@ag-ui/core";
import { checkOptions, is, type Rules } from "@waystate/core/options";
import { map, type Observable } from "rxjs";
import { ClientError } from "./client-error.js";
import { Endpoint } from "./endpoint.js";
import { machineOf } from "./json.js";
import { invalidOption } from "./options.js";

/** What is used of an `HttpAgent`. Any 1.x version fits, so CopilotKit's own copy does. */
interface HttpAgentLike {
  url: string;
  headers: Record<string, string>;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  clone(): HttpAgentLike;
  run(input: RunAgentInput): unknown;
}

interface RunRequest {
  agent: { agentId?: string; headers?: Record<string, string>; abortRun(): void };
  input: { threadId: string; runId: string };
}

interface ConnectRequest {
  threadId: string;
  agentId?: string;
  ownerId?: string;
  headers?: Record<string, string>;
}

interface StopRequest {
  threadId: string;
  /** Absent if the page did not start the run, as after a reload. */
  runId?: string;
  ownerId?: string;
}

/** The options of {@link copilotKitRunner}. */
export interface CopilotKitRunnerOptions {
  /**
   * The credentials for a Stop that reaches a process which did not start the run. CopilotKit gives a runner no headers with
   * a Stop, only the id that `identifyUser` returned. Default: only the agent's own headers.
   */
  stopHeaders?: (user: {
    ownerId: string | undefined;
  }) => Record<string, string> | Promise<Record<string, string>>;
}

const OPTIONS: Rules<CopilotKitRunnerOptions> = { stopHeaders: is.function };

/** What is used of CopilotKit's `AgentRunner`. */
interface RunnerLike {
  run(request: RunRequest): unknown;
  connect(request: ConnectRequest): unknown;
  stop(request: StopRequest): Promise<boolean | undefined>;
  isThreadAccessible?(threadId: string, scope: { ownerId?: string }): boolean | Promise<boolean>;
}

/**
 * Makes a CopilotKit runner ask Waystate what it would otherwise settle alone. A page that loads gets its
 * thread from Waystate, not from the runner's memory. Stop cancels the run, from any process, where it only hung up.
 * Waystate alone says whether an answer is too late.
 *
 * @param runner Such as `new InMemoryAgentRunner()`. It is changed in place, and returned.
 * @param agents Those of the runtime's agents that Waystate serves, by the same ids. Others are left alone.
 */
export function copilotKitRunner<Runner extends RunnerLike>(
  runner: Runner,
  agents: Record<string, HttpAgentLike>,
  options: CopilotKitRunnerOptions = {},
): Runner {
  checkOptions("copilotKitRunner()", options, OPTIONS, invalidOption);
  const served = new Map<string | undefined, HttpAgentLike>(Object.entries(agents));
  const [run, connect] = [runner.run.bind(runner), runner.connect.bind(runner)];
  const stop = runner.stop.bind(runner);
  // The runtime leaves this check to the runner.
  const isOthers = async ({ threadId, ownerId }: StopRequest): Promise<boolean> =>
    (await runner.isThreadAccessible?.(threadId, { ownerId })) === false;

  return Object.assign(runner, {
    run(request: RunRequest) {
      const waystate = served.get(request.agent.agentId);
      if (!waystate) return run(request);
      cancelOnStop(request, waystate);
      return withoutExpiry(run(request));
    },

    connect(request: ConnectRequest) {
      const agent = served.get(request.agentId)?.clone();
      if (!agent) return connect(request);
      const { threadId, headers = agent.headers } = request;
      const endpoint = new Endpoint({ url: agent.url, fetch: agent.fetch });
      agent.headers = headers;
      agent.fetch = async (url, init) => {
        if (await isOthers(request))
          throw new ClientError("FORBIDDEN", "This thread belongs to another user.");
        return endpoint.request(url, init);
      };
      // A request that brings nothing new executes nothing, and follows the live run if there is one.
      const nothing = { messages: [], tools: [], context: [], state: {}, forwardedProps: {} };
      return withoutExpiry(
        agent.run({ threadId, runId: crypto.randomUUID(), protocolVersion: "1.0", ...nothing }),
      );
    },

    async stop(request: StopRequest) {
      if (await stop(request)) return true;
      if (await isOthers(request)) return false;
      const credentials = await options.stopHeaders?.({ ownerId: request.ownerId });
      // A Stop does not say which agent it is for.
      const asked = await Promise.allSettled(
        [...served.values()].map(({ url, fetch, headers }) =>
          cancel(new Endpoint({ url, fetch, headers: { ...credentials, ...headers } }), request),
        ),
      );
      if (asked.some((each) => each.status === "fulfilled" && each.value)) return true;
      for (const each of asked) if (each.status === "rejected") throw each.reason;
      return false;
    },
  });
}

/** The runtime makes an agent for each request, with that request's credentials. */
function cancelOnStop({ agent, input }: RunRequest, { url, fetch }: HttpAgentLike): void {
  const hangUp = agent.abortRun.bind(agent);
  const endpoint = new Endpoint({ url, fetch, headers: agent.headers });
  // A cancelled run closes its own stream, which brings the page the state in which it was parked.
  agent.abortRun = () => void cancel(endpoint, input).then((cancelled) => cancelled || hangUp(), hangUp);
}

/** Cancels a run, or with no `runId` the thread's latest. Resolves with whether it was live. */
async function cancel(endpoint: Endpoint, { threadId, runId }: StopRequest): Promise<boolean> {
  try {
    const id =
      runId ?? machineOf((await endpoint.json(["threads", threadId], {}, { before: 0 })).state).runId;
    const { cancelled } = await endpoint.json(["threads", threadId, "runs", String(id), "cancel"], {
      method: "POST",
    });
    return cancelled === true;
  } catch (error) {
    if (error instanceof ClientError && error.code === "NOT_FOUND") return false;
    throw error;
  }
}

/**
 * Moves each interrupt's `expiresAt` into its `metadata`. Past that time, by the browser's clock, CopilotKit sends no answer
 * and no message either. Without it a late answer reaches Waystate, whose reply frees the chat.
 */
function withoutExpiry(events: unknown): Observable<Event> {
  return (events as Observable<Event>).pipe(
    map((event) => {
      if (event.type !== EventType.RUN_FINISHED || event.outcome?.type !== "interrupt") return event;
      const interrupts = event.outcome.interrupts.map(({ expiresAt, ...interrupt }) =>
        expiresAt === undefined
          ? interrupt
          : { ...interrupt, metadata: { ...interrupt.metadata, expiresAt } },
      );
      return { ...event, outcome: { ...event.outcome, interrupts } };
    }),
  );
}
