import "./telemetry-off.js";
import { HttpAgent } from "@ag-ui/client";
import { CopilotRuntime, InMemoryAgentRunner } from "@copilotkit/runtime/v2";
import { createCopilotExpressHandler } from "@copilotkit/runtime/v2/express";
import { copilotKitRunner } from "@waystate/client";
import type { RequestHandler } from "express";

/** CopilotKit's runtime, in front of the refund desk at the Waystate mount `waystateUrl`. */
export function runtime(waystateUrl: string): RequestHandler {
  const url = `${waystateUrl.replace(/\/$/, "")}/refund`;
  const agents = { refund: new HttpAgent({ url }) };
  const runner = copilotKitRunner(new InMemoryAgentRunner(), agents);
  return createCopilotExpressHandler({
    runtime: new CopilotRuntime({ agents, runner, identifyUser: () => ({ id: "local", name: "You" }) }),
    basePath: "/api/copilotkit",
    // The default lets any other site call the runtime.
    cors: false,
  });
}
