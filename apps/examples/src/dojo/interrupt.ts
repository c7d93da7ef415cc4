import { agent, agentTool, ask, type Model, type Workflow, workflow } from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";

const Meeting = z.object({ topic: z.string(), attendee: z.string().optional() });
type Meeting = z.infer<typeof Meeting>;

const Choice = z.union([
  z.object({ chosen_time: z.string(), chosen_label: z.string() }),
  z.object({ cancelled: z.literal(true) }),
]);

const scheduling = setup({
  types: { input: {} as Meeting, context: {} as { meeting: Meeting; choice: z.infer<typeof Choice> } },
  actors: { pickTime: ask({ schema: Choice, message: ({ topic }: Meeting) => `Pick a time for: ${topic}` }) },
}).createMachine({
  id: "scheduling",
  description: "Schedule a meeting. The user picks the time.",
  context: ({ input }) => ({ meeting: input, choice: { cancelled: true } }),
  output: ({ context }) => context.choice,
  initial: "picking",
  states: {
    picking: {
      invoke: {
        src: "pickTime",
        input: ({ context }) => context.meeting,
        onDone: { target: "done", actions: assign({ choice: ({ event }) => event.output }) },
        onError: "done",
      },
    },
    done: { type: "final" },
  },
});

/** A tool that pauses. It is a small machine whose `ask()` raises the interrupt, and whose output is the result. */
export function interrupt(model: Model): Workflow {
  return workflow(
    agent({
      name: "interrupt",
      description: "Schedules a meeting, and pauses for the user to pick its time.",
      model,
      instructions: "Schedule meetings with schedule_meeting. Never ask for a time yourself.",
      tools: { schedule_meeting: agentTool(scheduling, { input: Meeting }) },
    }),
  );
}
