import { WaystateError } from "../../errors/waystate-error.js";
import type { ModelMessage } from "../../model/model.js";
import { type Block, leafLogic } from "../../statechart/leaf-logic.js";
import type { AgentDefinition, AgentInput } from "./agent-options.js";
import { frontendOffers } from "./frontend-tools.js";
import { turnInstructions, turnMessages } from "./prompt.js";
import { streamReply } from "./stream-reply.js";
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
  /** The agent's output when there are no calls, and else the text beside them. */
  output?: unknown;
}

/** One turn of an agent: a reply from the model, with its calls checked or its output read. */
export function modelTurn(options: AgentDefinition, toolbox: Toolbox): Block<TurnResult, Turn> {
  const { name, model, maxTurns = 25, outputRepairs = 1, frontendTools = true, predict } = options;
  const structured = options.output && structuredOutput(options.output, name);
  const keep = structured ? "calls" : "all";
  const isPrivate = (tool: string): boolean => toolbox.isPrivate(tool);

  return leafLogic<TurnResult, Turn>({
    type: "work",
    kind: "model-call",
    effect: false,
    failureCode: "MODEL_FAILED",
    name: () => name,
    repeatable: () => true,

    async perform(turn, context): Promise<TurnResult> {
      const { conversation, signal } = context;
      // Once the limit has ended a run, the user's next message grants a fresh allowance.
      const spent = turn.turns >= maxTurns;
      if (spent && context.failures === 0) {
        throw new WaystateError(
          "TURN_LIMIT",
          `"${name}" reached its limit of ${maxTurns} turns without an answer.`,
        );
      }
      const since = turn.since ?? conversation.length;
      const progress = { turns: spent ? 1 : turn.turns + 1, since };
      let messages = await turnMessages(options, { ...turn, since }, conversation);
      const instructions = await turnInstructions(options, turn.input, context);
      const frontend = frontendOffers(conversation.frontendTools, frontendTools, toolbox);
      if (turn.turns === 0) for (const reason of frontend.skipped) context.notice("TOOL_SKIPPED", reason);
      const tools = [...toolbox.all.map(({ offer }) => offer), ...frontend.offers];

      for (let repairs = 0; ; repairs++) {
        const request = { instructions, messages, tools, output: structured?.format, signal };
        const reply = await streamReply(request, conversation, { model, keep, isPrivate, predict });
        const calls = await Promise.all(reply.toolCalls.map((call) => toolbox.plan(call, tools)));
        if (calls.length > 0)
          return { ...progress, calls: oneExit(calls), output: structured ? undefined : reply.text };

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

function oneExit(calls: PlannedCall[]): PlannedCall[] {
  const first = calls.find((call) => call.route === "exit");
  return calls.map((call) =>
    call.route === "exit" && call !== first
      ? { id: call.id, name: call.name, route: "refuse", problem: `Ignored: "${first?.name}" came first.` }
      : call,
  );
}

function repairRequest(text: string, problem: string, attempt: number): ModelMessage[] {
  const content = `That reply does not fit the required JSON schema. ${problem}. Reply again, with only the corrected JSON.`;
  return [
    { id: `invalid-${attempt}`, role: "assistant", content: text || "(nothing)" },
    { id: `repair-${attempt}`, role: "user", content },
  ];
}
