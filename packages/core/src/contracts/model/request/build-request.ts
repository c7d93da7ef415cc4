import type { Model, ModelMessage, ModelRequest, ModelTool } from "../model.js";
import { NO_ROOM_NOTICE, withinRoom } from "./attachment-room.js";
import { fit, type Fitted, type RequestSetting } from "./fit.js";
import { legalMessages } from "./legal-messages.js";
import { legalSchema } from "./legal-schema.js";
import type { Limits } from "./notebook.js";
import type { Notice } from "./notice.js";
import { ALTERNATE, digest, leavesOutInput, omit } from "./omissions.js";
import type { Prompt } from "./prompt.js";
import { sizeOf, textSize } from "./size.js";
import { readTextAttachments } from "./text-attachments.js";
import { ToolNames } from "./tool-names.js";
import { wellFormed } from "./well-formed.js";

export interface BuiltRequest {
  request: ModelRequest;
  /** Those of the prompt's messages that the request holds in some form, before anything was left out of them. */
  sources: ModelMessage[];
  /** The window that it was fitted to. */
  window: number | undefined;
  names: ToolNames;
  /** Call it once the provider has taken the request. */
  taken: () => void;
}

type Frame = Omit<ModelRequest, "messages" | "signal">;

/** However little a window leaves for them, the messages get this many tokens. */
export const SMALLEST_BUDGET = 200;
const AS_JSON = "When you have what you need, reply with nothing but JSON that fits this schema:";

/** The one step that makes every request. A model is sent only what it can take. */
export async function buildRequest(
  prompt: Prompt,
  model: Model,
  { window = Infinity, omitted = [] }: Limits,
  setting: RequestSetting,
): Promise<BuiltRequest> {
  const notices: Notice[] = [];
  const frame = frameOf(prompt, model);
  const given = prompt.messagesFor(model);
  const keys = new Set(omitted);
  // A long chat of plain text is spared three passes over its messages.
  const hasParts = given.some(({ content }) => typeof content === "object");
  const { messages: roomy, lastCrowded } = hasParts ? withinRoom(given, keys) : { messages: given };
  const sources = hasParts ? await readTextAttachments(roomy, prompt, notices) : given;
  const allowed = omit(sources, keys);

  const { maxTokens = Infinity } = prompt.history ?? {};
  const room = window < Infinity ? Math.max(window - frameSize(frame), SMALLEST_BUDGET) : window;
  const budget = Math.min(room, maxTokens);
  // A cut for `maxTokens` serves every model, so that a fallback does not pay for the summary again.
  const reader = [setting.agent, setting.scope, room < maxTokens ? setting.label : ""].join(" ");
  const { messages, taken }: Fitted =
    prompt.transcript?.horizon || (budget < Infinity && sizeOf(allowed) > budget)
      ? await fit({ allowed, given }, prompt, { budget, reader }, setting)
      : { messages: allowed };

  const sent = messages === allowed ? undefined : new Set(messages.map(({ id }) => id));
  const names = new ToolNames(frame.tools);
  const tools = frame.tools.map((tool) => ({ ...tool, name: names.sent(tool.name) }));
  const whole = (hasParts && (await prompt.transcript?.withAttachments(messages))) || messages;
  const legal = legalMessages(whole, { alternate: omitted.includes(ALTERNATE), names });
  return {
    request: { messages: legal, signal: setting.signal, ...frame, tools },
    window: window < Infinity ? window : undefined,
    names,
    sources: sent ? sources.filter(({ id }) => sent.has(id)) : sources,
    taken() {
      for (const notice of notices) setting.notify(notice);
      const isCrowded = lastCrowded !== undefined && (sent?.has(lastCrowded) ?? true);
      if (isCrowded && setting.notebook.isNews(digest("crowded", lastCrowded)))
        setting.notify(NO_ROOM_NOTICE);
      taken?.();
    },
  };
}

/** Whether a provider's limits take nothing from the prompt that the agent's own would not. */
export async function fitsWhole(prompt: Prompt, model: Model, { window, omitted }: Limits): Promise<boolean> {
  if (window === undefined && !omitted) return true;
  const messages = await readTextAttachments(withinRoom(prompt.messagesFor(model)).messages, prompt, []);
  const size = Math.min(sizeOf(messages), prompt.history?.maxTokens ?? Infinity);
  if (size + frameSize(frameOf(prompt, model)) > (window ?? Infinity)) return false;
  return !leavesOutInput(messages, new Set(omitted));
}

/** In estimated tokens. */
export function requestSize(request: ModelRequest): number {
  return frameSize(request) + sizeOf(request.messages);
}

function frameOf({ instructions, tools, toolChoice, output }: Prompt, model: Model): Frame {
  const inWords = output && tools.length > 0 && model.outputExcludesTools;
  const sections = [instructions, inWords && `${AS_JSON}\n${JSON.stringify(output.schema)}`];
  return {
    instructions: sections
      .filter((section) => section && section.trim())
      .join("\n\n")
      .toWellFormed(),
    tools: tools.map(legalTool),
    ...(toolChoice && { toolChoice }),
    ...(output && !inWords && { output: wellFormed(output) }),
  };
}

function legalTool({ name, description, parameters }: ModelTool): ModelTool {
  const schema = legalSchema(parameters) ?? { type: "object", properties: {} };
  return { name, description: wellFormed(description), parameters: schema };
}

function frameSize({ instructions, tools, output }: Frame): number {
  return textSize(instructions) + textSize(JSON.stringify([tools, output]));
}
