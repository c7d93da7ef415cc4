import { ToolError } from "../../errors/tool-error.js";
import type { JsonObject } from "../../json/json.js";
import { type Block, leafLogic } from "../../statechart/leaf-logic.js";
import { effectArgs } from "../task.js";
import { readVerdict } from "../verdict.js";
import { failureText } from "./model-view.js";
import type { Toolbox } from "./toolbox.js";

export interface Call {
  id: string;
  name: string;
  args: JsonObject;
}

export interface CallResult {
  content: string;
  /** What the model sees, where that is not `content`. */
  forModel?: string;
}

/** A yes, with the arguments if they were edited, or the result that stands in for the call. */
export type Gate = { approved: true; editedArgs?: JsonObject } | { approved: false; result: CallResult };

function misfit(toolbox: Toolbox, { name }: Call): string | undefined {
  return toolbox.has(name) ? undefined : `the tool "${name}" is gone, and a call to it is still open`;
}

/** Asks a person about one call. A no is not an error here: the model is told, and goes on. */
export function toolApproval(toolbox: Toolbox): Block<Gate, Call> {
  return leafLogic<Gate, Call>({
    type: "pause",
    kind: "tool-approval",
    misfit: (call) => misfit(toolbox, call),
    responseSchema: ({ name }) => toolbox.get(name).responseSchema,
    ask: async ({ id, name, args }) => ({
      reason: "tool_call",
      toolCallId: id,
      message: `Run ${name}?`,
      data: args,
    }),

    async read(answer, _, { name, args }) {
      const verdict = await readVerdict(answer, args, toolbox.get(name).edits);
      if ("problem" in verdict) return verdict;
      if (verdict.approved)
        return { status: "done", output: { approved: true, editedArgs: verdict.edit?.sent } };
      const comment = verdict.comment ? ` Comment: ${verdict.comment}` : "";
      const content = failureText(`The user ${verdict.reason} this call, so it did not run.${comment}`);
      return { status: "done", output: { approved: false, result: { content } } };
    },
  });
}

/** Runs one call. */
export function toolRun(toolbox: Toolbox): Block<CallResult, Call> {
  return leafLogic<CallResult, Call>({
    type: "work",
    kind: "tool",
    effect: true,
    failureCode: "TOOL_FAILED",
    name: ({ name }) => name,
    misfit: (call) => misfit(toolbox, call),
    repeatable: ({ name }) => toolbox.get(name).tool.idempotent === true,
    superseded: () => ({
      content: failureText("The user stopped the run before this call started, so it did not run."),
    }),
    writeOff: () => ({
      content: failureText(
        "The tool failed. It may have had part of its effect, so ask before calling it again.",
      ),
    }),

    async perform({ id, name, args }, context): Promise<CallResult> {
      const parsed = await toolbox.parse(name, args);
      if (parsed.problem !== undefined)
        return { content: failureText(`Invalid arguments. ${parsed.problem}`) };
      try {
        const output = await toolbox
          .get(name)
          .tool.run({ ...effectArgs(parsed.value, context), toolCallId: id });
        return { content: typeof output === "string" ? output : JSON.stringify(output ?? null) };
      } catch (error) {
        if (error instanceof ToolError) return { content: failureText(error.message) };
        throw error;
      }
    },
  });
}
