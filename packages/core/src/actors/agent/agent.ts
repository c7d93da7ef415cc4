import { assign, type DoneActorEvent, enqueueActions, setup } from "xstate";
import { WaystateError } from "../../errors/waystate-error.js";
import type { Model } from "../../model/model.js";
import type { Schema } from "../../schema/schema.js";
import type { Block } from "../../statechart/leaf-logic.js";
import { setTraits } from "../../statechart/traits.js";
import type { RunInfo } from "../leaf.js";
import type { Tool } from "../tool.js";
import { modelTurn, type Turn } from "./model-turn.js";
import { toolCallMachine } from "./tool-call-machine.js";
import { Toolbox } from "./toolbox.js";

/** What an agent is invoked with: text, data that it sees as JSON, or nothing, to read the transcript. */
export type AgentInput = string | object | undefined;

/** The options of {@link agent}. */
export interface AgentOptions<Output> {
  /** Names its messages and its subagent, and the workflow when it is served alone. */
  name: string;
  description?: string;
  model: Model;
  /** The system prompt. A function is called before each turn. */
  instructions?: string | ((args: RunInfo & { input: AgentInput }) => string | Promise<string>);
  /** By the name that the model calls them. The calls of one reply run in parallel. */
  tools?: Record<string, Tool>;
  /** The shape of its output, which goes to the machine and not into the chat. Default: the reply's text. */
  output?: Schema<unknown, Output>;
  /** How often an output that does not fit goes back to the model. Default 1. */
  outputRepairs?: number;
  /** How many replies the model may give before the agent fails with `TURN_LIMIT`. Default 25. */
  maxTurns?: number;
}

interface AgentContext extends Turn {
  /** How many of the last reply's calls have no result yet. */
  open: number;
  output?: unknown;
}

/**
 * A model-and-tools loop. It is a machine with a child for each tool call, so it is checkpointed and
 * inspected like any other. `workflow(someAgent)` serves one alone.
 */
export function agent<Output = string>(options: AgentOptions<Output>): Block<Output, AgentInput> {
  const { name, description, tools = {} } = options;
  if (!name) throw new WaystateError("INVALID_WORKFLOW", "An agent needs a name.");
  const toolbox = new Toolbox(name, tools);

  const machine = setup({
    types: { context: {} as AgentContext, input: {} as AgentInput, events: {} as DoneActorEvent },
    actors: { model: modelTurn(options, toolbox), toolCall: toolCallMachine(toolbox) },
  }).createMachine({
    id: name,
    description,
    context: ({ input }) => ({ input, turns: 0, open: 0 }),
    output: ({ context }) => context.output,
    initial: "thinking",
    states: {
      thinking: {
        invoke: {
          id: "model",
          src: "model",
          input: ({ context: { input, turns, since } }) => ({ input, turns, since }),
          onDone: [
            {
              guard: ({ event }) => event.output.calls.length > 0,
              target: "acting",
              actions: enqueueActions(({ enqueue, event }) => {
                const { turns, since, calls } = event.output;
                enqueue.assign({ turns, since, open: calls.length });
                // XState caches by event type for ever, so the children's ids must not be unique.
                calls.forEach((input, index) =>
                  enqueue.spawnChild("toolCall", { id: `call-${index}`, input }),
                );
              }),
            },
            { target: "done", actions: assign({ output: ({ event }) => event.output.output }) },
          ],
        },
      },
      acting: {
        on: {
          "xstate.done.actor.*": {
            actions: enqueueActions(({ enqueue, context, event }) => {
              enqueue.stopChild(event.actorId);
              enqueue.assign({ open: context.open - 1 });
            }),
          },
        },
        always: { guard: ({ context }) => context.open === 0, target: "thinking" },
      },
      done: { type: "final" },
    },
  });
  return setTraits(machine, { format: 1 }) as unknown as Block<Output, AgentInput>;
}
