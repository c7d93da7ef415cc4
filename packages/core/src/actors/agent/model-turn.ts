import { WaystateError } from "../../base/index.js";
import {
  choicesOf,
  type Conversation,
  followedBy,
  modelLabel,
  type ModelMessage,
  type Prompt,
} from "../../contracts/index.js";
import { type Block, leafLogic } from "../../statechart/index.js";
import type { AgentDefinition, AgentInput } from "./agent-options.js";
import { callModel } from "./call-model.js";
import { frontendOffers } from "./frontend-tools.js";
import { turnPrompt } from "./prompt.js";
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
    queue: options.queue,
    failureCode: "MODEL_FAILED",
    name: () => name,
    repeatable: () => true,

    async perform(turn, context): Promise<TurnResult> {
      const conversation = context.conversation();
      // Once the limit has ended a run, the user's next message grants a fresh allowance.
      const spent = turn.turns >= maxTurns;
      if (spent && context.failures === 0) {
        throw new WaystateError(
          "TURN_LIMIT",
          `"${name}" reached its limit of ${maxTurns} turns without an answer.`,
        );
      }
      const since = turn.since ?? conversation.length;
      const turns = spent ? 1 : turn.turns + 1;
      const frontend = frontendOffers(conversation.frontendTools, frontendTools, toolbox);
      if (turn.turns === 0) for (const reason of frontend.skipped) context.notice("TOOL_SKIPPED", reason);
      const tools = [...toolbox.all.map(({ offer }) => offer), ...frontend.offers];
      let prompt: Prompt = {
        tools,
        output: structured?.format,
        // A tool choice that the model's settings force would otherwise repeat the tool until the turn limit.
        toolChoice: turn.turns > 0 ? "auto" : undefined,
        ...(await turnPrompt(options, { input: turn.input, since }, context)),
      };

      for (let [asked, repairs] = [0, 0]; ; asked++) {
        const reply = await callModel(prompt, context, { model, keep, isPrivate, predict });
        const calls = await Promise.all(
          reply.toolCalls.map((call) => toolbox.plan(call, prompt.tools, reply.model)),
        );
        if (calls.length > 0)
          return { turns, since, calls: oneExit(calls), output: structured ? undefined : reply.text };
        if (!structured)
          return {
            turns,
            since,
            calls,
            output: reply.text.trim() ? reply.text : await lastSaid(conversation, since),
          };

        const read = await structured.read(reply.text);
        if (read.problem === undefined) return { turns, since, calls, output: read.value };
        // Beside tools, such a model was only asked for JSON in words. Now that it is done with them, it is held to it.
        const unheld =
          prompt.tools.length > 0 &&
          choicesOf(model).some((choice) => choice.outputExcludesTools && modelLabel(choice) === reply.model);
        if (!unheld && repairs++ >= outputRepairs) {
          throw new WaystateError("OUTPUT_INVALID", `The output of "${name}" does not fit its schema.`, {
            cause: read.problem,
          });
        }
        const repair = repairRequest(reply.text, read.problem, asked);
        // A call would end this turn, and the next would count its repairs from the start.
        prompt = { ...followedBy(prompt, repair), toolChoice: "auto", tools: [] };
      }
    },
  });
}

/** Models often say all beside a call, and nothing after its result. */
async function lastSaid(conversation: Conversation, since: number): Promise<string> {
  const said = (await conversation.read({ from: since })).flatMap(({ message, agent, stopped }) =>
    message.role === "assistant" && agent?.id === conversation.agent.id && !stopped
      ? (message.content ?? "")
      : [],
  );
  return said.findLast((text) => text.trim()) ?? "";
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
