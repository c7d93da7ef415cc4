import { failureOf, type HostedCall, type HostedResult } from "@waystate/core";
import type { OpenAI } from "openai";
import { consentLinks, isHttps } from "./consent.js";
import { hostedResult } from "./hosted-items.js";
import { isObject, parseObject } from "./json.js";
import { OpenAIModelError } from "./model-error.js";
import type { HostedTool, ResponsesParams } from "./options.js";
import type { ResponsesEvent } from "./responses-events.js";
import { toStop } from "./responses-reply.js";

type Body = OpenAI.Responses.ResponseCreateParamsStreaming;
type Events = AsyncIterable<ResponsesEvent | null>;

/**
 * Has the provider run one approved MCP call. It returns only when the outcome is known, and throws when the
 * call may have run. `send` throws at once if it cannot send anything.
 */
export async function runHosted(
  model: string,
  call: HostedCall,
  { hostedTools = [], params = {} }: { hostedTools?: HostedTool[]; params?: ResponsesParams },
  send: (body: Body) => Events,
): Promise<HostedResult> {
  const { id, name, server_label } = parseObject(call.encryptedValue ?? "") ?? {};
  const server = hostedTools
    .filter((tool) => tool.type === "mcp")
    .find((tool) => tool.server_label === server_label);
  if (!server || typeof id !== "string" || typeof name !== "string") {
    return notRun("its MCP server is no longer among the model's hosted tools");
  }
  let events: Events;
  try {
    events = send({
      model,
      stream: true,
      store: params.store ?? false,
      input: [
        { role: "user", content: "Make the approved call, and do nothing else." },
        {
          type: "mcp_approval_request",
          id,
          name,
          server_label: server.server_label,
          arguments: call.arguments,
        },
        { type: "mcp_approval_response", approval_request_id: id, approve: true },
      ],
      // The model goes on after the call, and must not be able to make another.
      tools: [{ ...server, allowed_tools: [name], require_approval: "always", defer_loading: undefined }],
    });
  } catch {
    return notRun("the model's address or credentials are missing");
  }
  return readOutcome(events);
}

async function readOutcome(events: Events): Promise<HostedResult> {
  let started = false;
  let link: string | undefined;
  try {
    for await (const event of events) {
      if (!event) continue;
      const stop = toStop(event);
      const item = [event.item, ...(event.response?.output ?? [])].find((each) => each?.type === "mcp_call");
      started ||= Boolean(item) || event.type?.startsWith("response.mcp_call") === true;
      const result = item && (stop || event.type === "response.output_item.done") && hostedResult(item);
      if (result) return result;
      link ??= consentLinks(event).find(isHttps);
      if (!stop) continue;
      if (started || (stop.kind === "failed" && stop.failure.kind === "passing")) break;
      return notRun(
        link ? `the user must first sign in at ${link}` : "the provider answered without making it",
      );
    }
  } catch (error) {
    if (started || !isRefusal(error)) throw error;
    // The provider's own words may quote a key, and a result is shown to the client.
    return notRun(`the provider refused the request (${String(error.status ?? error.code)})`);
  }
  throw new OpenAIModelError(
    "MODEL_REPLY_INCOMPLETE",
    "The provider gave no result for an approved call, which may have run. Check on the MCP server whether it did.",
  );
}

/** A timeout or a server's error can come after the call has run. */
function isRefusal(error: unknown): error is Record<string, unknown> {
  if (!isObject(error)) return false;
  const { status } = error;
  if (typeof status === "number") return status >= 400 && status < 499 && status !== 408;
  return Boolean(error.error) && failureOf(error).kind !== "passing";
}

function notRun(reason: string): HostedResult {
  return { content: `The call did not run: ${reason}.`, failed: true };
}
