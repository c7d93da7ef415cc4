import type { Schema } from "../schema/schema.js";
import type { EffectArgs } from "./task.js";

/** What a tool's `run` receives. */
export interface ToolArgs<Input> extends EffectArgs<Input> {
  toolCallId: string;
}

/** A function that a model may call. */
export interface Tool<Input = unknown> {
  /** Tells the model what the tool is for. */
  description: string;
  /** The arguments, as an object. A call that does not fit goes back to the model. Default: none. */
  input?: Schema<unknown, Input>;
  /** Whether running it twice is harmless, so that it may run again after a crash. Default `false`. */
  idempotent?: boolean;
  /** Whether a person must approve the call first. Default `false`. */
  needsApproval?: boolean | { decide(input: Input): boolean | Promise<boolean> }["decide"];
  /** Whether the approver may change the arguments, or which of them. Default `true`. */
  editable?: boolean | string[];
  /** A string goes to the model as it is, and anything else as JSON. Throw `ToolError` to tell it of a problem. */
  run(args: ToolArgs<Input>): unknown;
}

/** Defines a tool for an agent. It is an effect, under the same rules as a `task`. */
export function tool<Input = Record<string, never>>(definition: Tool<Input>): Tool<Input> {
  return definition;
}
