import {
  type LanguageModelV3CallOptions,
  type LanguageModelV3ProviderTool,
  UnsupportedFunctionalityError,
} from "@ai-sdk/provider";
import type { Model, ModelRequest } from "@waystate/core";
import { checkOptions, idleTimeoutOf, watchStream } from "@waystate/core/extend";
import { Attachments } from "./attachments.js";
import { AiSdkModelError } from "./model-error.js";
import { mediaTypeIn } from "./notices.js";
import { type AiSdkOptions, type HostedTool, OPTIONS } from "./options.js";
import { toPrompt } from "./prompt.js";
import { providerFailure } from "./provider-failure.js";
import { Reply } from "./reply.js";
import { functionTool, outputSettings } from "./schemas.js";
import { type AiSdkModel, openStream, type StreamPart } from "./specification.js";

/**
 * Makes a Waystate model of a language model from an AI SDK provider package, version 3 or 4.
 *
 * @example agent({ name: "chat", model: aiSdk(anthropic("claude-sonnet-4-5")) })
 */
export function aiSdk(model: AiSdkModel, options: AiSdkOptions = {}): Model {
  checkOptions("aiSdk()", options, OPTIONS, (message) => new AiSdkModelError("MODEL_MISCONFIGURED", message));
  const { hostedTools = {}, retries, idleTimeoutMs: idle, ...settings } = options;
  checkModel(model);
  const idleTimeoutMs = idleTimeoutOf(idle);
  const hosted = Object.entries(hostedTools).map(([name, tool]) => providerTool(name, tool));

  return {
    // Packages add the API to their name, as in "anthropic.messages".
    provider: model.provider.replace(/\.[^.]*$/, ""),
    name: model.modelId,
    retries,
    outputExcludesTools: true,
    async *stream(request) {
      const attachments = new Attachments(model, await model.supportedUrls, request.messages);
      const { instructions, ...format } = outputSettings(request, model);
      // Raw events show that the provider is alive while its package holds text back.
      const call = { ...settings, ...offered(request, hosted, model), ...format, includeRawChunks: true };

      async function open(abortSignal: AbortSignal): Promise<AsyncIterable<StreamPart>> {
        try {
          const prompt = toPrompt({ ...request, instructions }, attachments);
          return await openStream(model, { ...call, prompt, abortSignal });
        } catch (error) {
          // A package refuses a media type before it sends anything, so going on without it is the same attempt.
          if (
            UnsupportedFunctionalityError.isInstance(error) &&
            attachments.refuse(mediaTypeIn(error.message))
          )
            return open(abortSignal);
          throw providerFailure(error);
        }
      }

      const reply = new Reply(attachments.sent);
      const parts = watchStream(open, {
        signal: request.signal,
        idleTimeoutMs,
        broken: (error) => providerFailure(error, { kind: "passing" }),
        Failure: AiSdkModelError,
      });
      for await (const part of parts) {
        if (attachments.notices.length > 0) yield* attachments.notices.splice(0);
        for (const chunk of reply.read(part)) yield chunk;
      }
      yield* reply.end(request.output !== undefined);
    },
  };
}

function offered(
  { tools: own, toolChoice }: ModelRequest,
  hosted: LanguageModelV3ProviderTool[],
  model: AiSdkModel,
): Partial<LanguageModelV3CallOptions> {
  const tools = [
    ...own.map((tool) => functionTool(tool, model)),
    // A hosted call would satisfy the provider, but not the caller who requires a call.
    ...(toolChoice === "required" ? [] : hosted),
  ];
  return tools.length > 0 ? { tools, toolChoice: toolChoice && { type: toolChoice } } : {};
}

function checkModel(model: AiSdkModel): void {
  const { specificationVersion: version, doStream } = Object(model) as Record<string, unknown>;
  if (typeof doStream !== "function") {
    throw misconfigured('aiSdk() takes a language model, such as anthropic("claude-sonnet-4-5").');
  }
  if (version !== "v3" && version !== "v4") {
    throw misconfigured(
      `${model.provider} follows the AI SDK's specification ${String(version)}. Install a release of its package that follows v3 or v4.`,
    );
  }
}

function providerTool(name: string, { type, id, args = {} }: HostedTool): LanguageModelV3ProviderTool {
  if (type === "provider") return { type, id: id as LanguageModelV3ProviderTool["id"], name, args };
  throw misconfigured(`hostedTools.${name} is not a provider's tool. Give your own tools to the agent.`);
}

function misconfigured(message: string): AiSdkModelError {
  return new AiSdkModelError("MODEL_MISCONFIGURED", message);
}
