import type { RunAgentInput } from "@ag-ui/core";
import { ClientError } from "./client-error.js";
import { Endpoint } from "./endpoint.js";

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

/** What is used of CopilotKit's `AgentRunner`. */
interface RunnerLike {
  run(request: RunRequest): unknown;
  connect(request: ConnectRequest): unknown;
  isThreadAccessible?(threadId: string, scope: { ownerId?: string }): boolean | Promise<boolean>;
}

/**
 * Makes a CopilotKit runner ask Waystate what it would otherwise settle alone. A page that loads gets its
 * thread from Waystate, not from the runner's memory, and Stop cancels the run, where it only hung up.
 *
 * @param runner Such as `new InMemoryAgentRunner()`. It is changed in place, and returned.
 * @param agents Those of the runtime's agents that Waystate serves, by the same ids. Others are left alone.
 */
export function copilotKitRunner<Runner extends RunnerLike>(
  runner: Runner,
  agents: Record<string, HttpAgentLike>,
): Runner {
  const served = new Map<string | undefined, HttpAgentLike>(Object.entries(agents));
  const [run, connect] = [runner.run.bind(runner), runner.connect.bind(runner)];

  return Object.assign(runner, {
    run(request: RunRequest) {
      const waystate = served.get(request.agent.agentId);
      if (waystate) cancelOnStop(request, waystate);
      return run(request);
    },

    connect(request: ConnectRequest) {
      const agent = served.get(request.agentId)?.clone();
      if (!agent) return connect(request);
      const { threadId, ownerId, headers = agent.headers } = request;
      const endpoint = new Endpoint({ url: agent.url, fetch: agent.fetch });
      agent.headers = headers;
      agent.fetch = async (url, init) => {
        // The runtime leaves this check to the runner.
        if ((await runner.isThreadAccessible?.(threadId, { ownerId })) === false)
          throw new ClientError("FORBIDDEN", "This thread belongs to another user.");
        return endpoint.request(url, init);
      };
      // A request that brings nothing new executes nothing, and follows the live run if there is one.
      const nothing = { messages: [], tools: [], context: [], state: {}, forwardedProps: {} };
      return agent.run({ threadId, runId: crypto.randomUUID(), protocolVersion: "1.0", ...nothing });
    },
  });
}

/** The runtime makes an agent for each request, with that request's credentials. */
function cancelOnStop({ agent, input }: RunRequest, { url, fetch }: HttpAgentLike): void {
  const hangUp = agent.abortRun.bind(agent);
  const endpoint = new Endpoint({ url, fetch, headers: agent.headers });
  // A cancelled run closes its own stream, which brings the page the state in which it was parked.
  agent.abortRun = () =>
    void endpoint
      .json(["threads", input.threadId, "runs", input.runId, "cancel"], { method: "POST" })
      .then(({ cancelled }) => cancelled === true || hangUp(), hangUp);
}
