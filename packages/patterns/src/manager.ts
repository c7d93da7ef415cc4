import { agent, type AgentInput, type AgentOptions, type Block, type Schema } from "@waystate/core";
import { agentOf, traitsOf } from "@waystate/core/extend";
import type { AnyActorLogic } from "xstate";
import { badDefinition } from "./definition.js";

/**
 * The manager, with its own model, instructions and tools, made to answer in a given shape. It is
 * private: how it steers is no part of the conversation.
 */
export function consult<Output>(
  pattern: string,
  manager: AnyActorLogic,
  output: Schema<unknown, Output>,
): Block<Output, AgentInput> {
  const options: AgentOptions<unknown> | undefined = manager && agentOf(traitsOf(manager));
  if (!options) throw badDefinition(pattern, 'needs an agent() as its "manager".');
  return agent({ ...options, output, private: true });
}
