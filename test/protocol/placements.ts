import { agent, type AgentOptions, type WaystateEvent, workflow, type WorkflowOptions } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { type AnyActorLogic, setup } from "xstate";
import { published } from "../support/drive.js";
import { serve } from "../support/serve.js";
import { frontEnd, type FrontEndOptions } from "./front-end.js";

type Options = WorkflowOptions<Record<string, unknown>>;

export interface Scene extends FrontEndOptions {
  agent?: Partial<AgentOptions<unknown>>;
  workflow?: Options;
}

/** A machine that hands each message to a child workflow, which hands it to the agent. */
function nested(assistant: AnyActorLogic, { initialState = {}, ...options }: Options = {}) {
  const team = setup({ actors: { assistant } }).createMachine({
    id: "team",
    initial: "working",
    states: { working: { invoke: { src: "assistant", onDone: "done" } }, done: { type: "final" } },
  });
  const desk = setup({
    types: { events: {} as WaystateEvent },
    actors: { team: workflow(team) },
  }).createMachine({
    context: initialState,
    initial: "answering",
    states: {
      answering: { invoke: { src: "team", onDone: "listening" } },
      listening: { on: { "user.message": "answering" } },
    },
  });
  return published(desk, options);
}

function starter(place: typeof nested) {
  return async (script: Parameters<typeof scriptedModel>[0], scene: Scene = {}) => {
    const { agent: agentOptions, workflow: options, ...clientOptions } = scene;
    const model = scriptedModel(script);
    const server = await serve(place(agent({ name: "assistant", model, ...agentOptions }), options));
    const open = () => frontEnd(server.url, clientOptions);
    /** `open` gives another tab on the same thread, or this one after a reload. */
    return { model, server, ui: open(), open };
  };
}

export const startLone = starter(published);

/** Each `start` serves a scripted agent and connects a front end to it. */
export const placements = [
  { where: "a lone agent", start: startLone },
  { where: "an agent deep inside a workflow", start: starter(nested) },
];

export const calling = (name: string, args: unknown = {}) => ({ toolCalls: [{ name, args }] });
