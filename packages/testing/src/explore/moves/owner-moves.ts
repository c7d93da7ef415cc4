import type { RunAgentInput } from "@ag-ui/core";
import type { Json, JsonSchema, Schema, ThreadKey, Workflow } from "@waystate/core";
import { check, describesType, isRecord, jsonSchemaOf, restarts } from "@waystate/core/extend";
import type { Stage, Thread } from "../stage/stage.js";
import type { Values } from "../values/values.js";
import type { Move } from "./move.js";

const WRITES = "the owner writes";

/** Sends an AG-UI request, and leaves once it has been taken. */
export async function asClient(
  stage: Stage,
  { workflow, threadId }: Pick<ThreadKey, "workflow" | "threadId">,
  request: Partial<RunAgentInput>,
): Promise<{ refused?: string }> {
  const { frontendTools: tools } = stage.venue.options;
  const input = { threadId, runId: stage.newId(), protocolVersion: "1.0", messages: [], tools, ...request };
  const refused = await stage.give(async () => {
    const events = stage.engine.run({ workflow, identity: stage.owner, input });
    await events.next();
    await events.return?.();
  });
  return { refused };
}

function messagesOf(stage: Stage, content: unknown): RunAgentInput["messages"] {
  return typeof content === "string" ? [{ id: stage.newId(), role: "user", content }] : [];
}

/** How a thread begins. */
export function startMoves(stage: Stage): Move[] {
  const { workflow, ref, venue } = stage;
  const { start = {}, frontendTools } = venue.options;
  const { input, message } = typeof start === "string" ? { input: undefined, message: start } : start;
  const option = workflow.options.input;
  const schema = typeof option === "object" ? option : undefined;
  const hasInput = input !== undefined || schema !== undefined;

  async function begin(given: { input?: unknown; message?: unknown }): Promise<{ refused?: string }> {
    const { input: value, message: text } = given;
    if (!frontendTools)
      return {
        refused: await stage.give(() =>
          stage.engine.start({ ...ref, input: value, message: text as string }),
        ),
      };
    const request = { messages: messagesOf(stage, text), forwardedProps: { input: value } };
    return asClient(stage, { workflow: workflow.name, threadId: ref.threadId }, request);
  }
  const inputOf = (values: Values): Json =>
    input ?? (schema ? values.of(jsonSchemaOf(schema, "the input")) : null);
  return [
    {
      label: WRITES,
      weight: hasInput ? 0 : 10,
      draw: (values) => message ?? values.message(),
      take: (text) => begin({ message: text }),
    },
    {
      label: "the thread starts",
      weight: hasInput ? 10 : 0,
      draw: (values) => ({ input: inputOf(values), ...(message !== undefined && { message }) }),
      take: (given) => begin(isRecord(given) ? given : {}),
    },
  ];
}

/** The events that can come to a thread from outside, with their schemas. */
export function eventsOf(stage: Stage, { key }: Thread): Record<string, Schema<unknown, unknown>> {
  return { ...stage.venue.options.events, ...stage.engine.workflow(key.workflow).options.events };
}

export function lists({ machines }: Thread, type: string): boolean {
  return machines.some(({ listed }) => describesType(listed, type));
}

/** An event that no state lists is sent too, since it may be kept for a later one. */
export function eventMoves(stage: Stage, thread: Thread, nameOf: (name: string) => string): Move[] {
  const { workflow, threadId } = thread.key;
  return Object.entries(eventsOf(stage, thread)).map(([type, schema]) => ({
    label: `the event ${nameOf(type)} arrives`,
    weight: lists(thread, type) ? (thread.isLive || thread.pauses.length > 0 ? 3 : 8) : 0.3,
    draw(values) {
      const drawn = values.of(jsonSchemaOf(schema, `the event "${type}"`));
      const { type: _, ...fields } = isRecord(drawn) ? drawn : {};
      return fields as Json;
    },
    async take(fields) {
      const event = { ...(isRecord(fields) && fields), type };
      // The engine checks only those that the workflow declares.
      const [whole, bare] = [await check(schema, event), await check(schema, fields)];
      if (whole.problem !== undefined && bare.problem !== undefined) return { refused: whole.problem };
      const identity = stage.owner;
      return { refused: await stage.give(() => stage.engine.send({ workflow, threadId, identity, event })) };
    },
  }));
}

/** What the owner's client can do to the root thread between runs. */
export function ownerMoves(stage: Stage, thread: Thread): Move[] {
  const { workflow } = stage;
  const { key, status, isLive, pauses } = thread;
  const isOver = status === "finished";
  if (isLive || status === "held" || (isOver && !restarts(workflow))) return [];
  const isAwaited = isOver || status === "failed" || lists(thread, "user.message");
  const moves: Move[] = [
    {
      label: WRITES,
      weight: isAwaited ? 8 : pauses.length > 0 ? 0.3 : 0,
      draw: (values) => values.message(),
      take: (text) => asClient(stage, key, { messages: messagesOf(stage, text) }),
    },
  ];
  // An open approval locks the state.
  if (workflow.options.editable && pauses.every(({ question }) => question.reason === "input_required"))
    moves.push({
      label: "the owner edits the state",
      weight: lists(thread, "user.state") || lists(thread, "") ? 8 : 1,
      draw: (values) => values.change(editableOf(workflow)),
      take: (state) => asClient(stage, key, { state }),
    });
  return moves;
}

function editableOf({ options: { editable = {} } }: Workflow): JsonSchema {
  if ("~standard" in editable) return jsonSchemaOf(editable as Schema<unknown, unknown>, "editable");
  const fields = Object.entries(editable).map(([field, schema]) => [field, jsonSchemaOf(schema, field)]);
  return { type: "object", properties: Object.fromEntries(fields) };
}
