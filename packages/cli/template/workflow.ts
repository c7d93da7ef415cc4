import { approval, say, task, WaystateError, workflow } from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";

const Post = z.object({ text: z.string().min(1) });

// Pauses until a person answers. The thread waits in the database, through restarts and reloads.
const review = approval({ data: Post, editable: true, message: "Publish this post?" });

// A side effect. It starts only once that is on record, so a crash never repeats it.
const publish = task({
  input: Post,
  // It needs a yes to exactly this input. `waystate check` reports a way to it that meets none.
  approvedBy: review,
  // It runs once for each key, in any thread. For a payment, that would be the invoice's number.
  key: ({ text }) => text,
  once: true,
  run: ({ input }) => console.log(`Published: ${input.text}`),
});

const machine = setup({
  types: { input: {} as { text: string }, context: {} as { post: z.infer<typeof Post> } },
  actors: { review, publish },
}).createMachine({
  id: "post",
  description: "Send the text of a post. It is published once you approve it.",
  context: ({ input }) => ({ post: { text: input.text } }),
  initial: "reviewing",
  states: {
    reviewing: {
      invoke: {
        src: "review",
        input: ({ context }) => context.post,
        onDone: { target: "publishing", actions: assign({ post: ({ event }) => event.output.data }) },
        onError: "declined",
      },
    },
    publishing: {
      invoke: {
        src: "publish",
        input: ({ context }) => context.post,
        onDone: "published",
        onError: { guard: ({ event }) => WaystateError.is(event.error, "ALREADY_DONE"), target: "duplicate" },
      },
    },
    published: { type: "final", entry: say("Your post is published.") },
    duplicate: { type: "final", entry: say("That post has been sent out before.") },
    declined: { type: "final", entry: say("Nothing was published.") },
  },
});

export default workflow(machine, { state: ({ post }) => ({ post }), onFinished: "restart" });
