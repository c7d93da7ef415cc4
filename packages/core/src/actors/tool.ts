import { is, type JsonObject, type Rules, type Schema } from "../base/index.js";
import {
  APPROVERS,
  type Approvers,
  CONFIRMATION,
  type Confirmation,
  type Reconciled,
} from "../contracts/index.js";
import type { EffectArgs } from "./effect-args.js";
import { SAFEGUARDS, type Safeguards } from "./safeguards.js";

/** What a tool's `run` receives. */
export interface ToolArgs<Input> extends EffectArgs<Input> {
  toolCallId: string;
  /** The published state when the call started. */
  state: JsonObject;
  /**
   * Changes the workflow's context, or a lone agent's state, with an immer recipe. The client sees the
   * change while the tool runs on. The promise resolves once it is applied, and need not be awaited.
   */
  update: <State>(recipe: (draft: State) => unknown) => Promise<void>;
}

/** What every tool has, whatever does its work. */
export interface ToolBase<Input> {
  /** Tells the model what the tool is for. */
  description: string;
  /** The arguments, as an object. A call that does not fit goes back to the model. Default: none. */
  input?: Schema<unknown, Input>;
  /** Whether a person must approve the call first. A function spares it only by returning `false`. Default `false`. */
  needsApproval?: boolean | { decide(input: Input): boolean | Promise<boolean> }["decide"];
  /** Who must approve it. Giving them implies `needsApproval`. Default: the thread's owner. */
  approvers?: Approvers;
  /** Whether the approver may change the arguments, or which of them. Default `false`. */
  editable?: boolean | string[];
  /** The wording around its approval. */
  confirmation?: Confirmation;
  /** Keeps its calls and results from the client, and from other agents. Default `false`. */
  private?: boolean;
}

/** A function that a model may call. */
export interface Tool<Input = unknown> extends ToolBase<Input>, Safeguards {
  /** A business key, such as an order id, to use in place of the default `idempotencyKey`. */
  key?(input: Input): string;
  /** A string goes to the model as it is, and anything else as JSON. Throw `ToolError` to tell it of a problem. */
  run(args: ToolArgs<Input>): unknown;
  /** Looks up at the other end what became of an attempt whose outcome is unknown. */
  reconcile?(args: EffectArgs<Input>): Reconciled<unknown> | PromiseLike<Reconciled<unknown>>;
}

export const TOOL_BASE: Rules<ToolBase<unknown>> = {
  description: is.string,
  input: is.checkedLater,
  needsApproval: is.rule(
    "true or false, or a function",
    (value) => value === null || typeof value === "boolean" || typeof value === "function",
  ),
  approvers: APPROVERS,
  editable: is.either(is.boolean, is.strings),
  confirmation: CONFIRMATION,
  private: is.boolean,
};

export const TOOL: Rules<Tool> = { ...TOOL_BASE, ...SAFEGUARDS, run: is.function };

/** Defines a tool for an agent. It is an effect, under the same rules as a `task`. */
export function tool<Input = Record<string, never>>(definition: Tool<Input>): Tool<Input> {
  return definition;
}
