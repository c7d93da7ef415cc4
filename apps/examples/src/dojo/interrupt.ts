import { agent, agentTool, ask, type Model, type Workflow, workflow } from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";
import { filled } from "../fields.js";

const Meeting = z.object({ topic: filled("Say what the meeting is about"), attendee: z.string().optional() });
type Meeting = z.infer<typeof Meeting>;

// The field names are those that the Dojo's time picker sends.
const Choice = z.union(
  [
    z
      .object({
        chosen_time: filled("Enter a time").meta({ title: "Time", description: "Such as Monday at 9:00" }),
        chosen_label: z.string().trim().optional().meta({ title: "Show it as" }),
      })
      .meta({ title: "Set a time" }),
    z.object({ cancelled: z.literal(true) }).meta({ title: "No meeting" }),
  ],
  "Enter a time, or cancel",
);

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
      description:
        'Schedules a meeting, and pauses for the user to pick its time. Try "Schedule a budget review".',
      model,
      instructions:
        "Schedule meetings with schedule_meeting. Never ask for a time yourself. Confirm the time that its result gives, or that the user cancelled.",
      tools: { schedule_meeting: agentTool(scheduling, { input: Meeting }) },
    }),
  );
}
