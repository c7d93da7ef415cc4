import { type Json, type ModelChunk, modelFailure, type ModelFailure, type ModelTool } from "@waystate/core";
import { isRecord } from "@waystate/core/extend";
import { injected } from "../failure.js";
import type { Call } from "../stage/calls.js";
import type { Stage } from "../stage/stage.js";
import type { Values } from "../values/values.js";
import type { Move } from "./move.js";

type ModelCall = Extract<Call, { type: "model" }>;

function callChunks(calls: Json | undefined): ModelChunk[] {
  return [calls].flat().flatMap((each, call): ModelChunk[] => {
    const [name = "", args = {}] = Object.entries(isRecord(each) ? each : {})[0] ?? [];
    return [
      { type: "tool-call", call, name },
      { type: "tool-arguments", call, text: JSON.stringify(args) },
    ];
  });
}

/** A model replies, calls tools, or fails. */
export function modelMoves(stage: Stage, call: ModelCall, name: string): Move[] {
  const { request } = call;
  const { tools, output, toolChoice, messages } = request;
  const mustCall = toolChoice === "required";
  const reply = (chunks: ModelChunk[]): Promise<void> => {
    call.end({ status: "done", output: chunks });
    return stage.settle();
  };
  const failure = (label: string, kind: ModelFailure): Move => ({
    label,
    weight: 0.4,
    isMishap: true,
    take() {
      call.end({ status: "error", error: modelFailure(injected(), kind) });
      return stage.settle();
    },
  });
  const argsOf = (values: Values, { parameters }: ModelTool): Json => values.reading(request).of(parameters);
  // A model looks things up before it answers, and seldom goes on for long.
  const eagerness = mustCall ? 10 : messages.at(-1)?.role === "tool" ? 3 : 8;

  const moves = tools.map((tool, index): Move => ({
    label: `${name} ${mustCall ? "chooses" : "calls"} ${tool.name}`,
    weight: eagerness / Math.sqrt(tools.length),
    finishes: mustCall && index === 0 ? name : undefined,
    draw: (values) => argsOf(values, tool),
    take: (args) => reply(callChunks({ [tool.name]: args ?? {} })),
  }));
  if (!mustCall)
    moves.push({
      label: `${name} replies`,
      weight: 10,
      finishes: name,
      draw: (values) => (output ? values.reading(request).of(output.schema) : values.reading(request).text()),
      take: (value) =>
        reply([{ type: "text", text: output || typeof value !== "string" ? JSON.stringify(value) : value }]),
    });
  if (!mustCall && tools.length > 0)
    moves.push({
      label: `${name} makes two calls at once`,
      weight: eagerness / 10,
      draw: (values) =>
        [values.pick(tools), values.pick(tools)].map((tool) => ({ [tool.name]: argsOf(values, tool) })),
      take: (calls) => reply(callChunks(calls)),
    });
  return [
    ...moves,
    failure(`the model of ${name} is busy`, { kind: "passing" }),
    failure(`the model of ${name} fails`, { kind: "lasting" }),
  ];
}

/** A remote agent is another party's model, so it is never called either. */
export function remoteMoves(stage: Stage, call: Call, name: string): Move[] {
  return [
    {
      label: `${name} replies`,
      weight: 10,
      finishes: name,
      draw: (values) => values.text(),
      take: (text) => (call.end({ status: "done", output: { text } }), stage.settle()),
    },
    {
      label: `${name} fails`,
      weight: 1,
      isMishap: true,
      take: () => (call.end({ status: "error", error: injected() }), stage.settle()),
    },
  ];
}
