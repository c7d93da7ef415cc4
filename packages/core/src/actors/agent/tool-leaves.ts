import type { ToolMessage } from "@ag-ui/core";
import { EffectRefusedError, jsonEqual, type JsonObject, ToolError } from "../../base/index.js";
import { type Confirmation, isIdempotent, predictedFields, type Question } from "../../contracts/index.js";
import { type Block, leafLogic } from "../../statechart/index.js";
import { replyTo, word } from "../confirmation.js";
import { effectArgs } from "../effect-args.js";
import { businessKey } from "../safeguards.js";
import { type CallResult, failure, resultOf, within } from "../tool-result.js";
import { readVerdict } from "../verdict.js";
import type { AgentDefinition } from "./agent-options.js";
import { hostedTool } from "./hosted-tool.js";
import { type BoxedTool, type Hosted, parseArguments, type Toolbox } from "./toolbox.js";

export interface Call {
  id: string;
  name: string;
  args: JsonObject;
  hosted?: Hosted;
}

/** A yes, with the arguments if they were edited, or the result that stands in for the call. */
export type Gate = { approved: true; editedArgs?: JsonObject } | { approved: false; result: CallResult };

/** Without a `result`, the client's own message is the result, and is in the transcript already. */
export interface ClientResult {
  result?: CallResult;
  /** What the call predicted, if the client has accepted it. */
  fields?: JsonObject;
}

function toolOf(toolbox: Toolbox, { model }: AgentDefinition, { name, hosted }: Call): BoxedTool {
  return hosted ? hostedTool(model, name, hosted) : toolbox.get(name);
}

function misfit(toolbox: Toolbox, { name, hosted }: Call): string | undefined {
  return hosted || toolbox.has(name)
    ? undefined
    : `the tool "${name}" is gone, and a call to it is still open`;
}

/** Asks a person about one call. A no is not an error here: the model is told, and goes on. */
export function toolApproval(toolbox: Toolbox, agent: AgentDefinition): Block<Gate, Call> {
  const { confirmation } = agent;
  function questionAbout(
    call: Call,
    data: JsonObject,
    inherited: Confirmation | undefined,
  ): Pick<Question, "data" | "message"> {
    const { name } = call;
    const levels = [toolOf(toolbox, agent, call).tool.confirmation, confirmation, inherited];
    return { message: word("prompt", { tool: name, data }, levels) ?? `Run ${name}?`, data };
  }

  return leafLogic<Gate, Call>({
    type: "pause",
    kind: "tool-approval",
    approval: true,
    misfit: (call) => misfit(toolbox, call),
    responseSchema: (call) => toolOf(toolbox, agent, call).responseSchema,
    rulesText: Object.entries(agent.tools ?? {})
      .flatMap(([name, { approvers }]) => (approvers ? JSON.stringify([name, approvers]) : []))
      .join(),

    rulesFor(_data, call) {
      const { approvers } = toolOf(toolbox, agent, call).tool;
      return approvers ? [structuredClone(approvers)] : [];
    },

    async ask(call, inherited) {
      const approvers = structuredClone(toolOf(toolbox, agent, call).tool.approvers);
      return {
        reason: "tool_call",
        toolCallId: call.id,
        ...questionAbout(call, call.args, inherited),
        approvers,
      };
    },

    async read(answer, { data: shown }, call, inherited) {
      const { name, args } = call;
      const { tool, edits } = toolOf(toolbox, agent, call);
      const verdict = await readVerdict(answer, shown, edits);
      if ("problem" in verdict) return verdict;
      const reply = replyTo(verdict, { tool: name, data: shown }, [
        tool.confirmation,
        confirmation,
        inherited,
      ]);
      if (verdict.approved) {
        const agreed = (verdict.edit?.sent ?? shown) as JsonObject;
        const output = { approved: true, editedArgs: jsonEqual(agreed, args) ? undefined : agreed };
        return {
          outcome: { status: "done", output },
          reply,
          yes: { comment: verdict.comment, edit: verdict.edit && questionAbout(call, agreed, inherited) },
        };
      }
      // The result goes to the user, and so may whatever the model has read.
      const isTold = verdict.comment && (!answer.confidential || reply?.includes(verdict.comment));
      const comment = isTold ? ` Comment: ${verdict.comment}` : "";
      const result = failure(
        `${tool.approvers || answer.confidential ? "An approver" : "The user"} ${verdict.reason} this call, so it did not run.${comment}`,
      );
      return { outcome: { status: "done", output: { approved: false, result } }, reply };
    },
  });
}

/** Runs one call. */
export function toolRun(toolbox: Toolbox, agent: AgentDefinition): Block<CallResult, Call> {
  async function inputOf({ name, args, hosted }: Call): Promise<unknown> {
    const parsed = hosted ? { value: args } : await toolbox.parse(name, structuredClone(args));
    if (parsed.problem === undefined) return parsed.value;
    throw new EffectRefusedError(`Invalid arguments. ${parsed.problem}`);
  }

  return leafLogic<CallResult, Call>({
    type: "work",
    kind: "tool",
    effect: (call) => toolOf(toolbox, agent, call).tool,
    failureCode: "TOOL_FAILED",
    name: ({ name }) => name,
    misfit: (call) => misfit(toolbox, call),
    repeatable: (call) => isIdempotent(toolOf(toolbox, agent, call).tool),
    superseded: () => failure("The user stopped the run before this call started, so it did not run."),
    writeOff: () =>
      failure("The tool failed. It may have had part of its effect, so ask before calling it again."),
    writes: ({ name, args }, output) =>
      (output as CallResult).failed ? undefined : predictedFields(agent.predict, name, args),

    subject: ({ args }) => args,
    refused: failure,

    terms(call) {
      const { tool } = toolOf(toolbox, agent, call);
      return tool.key && inputOf(call).then((input) => ({ key: businessKey(tool.key?.(input), call.name) }));
    },

    async reconcile(call, context) {
      const found = await toolOf(toolbox, agent, call).tool.reconcile?.(
        effectArgs(await inputOf(call), context),
      );
      return found?.status === "done"
        ? { status: "done", output: within(context.maxOutputBytes, resultOf(found.output)) }
        : (found as { status: "absent" });
    },

    async perform(call, context): Promise<CallResult> {
      const input = await inputOf(call);
      const { tool } = toolOf(toolbox, agent, call);
      const { readState, update } = context;
      try {
        const given = { ...effectArgs(input, context), toolCallId: call.id, state: readState(), update };
        const output: unknown = await tool.run?.(given);
        return within(context.maxOutputBytes, resultOf(output));
      } catch (error) {
        if (error instanceof ToolError) return failure(error.message);
        throw error;
      }
    },
  });
}

/** Waits for the client to run one of its own tools. */
export function clientCall({ predict }: AgentDefinition): Block<ClientResult, Call> {
  return leafLogic<ClientResult, Call>({
    type: "pause",
    kind: "frontend-tool",
    responseSchema: () => ({}),
    ask: async ({ id }) => ({ reason: "frontend_tool", callId: id }),
    superseded: () => ({
      result: failure("Cancelled: the user went on without giving this call a result."),
    }),
    writes: (_, output) => (output as ClientResult).fields,

    async read({ payload, writable }, _, { name, args }) {
      const { content, error } = payload as ToolMessage;
      const { accepted, approved } = (typeof content === "string" && parseArguments(content)) || {};
      const predicted =
        !error && accepted !== false && approved !== false && predictedFields(predict, name, args);
      return {
        outcome: { status: "done", output: predicted ? { fields: await writable?.(predicted) } : {} },
      };
    },
  });
}
