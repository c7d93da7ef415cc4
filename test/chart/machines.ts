import { agent, agentTool, approval, ask, task, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { and, createMachine, fromPromise, not, setup } from "xstate";
import { z } from "zod";

const model = scriptedModel([]);
const plain = { description: "A tool", input: z.object({}), run: () => "ok" };
const researcher = agent({ name: "researcher", description: "Finds things", model });
const auditor = agent({ name: "SECRET_AGENT", model, private: true });

/** One of everything that a statechart can hold. Whatever must stay private is in capitals. */
export const everything = workflow(
  setup({
    actors: {
      writer: agent({
        name: "writer",
        model,
        instructions: "SECRET_PROMPT",
        tools: {
          publish: tool({ ...plain, needsApproval: true }),
          SECRET_TOOL: tool({ ...plain, private: true }),
          research: agentTool(researcher),
        },
      }),
      SECRET_SRC: auditor,
      SECRET_SPAWN: auditor,
      review: approval({ data: z.string() }),
      which: ask({ schema: z.string(), message: "SECRET_QUESTION" }),
      send: task({ run: () => 1 }),
      spare: createMachine({ id: "spare" }),
    },
    guards: { isOpen: () => true, isLate: () => false },
    actions: { note: () => {} },
    delays: { deadline: 7_200_000, backOff: () => 5 },
  }).createMachine({
    id: "desk",
    context: { token: "SECRET_CONTEXT" },
    meta: { note: "SECRET_META" },
    initial: "working",
    on: { "xstate.error.actor.SECRET_ID": ".failed", reset: { target: "#desk", reenter: true } },
    states: {
      working: {
        initial: "writing",
        entry: "note",
        on: { pause: { target: "paused", guard: and(["isOpen", not("isLate")]) } },
        onDone: "checking",
        states: {
          writing: { invoke: { src: "writer", onDone: "asking" }, on: { pause: undefined } },
          asking: { invoke: { src: "which", onDone: "written", onError: "#failure" } },
          written: { type: "final" },
          back: { type: "history", history: "deep", target: "asking" },
        },
      },
      paused: {
        after: { backOff: "working.back", 1500: { actions: "note" } },
        on: { both: { target: ["checking.left.busy", "checking.right"] } },
      },
      checking: {
        type: "parallel",
        onDone: [{ guard: () => "SECRET_GUARD".length > 0, target: "reviewing" }, { target: "failed" }],
        states: {
          left: {
            initial: "busy",
            states: {
              busy: { invoke: { id: "SECRET_ID", src: "SECRET_SRC", onDone: "over" } },
              over: { type: "final" },
            },
          },
          right: { type: "final" },
        },
      },
      reviewing: {
        description: "A person decides",
        invoke: { src: "review", input: "SECRET_INPUT", onDone: "sending", onError: "failed" },
        after: { deadline: "failed" },
      },
      sending: {
        tags: "needs-approval",
        invoke: [
          { src: "send", onDone: "routing" },
          { id: "clock", src: fromPromise(async () => 1) as never, onError: "failed" },
        ],
      },
      routing: { always: [{ guard: "isOpen", target: "working" }, "failed"] },
      failed: { id: "failure", type: "final" },
    },
  }),
);

export const HOSTILE = [
  'a" as x\n}\nx --> y : z',
  "<img src=x onerror=alert(1)>",
  "%%{init: {}}%%",
  "`${process.exit()}`*/",
  "dotted.name",
  "back\\slash\\",
  "direction LR",
  "end",
  "[*]",
  "--",
  "a;b:c#1;",
  "\u2028 ünï 🙂",
];

/** A ring of states whose names, events and guards are `names`. */
export function ringOf(names: string[]) {
  const states = names.map((name, n) => [
    name,
    {
      id: `n${n}`,
      description: name,
      on: { [name]: { target: `#n${(n + 1) % names.length}`, guard: name } },
    },
  ]);
  const config = {
    id: "ring.of",
    initial: "outer",
    states: { outer: { initial: names[0], states: Object.fromEntries(states) } },
  };
  return workflow(createMachine(config));
}
