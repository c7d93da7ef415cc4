import {
  approval,
  type ApprovalOptions,
  type EffectArgs,
  say,
  task,
  type WaystateEvent,
} from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";
import { published } from "./drive.js";

const Payment = z.object({ to: z.string(), amount: z.number().positive() });
type Payment = z.infer<typeof Payment>;

export const DAY = 86_400_000;

/** Approve, then pay. `paid` lists each call of the bank. */
export function payment({
  bank,
  editable = true,
  approvers,
  expiresInMs,
}: { bank?: (args: EffectArgs<Payment>) => unknown } & Pick<
  ApprovalOptions<Payment, Payment>,
  "editable" | "approvers" | "expiresInMs"
> = {}) {
  const paid: Payment[] = [];
  const machine = setup({
    types: { context: {} as { payment: Payment; by?: string[]; why?: string }, events: {} as WaystateEvent },
    actors: {
      review: approval({
        data: Payment,
        editable,
        approvers,
        expiresInMs,
        message: ({ amount }) => `Pay ${amount}?`,
      }),
      pay: task({
        input: Payment,
        run: (args) => {
          paid.push(args.input);
          return bank?.(args);
        },
      }),
    },
  }).createMachine({
    context: { payment: { to: "shop", amount: 50 } },
    initial: "reviewing",
    states: {
      reviewing: {
        invoke: {
          id: "review",
          src: "review",
          input: ({ context }) => context.payment,
          onDone: {
            target: "paying",
            actions: assign(({ event }) => ({ payment: event.output.data, by: event.output.by })),
          },
          onError: {
            target: "declined",
            actions: assign({ why: ({ event }) => (event.error as { reason: string }).reason }),
          },
        },
        after: { [DAY]: "expired" },
      },
      paying: {
        tags: "needs-approval",
        invoke: { src: "pay", input: ({ context }) => context.payment, onDone: "paid" },
      },
      paid: { type: "final", entry: say("Paid.") },
      declined: { type: "final" },
      expired: { type: "final" },
    },
  });
  return { paid, machine, flow: published(machine) };
}
