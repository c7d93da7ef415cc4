import { type AnyActorRef, type AnyStateMachine, assign, setup } from "xstate";
import { type Decline, type JsonObject, WaystateError } from "../../base/index.js";
import { predictedFields } from "../../contracts/index.js";
import { type Block, report, setTraits, traitsOf } from "../../statechart/index.js";
import { nestedInput, type NestedRequest, plainInput } from "../nested-input.js";
import { type CallResult, failure, resultOf } from "../tool-result.js";
import type { AgentDefinition } from "./agent-options.js";
import { type Call, clientCall, toolApproval, toolRun } from "./tool-leaves.js";
import type { BoxedTool, PlannedCall, Toolbox } from "./toolbox.js";

interface CallContext {
  call: PlannedCall;
  editedArgs?: JsonObject;
  /** What a workflow's `input` option has made of the arguments. */
  prepared?: unknown;
}

function callOf({ call, editedArgs }: CallContext): Call {
  const { id, name, hosted } = call;
  return { id, name, args: editedArgs ?? ("args" in call ? call.args : {}), ...(hosted && { hosted }) };
}

function answer(
  self: Pick<AnyActorRef, "sessionId">,
  { call, editedArgs }: CallContext,
  result: CallResult | undefined,
): void {
  if (!result) return;
  let { content, forModel } = result;
  if (editedArgs) {
    // The transcript keeps the model's own arguments, so the model must be told what really ran.
    const text = `The user changed the arguments to ${JSON.stringify(editedArgs)}. Result: `;
    const seen = forModel ?? content;
    forModel = typeof seen === "string" ? text + seen : [{ type: "text", text }, ...seen];
  }
  report(self, { type: "tool-result", toolCallId: call.id, content, forModel });
}

function stoppedBy({ reason, comment, confidential }: Decline): CallResult {
  const outcome = reason === "expired" ? "expired" : `was ${reason}`;
  return failure(
    `It stopped part-way, because an approval ${outcome}.${comment && !confidential ? ` Comment: ${comment}` : ""}`,
  );
}

/**
 * The life of one tool call. It ends by adding the call's result to the transcript. A tool that is
 * private, or is itself an agent, needs a machine of its own, built with that `tool`.
 */
export function toolCallMachine(
  toolbox: Toolbox,
  agent: AgentDefinition,
  tool?: BoxedTool["tool"],
): AnyStateMachine {
  const routed =
    (route: PlannedCall["route"]) =>
    ({ context }: { context: CallContext }): boolean =>
      context.call.route === route;
  const prepare = tool?.logic && nestedInput(tool.logic);
  const begin = prepare ? "preparing" : "running";
  const requestOf = (context: CallContext): NestedRequest =>
    tool?.toRequest?.(callOf(context).args) ?? { data: callOf(context) };
  const machine = setup({
    types: { context: {} as CallContext, input: {} as PlannedCall },
    actors: {
      approval: toolApproval(toolbox, agent),
      client: clientCall(agent),
      ...({ ...(prepare && { prepare }) } as { prepare: NonNullable<typeof prepare> }),
      run: (tool?.logic ?? toolRun(toolbox, agent)) as Block<unknown, unknown>,
    },
  }).createMachine({
    id: "toolCall",
    context: ({ input }) => ({ call: input }),
    initial: "routing",
    states: {
      routing: {
        always: [
          { description: "needs approval", guard: routed("approve"), target: "approving" },
          { description: "may run", guard: routed("run"), target: begin },
          { description: "frontend tool", guard: routed("client"), target: "waiting" },
          {
            target: "done",
            actions: ({ self, context }) => {
              const { call } = context;
              answer(
                self,
                context,
                "problem" in call ? failure(call.problem) : resultOf(toolbox.get(call.name).tool.result),
              );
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
              description: "yes",
              guard: ({ event }) => event.output.approved,
              target: begin,
              actions: assign(({ event }) =>
                event.output.approved ? { editedArgs: event.output.editedArgs } : {},
              ),
            },
            {
              target: "done",
              actions: ({ self, context, event }) =>
                answer(self, context, event.output.approved ? undefined : event.output.result),
            },
          ],
        },
      },
      ...(prepare && {
        preparing: {
          invoke: {
            id: "prepare",
            src: "prepare",
            input: ({ context }: { context: CallContext }) => requestOf(context),
            onDone: { target: "running", actions: assign({ prepared: ({ event }) => event.output }) },
          },
        },
      }),
      running: {
        invoke: {
          id: "run",
          src: "run",
          input: ({ context }: { context: CallContext }) =>
            prepare ? context.prepared : plainInput(requestOf(context)),
          onDone: {
            target: "done",
            actions: ({ self, context, event }) =>
              answer(self, context, tool?.logic ? resultOf(event.output) : (event.output as CallResult)),
          },
          // An author has nowhere to put an onError for a pattern's review, so the model is told of the no.
          ...(tool?.logic &&
            traitsOf(tool.logic).format !== undefined && {
              onError: {
                description: "declined",
                guard: ({ event }) => WaystateError.is(event.error, "APPROVAL_DECLINED"),
                target: "done",
                actions: ({ self, context, event }) =>
                  answer(self, context, stoppedBy(event.error as Decline)),
              },
            }),
        },
      },
      waiting: {
        invoke: {
          id: "client",
          src: "client",
          input: ({ context }) => callOf(context),
          onDone: {
            target: "done",
            actions: ({ self, context, event }) => answer(self, context, event.output.result),
          },
        },
      },
      done: { type: "final" },
    },
  });

  return setTraits(machine, {
    format: 1,
    inline: true,
    private: tool?.private,
    toolCallId: (context) => (context as CallContext).call.id,
    gatedArguments(context) {
      const { name, route } = (context as CallContext).call;
      // A deploy may have put a gate on the tool since the call was planned.
      const isGated =
        route === "approve" ||
        (route === "run" &&
          !tool?.logic &&
          toolbox.has(name) &&
          toolbox.get(name).tool.needsApproval === true);
      return isGated ? callOf(context as CallContext).args : undefined;
    },
    predicts(context) {
      const { name, args } = callOf(context as CallContext);
      return predictedFields(agent.predict, name, args);
    },
    abandoned: (context) => ({
      type: "tool-result",
      toolCallId: (context as CallContext).call.id,
      content: failure("The workflow moved on before this call had a result.").content,
    }),
  });
}
