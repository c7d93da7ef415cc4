import { WaystateError } from "../../errors/waystate-error.js";
import type { ModelMessage, ModelRequest } from "../../model/model.js";
import { type Block, leafLogic } from "../../statechart/leaf-logic.js";
import type { WorkContext } from "../leaf.js";
import type { AgentInput, AgentOptions } from "./agent.js";
import type { Reply } from "./conversation.js";
import { turnInstructions, turnMessages } from "./prompt.js";
import { structuredOutput } from "./structured-output.js";
import type { PlannedCall, Toolbox } from "./toolbox.js";

/** Where an agent stands before a turn. */
export interface Turn {
  input?: AgentInput;
  /** How many turns it has had. */
  turns: number;
  /** The length of the transcript at its first turn. */
  since?: number;
}

export interface TurnResult {
  turns: number;
  since: number;
  calls: PlannedCall[];
  /** The agent's output, when there are no calls. */
  output?: unknown;
}

/** One turn of an agent: a reply from the model, with its calls checked or its output read. */
export function modelTurn(options: AgentOptions<unknown>, toolbox: Toolbox): Block<TurnResult, Turn> {
  const { name, model, maxTurns = 25, outputRepairs = 1 } = options;
  const structured = options.output && structuredOutput(options.output, name);

  async function stream(request: ModelRequest, { conversation }: WorkContext): Promise<Reply> {
    const reply = conversation.reply({ model, showText: !structured });
    try {
      for await (const chunk of model.stream(request)) {
        request.signal.throwIfAborted();
        reply.add(chunk);
      }
    } catch (cause) {
      throw new WaystateError("MODEL_FAILED", `The model call of "${name}" failed.`, { cause });
    }
    reply.end();
    return reply;
  }

  return leafLogic<TurnResult, Turn>({
    type: "work",
    kind: "model-call",
    effect: false,
    failureCode: "MODEL_FAILED",
    name: () => name,
    repeatable: () => true,

    async perform(turn, context): Promise<TurnResult> {
      // Once the limit has ended a run, the user's next message grants a fresh allowance.
      const spent = turn.turns >= maxTurns;
      if (spent && context.failures === 0) {
        throw new WaystateError(
          "TURN_LIMIT",
          `"${name}" reached its limit of ${maxTurns} turns without an answer.`,
        );
      }
      const since = turn.since ?? context.conversation.length;
      const progress = { turns: spent ? 1 : turn.turns + 1, since };
      let messages = await turnMessages(options, { ...turn, since }, context.conversation);
      const instructions = await turnInstructions(options, turn, context);

      for (let repairs = 0; ; repairs++) {
        const { signal } = context;
        const request = { instructions, messages, tools: toolbox.offers, output: structured?.format, signal };
        const reply = await stream(request, context);
        const calls = await Promise.all(reply.toolCalls.map((call) => toolbox.plan(call)));
        if (calls.length > 0) return { ...progress, calls };

        const read = structured ? await structured.read(reply.text) : { value: reply.text };
        if (read.problem === undefined) return { ...progress, calls, output: read.value };
        if (repairs >= outputRepairs) {
          throw new WaystateError("OUTPUT_INVALID", `The output of "${name}" does not fit its schema.`, {
            cause: read.problem,
          });
        }
        messages = [...messages, ...repairRequest(reply.text, read.problem, repairs)];
      }
    },
  });
}

function repairRequest(text: string, problem: string, attempt: number): ModelMessage[] {
  const content = `That reply does not fit the required JSON schema. ${problem}. Reply again, with only the corrected JSON.`;
  return [
    { id: `invalid-${attempt}`, role: "assistant", content: text || "(nothing)" },
    { id: `repair-${attempt}`, role: "user", content },
  ];
}
