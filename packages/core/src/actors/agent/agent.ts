import {
  type AnyActorLogic,
  type AnyStateMachine,
  assign,
  type DoneActorEvent,
  enqueueActions,
  setup,
} from "xstate";
import { type JsonObject, WaystateError } from "../../base/index.js";
import { type Block, setTraits, traitsOf, withTraits } from "../../statechart/index.js";
import {
  type AgentDefinition,
  type AgentInput,
  agentOf,
  type AgentOptions,
  type AgentTools,
  type AskedByAgent,
  checkAgent,
  type Exit,
} from "./agent-options.js";
import { modelTurn, type Turn } from "./model-turn.js";
import { toolCallMachine } from "./tool-call-machine.js";
import { type PlannedCall, Toolbox } from "./toolbox.js";

/** The output of an agent that has exits. */
export interface ExitOutput {
  /** Its ordinary output, or the text that came with the exit. */
  output: unknown;
  exit?: { name: string; args: JsonObject };
}

interface AgentContext extends Turn, Partial<ExitOutput> {
  /** How many of the last reply's calls have no result yet. */
  open: number;
}

/**
 * A model-and-tools loop. It is a machine with a child for each tool call, so it is checkpointed and
 * inspected like any other. `workflow(someAgent)` serves one alone.
 */
export function agent<Output = string>(
  options: AgentOptions<Output, never>,
): Block<Output, AgentInput, AskedByAgent<never>>;
export function agent<Output = string, Tools extends AgentTools = AgentTools>(
  options: AgentOptions<Output, Tools>,
): Block<Output, AgentInput, AskedByAgent<Tools>>;
export function agent<Output>(options: AgentOptions<Output>): Block<Output, AgentInput> {
  checkAgent(options);
  return agentMachine(options) as unknown as Block<Output, AgentInput>;
}

/**
 * The same agent, with further instructions and with tools that end it. Returns `undefined` for logic
 * that `agent()` did not make.
 */
export function withExits(
  logic: AnyActorLogic,
  exits: Record<string, Exit>,
  guidance = "",
): Block<ExitOutput, AgentInput> | undefined {
  const { agent: _, ...traits } = traitsOf(logic);
  const base = agentOf(traitsOf(logic));
  if (!base) return undefined;
  const clash = Object.keys(exits).find((name) => base.tools?.[name]);
  if (clash)
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `"${base.name}" already has a tool called "${clash}". Rename it.`,
    );
  const { instructions: own = "" } = base;
  const instructions: AgentDefinition["instructions"] = async (args) =>
    [typeof own === "string" ? own : await own(args), guidance].filter(Boolean).join("\n\n");
  return withTraits(agentMachine({ ...base, instructions, exits }), traits) as unknown as Block<
    ExitOutput,
    AgentInput
  >;
}

function agentMachine(definition: AgentDefinition): AnyStateMachine {
  const { name, description, tools, exits } = definition;
  const toolbox = new Toolbox(name, { ...tools, ...exits });
  const special = toolbox.all.filter(({ tool }) => tool.logic ?? tool.private);
  const ownMachines = Object.fromEntries(
    special.map(({ offer, tool }) => [`toolCall:${offer.name}`, toolCallMachine(toolbox, definition, tool)]),
  );
  const machineFor = ({ name: tool, hosted }: PlannedCall): "toolCall" =>
    (ownMachines[`toolCall:${tool}`] && !hosted ? `toolCall:${tool}` : "toolCall") as "toolCall";

  const machine = setup({
    types: { context: {} as AgentContext, input: {} as AgentInput, events: {} as DoneActorEvent },
    actors: {
      ...(ownMachines as object),
      model: modelTurn(definition, toolbox),
      toolCall: toolCallMachine(toolbox, definition),
    },
  }).createMachine({
    id: name,
    description,
    context: ({ input }) => ({ input, turns: 0, open: 0 }),
    output: ({ context: { output, exit } }) => (exits ? { output, exit } : output),
    initial: "thinking",
    states: {
      thinking: {
        invoke: {
          id: "model",
          src: "model",
          input: ({ context: { input, turns, since } }) => ({ input, turns, since }),
          onDone: [
            {
              description: "calls tools",
              guard: ({ event }) => event.output.calls.length > 0,
              target: "acting",
              actions: enqueueActions(({ enqueue, event }) => {
                const { turns, since, calls, output } = event.output;
                enqueue.assign({ turns, since, open: calls.length });
                for (const [index, call] of calls.entries()) {
                  if (call.route === "exit")
                    enqueue.assign({ output, exit: { name: call.name, args: call.args } });
                  // XState caches by event type for ever, so the children's ids must not be unique.
                  enqueue.spawnChild(machineFor(call), { id: `call-${index}`, input: call });
                }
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
        always: [
          {
            description: "took an exit",
            guard: ({ context }) => context.open === 0 && context.exit !== undefined,
            target: "done",
          },
          { description: "results are in", guard: ({ context }) => context.open === 0, target: "thinking" },
        ],
      },
      done: { type: "final" },
    },
  });
  return setTraits(machine, { format: 1, agent: definition, private: definition.private });
}
