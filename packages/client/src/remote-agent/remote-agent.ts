import type { Interrupt, ResumeEntry } from "@ag-ui/core";
import type { AgentInput, Block, JsonObject } from "@waystate/core";
import { checkOptions, leafLogic, setTraits } from "@waystate/core/extend";
import { assign, type DoneActorEvent, enqueueActions, setup } from "xstate";
import { type Exchange, exchange } from "./exchange.js";
import { OPTIONS, type RemoteAgentOptions } from "./options.js";

/** One of the far end's interrupts, raised here. The far end judges the answer, and may ask again. */
const relayedInterrupt = leafLogic<ResumeEntry, Interrupt>({
  type: "pause",
  kind: "remote-interrupt",
  responseSchema: ({ responseSchema }) => responseSchema ?? {},
  ask: async ({ reason, message, metadata }) => ({
    // The client has not seen the far end's tool calls.
    reason: reason === "input_required" ? reason : "confirmation",
    message,
    metadata: metadata as JsonObject | undefined,
  }),
  read: async ({ status, payload }, _, { id }) => ({
    outcome: { status: "done", output: { interruptId: id, status, payload } },
  }),
});

/**
 * Any AG-UI endpoint as a participant. Each invocation is a new thread there, which gets the agent's input
 * or else the conversation's text. Its text, citations and interrupts are relayed, and the text of its last
 * message is the output.
 */
export function remoteAgent(options: RemoteAgentOptions): Block<string, AgentInput> {
  checkOptions("remoteAgent()", options, OPTIONS);
  const { name = "remote", description } = options;
  const machine = setup({
    types: {
      context: {} as Exchange & { text: string },
      input: {} as AgentInput,
      events: {} as DoneActorEvent<ResumeEntry>,
    },
    actors: { exchange: exchange({ ...options, name }), interrupt: relayedInterrupt },
  }).createMachine({
    id: name,
    description,
    context: ({ input }) => ({ input, text: "" }),
    output: ({ context }) => context.text,
    initial: "calling",
    states: {
      calling: {
        invoke: {
          id: "exchange",
          src: "exchange",
          input: ({ context: { input, paused, resume } }) => ({ input, paused, resume }),
          onDone: {
            target: "waiting",
            actions: assign(({ context, event: { output } }) => ({
              text: output.text || context.text,
              paused: output.paused,
              resume: [],
            })),
          },
        },
      },
      waiting: {
        entry: enqueueActions(({ enqueue, context }) => {
          context.paused?.interrupts.forEach((input, index) =>
            enqueue.spawnChild("interrupt", { id: `interrupt-${index}`, input }),
          );
        }),
        on: {
          "xstate.done.actor.*": {
            actions: enqueueActions(({ enqueue, context, event }) => {
              enqueue.stopChild(event.actorId);
              enqueue.assign({ resume: [...(context.resume ?? []), event.output] });
            }),
          },
        },
        always: [
          { guard: ({ context }) => !context.paused, target: "done" },
          {
            guard: ({ context }) => context.resume?.length === context.paused?.interrupts.length,
            target: "calling",
          },
        ],
      },
      done: { type: "final" },
    },
  });
  return setTraits(machine, { format: 1, output: "said" }) as unknown as Block<string, AgentInput>;
}
