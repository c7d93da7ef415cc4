import { approval, say, workflow } from "@waystate/core";
import { setup } from "xstate";
import { z } from "zod";

/** Stands in for the refund desk, with an approval that expires and a chat that goes on afterwards. */
export function expiringDesk(message: string, expiresInMs: number) {
  const data = z.object({ orderId: z.string(), amount: z.number(), reason: z.string() });
  const machine = setup({ actors: { review: approval({ data, message, expiresInMs }) } }).createMachine({
    id: "refund",
    initial: "reviewing",
    states: {
      reviewing: {
        invoke: {
          src: "review",
          input: { orderId: "A-1001", amount: 129, reason: "Broken" },
          onDone: "talking",
          onError: { target: "talking", actions: say("Nobody answered in time.") },
        },
      },
      talking: { on: { "user.message": { actions: say("I am still here.") } } },
    },
  });
  return workflow(machine);
}
