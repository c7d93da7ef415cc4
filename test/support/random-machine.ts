import { agent, approval, ask, say, task, tool } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import fc from "fast-check";
import {
  type AnyActorLogic,
  type AnyStateMachine,
  assign,
  createMachine,
  fromPromise,
  spawnChild,
} from "xstate";
import { z } from "zod";

const KINDS = ["task", "promise", "approval", "question", "agent", "gated", "timer"] as const;

export type Shape =
  | { kind: (typeof KINDS)[number]; ticks: number }
  | { kind: "sequence" | "parallel"; parts: Shape[] }
  | { kind: "invoke" | "spawn" | "detour"; part: Shape };

export const shapes = fc.letrec<{ shape: Shape }>((tie) => ({
  shape: fc.oneof(
    { maxDepth: 4, depthSize: "medium" },
    fc.record({ kind: fc.constantFrom(...KINDS), ticks: fc.nat(4) }),
    fc.record({
      kind: fc.constantFrom("sequence", "parallel"),
      parts: fc.array(tie("shape"), { minLength: 2, maxLength: 3 }),
    }),
    fc.record({ kind: fc.constantFrom("invoke", "spawn", "detour"), part: tie("shape") }),
  ),
})).shape;

/** Whether the approval with this name gets a yes. */
export const saysYes = (name: string) => name.length % 3 !== 0;

async function wait(ticks: number) {
  for (let tick = 0; tick < ticks; tick++) await (tick % 2 ? new Promise(setImmediate) : Promise.resolve());
}

/**
 * A machine that writes each leaf's result into context, under the leaf's name. With `plain`, the
 * pauses and agents are promises that give the expected result, so bare XState can run it.
 */
export function machineOf(
  shape: Shape,
  { plain, effects }: { plain: boolean; effects: string[] },
  name = "m",
): AnyStateMachine {
  const actors: Record<string, AnyActorLogic> = {};
  const merge = assign(({ event }) => event.output);

  function leaf({ kind, ticks }: Extract<Shape, { ticks: number }>, id: string): AnyActorLogic {
    const effect = () => wait(ticks).then(() => effects.push(id) && id);
    if (kind === "promise" || (plain && kind === "task"))
      return fromPromise(kind === "task" ? effect : () => wait(ticks).then(() => id));
    if (plain) {
      return fromPromise(async () => {
        if (kind === "approval" && !saysYes(id)) throw new Error("no");
        if (kind === "agent" || (kind === "gated" && saysYes(id))) await effect();
        return kind === "approval" ? { data: id } : id;
      });
    }
    if (kind === "task") return task({ run: effect });
    if (kind === "approval") return approval({ data: z.string() });
    if (kind === "question") return ask({ schema: z.string(), message: id });
    const model = scriptedModel(async ({ messages }) => {
      await wait(ticks);
      return messages.length > 1
        ? id
        : { text: "One moment please", toolCalls: [{ name: "act", args: { id } }] };
    });
    const act = tool({
      description: "",
      input: z.object({ id: z.string() }),
      needsApproval: kind === "gated",
      run: effect,
    });
    return agent({ name: id, model, tools: { act } });
  }

  function node(part: Shape, id: string): object {
    const until = (working: object) => ({ initial: "working", states: { working, done: { type: "final" } } });
    switch (part.kind) {
      case "parallel":
        return until({
          type: "parallel",
          states: Object.fromEntries(part.parts.map((each, n) => [`r${n}`, node(each, `${id}p${n}`)])),
          onDone: "done",
        });
      case "sequence": {
        const steps = part.parts.map((each, n) => [
          `s${n}`,
          { ...node(each, `${id}s${n}`), onDone: `s${n + 1}` },
        ]);
        return {
          initial: "s0",
          states: { ...Object.fromEntries(steps), [`s${steps.length}`]: { type: "final" } },
        };
      }
      case "invoke":
      case "spawn":
        actors[id] = machineOf(part.part, { plain, effects }, `${id}c`);
        return part.kind === "invoke"
          ? until({ invoke: { src: id, onDone: { target: "done", actions: merge } } })
          : until({
              entry: spawnChild(id, { id }),
              on: { [`xstate.done.actor.${id}`]: { target: "done", actions: merge } },
            });
      case "detour":
        // Leaves from the second state, does `part`, and comes back through history.
        return {
          initial: "main",
          states: {
            main: {
              initial: "first",
              states: {
                first: {
                  always: "second",
                  entry: assign(({ context }) => ({ [`${id}visits`]: (context[`${id}visits`] ?? 0) + 1 })),
                },
                second: {
                  always: [
                    {
                      guard: ({ context }: { context: Record<string, unknown> }) => context[id],
                      target: `#${id}done`,
                    },
                    `#${id}away`,
                  ],
                },
                back: { type: "history" },
              },
            },
            away: {
              id: `${id}away`,
              ...node(part.part, `${id}d`),
              onDone: { target: "main.back", actions: assign({ [id]: true }) },
            },
            done: { id: `${id}done`, type: "final" },
          },
        };
      case "timer":
        return until({
          entry: say(id),
          after: {
            [plain ? part.ticks : (part.ticks + 1) * 60_000]: {
              target: "done",
              actions: assign({ [id]: "fired" }),
            },
          },
        });
      default:
        actors[id] = leaf(part, id);
        return until({
          invoke: {
            src: id,
            input: id,
            onDone: {
              target: "done",
              actions: assign(({ event }) => ({ [id]: event.output.data ?? event.output })),
            },
            onError: { target: "done", actions: assign({ [id]: "declined" }) },
          },
        });
    }
  }

  const config = {
    id: name,
    context: {},
    ...node(shape, name),
    output: ({ context }: { context: object }) => context,
  };
  return createMachine(config as never, { actors });
}
