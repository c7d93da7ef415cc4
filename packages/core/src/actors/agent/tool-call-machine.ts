import { type AnyActorRef, type AnyStateMachine, assign, setup } from "xstate";
import type { JsonObject } from "../../json/json.js";
import { report } from "../../statechart/hosts.js";
import { setTraits } from "../../statechart/traits.js";
import { failureText } from "./model-view.js";
import { type Call, type CallResult, toolApproval, toolRun } from "./tool-leaves.js";
import type { PlannedCall, Toolbox } from "./toolbox.js";

interface CallContext {
  call: PlannedCall;
  editedArgs?: JsonObject;
}

function callOf({ call, editedArgs }: CallContext): Call {
  return { id: call.id, name: call.name, args: editedArgs ?? ("args" in call ? call.args : {}) };
}

function answer(
  self: Pick<AnyActorRef, "sessionId">,
  { call, editedArgs }: CallContext,
  result: CallResult,
): void {
  // The transcript keeps the model's own arguments, so the model must be told what really ran.
  const edited = editedArgs && {
    forModel: `The user changed the arguments to ${JSON.stringify(editedArgs)}. Result: ${result.forModel ?? result.content}`,
  };
  report(self, { type: "tool-result", toolCallId: call.id, ...result, ...edited });
}

/** The life of one tool call. It ends by adding the call's result to the transcript. */
export function toolCallMachine(toolbox: Toolbox): AnyStateMachine {
  const machine = setup({
    types: { context: {} as CallContext, input: {} as PlannedCall },
    actors: { approval: toolApproval(toolbox), run: toolRun(toolbox) },
  }).createMachine({
    id: "toolCall",
    context: ({ input }) => ({ call: input }),
    initial: "routing",
    states: {
      routing: {
        always: [
          { guard: ({ context }) => context.call.route === "approve", target: "approving" },
          { guard: ({ context }) => context.call.route === "run", target: "running" },
          {
            target: "done",
            actions: ({ self, context }) => {
              if ("problem" in context.call)
                answer(self, context, { content: failureText(context.call.problem) });
            },
          },
        ],
      },
      approving: {
        invoke: {
          id: "approval",
          src: "approval",
          input: ({ context }) => callOf(context),
          onDone: [
            {
              guard: ({ event }) => event.output.approved,
              target: "running",
              actions: assign(({ event }) =>
                event.output.approved ? { editedArgs: event.output.editedArgs } : {},
              ),
            },
            {
              target: "done",
              actions: ({ self, context, event }) => {
                if (!event.output.approved) answer(self, context, event.output.result);
              },
            },
          ],
        },
      },
      running: {
        invoke: {
          id: "run",
          src: "run",
          input: ({ context }) => callOf(context),
          onDone: {
            target: "done",
            actions: ({ self, context, event }) => answer(self, context, event.output),
          },
        },
      },
      done: { type: "final" },
    },
  });

  return setTraits(machine, {
    format: 1,
    inline: true,
    abandoned: (context) => ({
      type: "tool-result",
      toolCallId: (context as CallContext).call.id,
      content: failureText("The workflow moved on before this call had a result."),
    }),
  });
}
