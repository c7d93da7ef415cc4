import { decide, say } from "@waystate/core";
import { scriptedModel, type ScriptStep } from "@waystate/testing";
import { expect, test } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { drive, types } from "../support/drive.js";

const choosing = (name: string, args: object = {}) => ({ text: "Hmm", toolCalls: [{ name, args }] });

async function router(script: ScriptStep[], context = { retries: 0, frozen: false }) {
  const model = scriptedModel(script);
  const next = decide({
    model,
    events: {
      RETRY: "Try again",
      "scale.up": { description: "Add servers", payload: z.looseObject({ by: z.number() }) },
      NOTE: "Make a note",
      ELSEWHERE: "Handled in no active state",
    },
  });
  const machine = setup({
    types: { context: {} as typeof context & { by?: number } },
    actors: { next },
  }).createMachine({
    context,
    initial: "deciding",
    states: {
      deciding: {
        invoke: { src: "next", onDone: { target: "noted", actions: say(({ event }) => event.output.type) } },
        on: {
          RETRY: { guard: ({ context }) => context.retries < 3, target: "retrying" },
          "scale.up": {
            guard: ({ context, event }) => !context.frozen && event.by <= 5,
            target: "scaling",
            actions: assign({ by: ({ event }) => event.by }),
          },
          NOTE: { actions: say("Noted") },
          FORBIDDEN: "retrying",
        },
      },
      retrying: { on: { ELSEWHERE: "noted" } },
      scaling: {},
      noted: {},
    },
  });
  const thread = await drive(machine);
  return { model, thread, run: await thread.send("help") };
}

test("the model's choice is sent to the machine with its payload, and the client sees none of the exchange", async () => {
  const { run, model } = await router([choosing("scale_up", { by: 2, type: "FORBIDDEN" })]);
  expect([run.value, run.state.by]).toEqual(["scaling", 2]);
  expect(types(run).filter((type) => /^(TOOL|TEXT)_/.test(type))).toEqual([]);
  expect(run.messages).toHaveLength(1);
  expect(model.requests[0]).toMatchObject({
    toolChoice: "required",
    tools: [{ name: "RETRY" }, { name: "scale_up" }, { name: "NOTE" }],
  });
});

test("only what the guards accept right now is offered", async () => {
  const { run, model } = await router([choosing("NOTE")], { retries: 3, frozen: true });
  expect(model.requests[0]?.tools.map(({ name }) => name)).toEqual(["NOTE"]);
  expect([run.value, run.text]).toEqual(["noted", "Noted\nNOTE"]);
});

test.each([
  [choosing("FORBIDDEN"), /There is no tool "FORBIDDEN"/],
  [choosing("scale_up", { by: "lots" }), /Invalid arguments. by: /],
  [choosing("scale_up", { by: 50 }), /not allowed now/],
  ["I would retry", /No tool was called/],
])("an illegal choice goes back to the model (%#)", async (choice, reason) => {
  const { run, model } = await router([choice, choosing("RETRY")]);
  expect(model.requests[1]?.messages.at(-1)?.content).toMatch(reason);
  expect(run.value).toBe("retrying");
});

test("after three illegal choices the run fails, and the machine has not moved", async () => {
  const { run, model } = await router(["a", "b", "c"]);
  expect([run.error?.code, run.value]).toEqual(["DECISION_FAILED", "deciding"]);
  model.assertDone();
});

test.each(["xstate.done.actor.review", "waystate.settle", "user.message", "*"])(
  "%s cannot be a choice",
  (type) => {
    expect(() => decide({ model: scriptedModel([]), events: { [type]: "" } })).toThrow(/reserved/);
  },
);
