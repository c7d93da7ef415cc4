import type { AnyEventObject } from "xstate";
import { checkOptions, is, type Rules, type Schema, WaystateError } from "../base/index.js";
import {
  assertOwnEventType,
  followedBy,
  type ModelMessage,
  type Prompt,
  type WorkContext,
} from "../contracts/index.js";
import { type Block, leafLogic } from "../statechart/index.js";
import { type AgentInput, checkModel, PROMPT, type PromptOptions } from "./agent/agent-options.js";
import { callModel } from "./agent/call-model.js";
import { turnPrompt } from "./agent/prompt.js";
import { Toolbox } from "./agent/toolbox.js";

/** An event that a model may choose: what it means, and the schema of its other fields. */
export type Choice = string | { description: string; payload?: Schema<unknown, object> };

/** The event that was chosen. */
export type Chosen<Events> = {
  [Type in keyof Events & string]: { type: Type } & (Events[Type] extends {
    payload: Schema<unknown, infer Payload>;
  }
    ? Payload
    : unknown);
}[keyof Events & string];

/** The options of {@link decide}. */
export interface DecideOptions<Events extends Record<string, Choice>> extends PromptOptions {
  /** The events that the model may choose from, by type. */
  events: Events;
  /** How often an illegal choice goes back to the model before it fails with `DECISION_FAILED`. Default 2. */
  retries?: number;
}

const OPTIONS: Rules<DecideOptions<never>> = {
  ...PROMPT,
  events: is.required(is.object),
  retries: is.count(0),
};
const CHOICE: Rules<Exclude<Choice, string>> = { description: is.string, payload: is.checkedLater };

const TASK = "Decide what happens next by calling exactly one of the tools.";

/**
 * A model picks one of `events` that the invoking machine can take right now, guards included, and the
 * machine receives it. If the state is still active afterwards, `onDone` follows with that event. Like an
 * agent, it reads its input or else the transcript. Nothing of the exchange reaches the client.
 */
export function decide<const Events extends Record<string, Choice>>(
  options: DecideOptions<Events>,
): Block<Chosen<Events>, AgentInput, never> {
  checkOptions("decide()", options, OPTIONS);
  const { model, retries = 2 } = options;
  checkModel(options, "decide()");
  const types = new Map<string, string>();
  const tools = Object.entries(options.events).map(([type, choice]) => {
    assertOwnEventType(type, "decide()");
    if (typeof choice !== "string") checkOptions(`the event "${type}" of decide()`, choice, CHOICE);
    let name = type.replace(/[^\w-]/g, "_").slice(0, 60);
    while (types.has(name)) name += "_";
    types.set(name, type);
    const { description, payload } =
      typeof choice === "string" ? { description: choice, payload: undefined } : choice;
    return [name, { description, input: payload, result: type }] as const;
  });
  const toolbox = new Toolbox("decide", Object.fromEntries(tools));

  async function choose(input: AgentInput, context: WorkContext): Promise<AnyEventObject> {
    const { parent } = context;
    const conversation = context.conversation();
    // A choice is not a reply, so the user's message still waits for one.
    const reading = { ...context, conversation: () => ({ ...conversation, answers: () => {} }) };
    const read = await turnPrompt(options, { input, since: conversation.length }, reading);
    const instructions = [read.instructions, TASK].filter(Boolean).join("\n\n");
    let prompt: Prompt = { ...read, instructions, tools: [], toolChoice: "required" };

    for (let attempt = 0; ; attempt++) {
      const open = toolbox.all.filter(({ tool }) =>
        tool.input ? parent.mayTake(tool.result ?? "") : parent.can({ type: tool.result ?? "" }),
      );
      if (open.length === 0)
        throw new WaystateError(
          "DECISION_FAILED",
          "The machine can take none of the events that decide() allows.",
        );
      const offers = open.map(({ offer }) => offer);
      const reply = await callModel({ ...prompt, tools: offers }, context, { model, keep: "nothing" });
      const call = reply.toolCalls.find(({ hosted }) => !hosted);

      let problem = "No tool was called.";
      const planned = call && (await toolbox.plan(call, offers, reply.model));
      if (planned?.route === "refuse") problem = planned.problem;
      else if (planned) {
        const parsed = await toolbox.parse(planned.name, planned.args);
        const event = {
          ...(parsed.problem === undefined && (parsed.value as object)),
          type: types.get(planned.name) ?? "",
        };
        if (parent.can(event)) return event;
        problem = "That choice is not allowed now, with those arguments.";
      }
      if (attempt >= retries)
        throw new WaystateError("DECISION_FAILED", "The model made no legal choice.", { cause: problem });
      const chose = call ? `You chose ${call.function.name} with ${call.function.arguments}. ` : "";
      const correction: ModelMessage = {
        id: `correction-${attempt}`,
        role: "user",
        content: `${chose}${problem} ${TASK}`,
      };
      prompt = followedBy(prompt, [correction]);
    }
  }

  return leafLogic<Chosen<Events>, AgentInput>({
    type: "work",
    kind: "decision",
    queue: options.queue,
    failureCode: "MODEL_FAILED",
    repeatable: () => true,
    perform: choose,
    sends: (output) => output as AnyEventObject,
  });
}
