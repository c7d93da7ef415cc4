import { approval, say, task, workflow } from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";

const Post = z.object({ text: z.string().min(1) });

// Pauses until a person answers. The thread waits in the database, through restarts and reloads.
const review = approval({ data: Post, editable: true, message: "Publish this post?" });

// A side effect. It starts only once that is on record, so a crash never repeats it.
const publish = task({
  input: Post,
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
      // `waystate check` proves that only a yes leads here.
      tags: "needs-approval",
      invoke: { src: "publish", input: ({ context }) => context.post, onDone: "published" },
    },
    published: { type: "final", entry: say("Your post is published.") },
    declined: { type: "final", entry: say("Nothing was published.") },
  },
});

export default workflow(machine, { state: ({ post }) => ({ post }), onFinished: "restart" });
