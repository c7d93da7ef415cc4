import {
  errorFields,
  isJsonObject,
  type Json,
  JsonCopier,
  type JsonObject,
  setOwn,
  WaystateError,
} from "../base/index.js";
import type { ActorNode } from "../statechart/index.js";
import type { SharedState } from "../workflow/index.js";
import { Digester } from "./digests.js";

/** Something that is open on the wire for as long as it is in the view. */
export type Span =
  | { type: "step"; key: string; name: string; subagentRunId: string | undefined }
  | { type: "subagent"; key: string; node: ActorNode; parentId: string | undefined };

/** All that a client may see of an actor tree at one moment. */
export interface View {
  state: JsonObject;
  /** Outermost first. */
  spans: Span[];
}

/** The id under which the client knows the agent or child workflow that `node` belongs to. */
export function subagentIdOf(node: ActorNode): string | undefined {
  const { owner } = node;
  return owner.parent && (owner.hidden ? subagentIdOf(owner.parent) : owner.id);
}

/** The state, with the approvals that are up to other people in `$machine.waiting`. */
export function withWaiting(state: JsonObject, waiting: JsonObject[]): JsonObject {
  return waiting.length === 0
    ? state
    : { ...state, $machine: { ...(state.$machine as JsonObject), waiting } };
}

/** Takes views of one thread. What has not changed between two views is the same object in both. */
export class Publisher {
  /** A leaf that has failed. What its call predicted is not shown. */
  failedLeaf: string | undefined;
  readonly #shared: SharedState;
  readonly #digester = new Digester();
  readonly #copier = new JsonCopier({
    special: (value) => (value instanceof Error ? publicError(value) : undefined),
  });
  #last?: { context: object; state: JsonObject };

  constructor(shared: SharedState) {
    this.#shared = shared;
  }

  view(root: ActorNode, runId: string): View {
    const view: View = { state: { ...this.#published(root.context) }, spans: [] };
    const machine = this.#describe(root, view);
    const { fields } = this.#shared.editable;
    machine.runId = runId;
    if (fields.length > 0) machine.digests = this.#digester.digests(view.state, fields);
    view.state.$machine = machine;
    return view;
  }

  #published(context: Record<string, unknown>): JsonObject {
    if (this.#last?.context === context) return this.#last.state;
    const state = this.#copier.copy(this.#shared.publish(context), "state");
    if (!isJsonObject(state)) {
      throw new WaystateError("INVALID_WORKFLOW", "The workflow's state option must return an object.");
    }
    // With its place made here, each view is a plain copy.
    this.#last = { context, state: Object.fromEntries([...Object.entries(state), ["$machine", null]]) };
    return this.#last.state;
  }

  /** The `$machine` entry of a machine. Its states, subagents and predictions go into `view` on the way. */
  #describe(machine: ActorNode, view: View): JsonObject {
    const subagentRunId = subagentIdOf(machine);
    for (const { path, key } of machine.activeStates)
      view.spans.push({ type: "step", key, name: path, subagentRunId });
    const children: JsonObject = {};
    const addChildren = (parent: ActorNode): void => {
      for (const node of parent.children) {
        if (!node.isMachine || node.status !== "active" || node.hidden) continue;
        if (node.traits.inline) {
          const predicted = node.traits.predicts?.(node.context);
          if (predicted && !node.children.some(({ id }) => id === this.failedLeaf))
            Object.assign(view.state, this.#copier.copy(predicted, "state"));
          addChildren(node);
        } else {
          view.spans.push({ type: "subagent", key: node.id, node, parentId: subagentRunId });
          const { id, src } = node.listing;
          setOwn<Json>(children, id, Object.assign(this.#describe(node, view), { src }));
        }
      }
    };
    addChildren(machine);
    const own = machine.parent && machine.traits.publishes?.(machine.context);
    const { value, status, tags } = machine;
    return {
      value: value as Json,
      status,
      tags,
      children,
      ...(own && { state: this.#copier.copy(own, "state") }),
    };
  }
}

function publicError(error: Error): Json {
  return WaystateError.is(error) ? errorFields(error) : { name: error.name, message: error.message };
}

/** Unset fields are omitted on the wire, never sent as null. */
export function ownedBy(subagentRunId: string | undefined): { subagentRunId?: string } {
  return subagentRunId === undefined ? {} : { subagentRunId };
}
