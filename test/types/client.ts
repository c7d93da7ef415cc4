// Only compiled: a page that knows its workflow by a type-only import. Each marked line is a mistake that the types must catch.

import type { Interrupt } from "@ag-ui/core";
import { type Client, createClient, createInbox, type InterruptFor } from "@waystate/client";
import type { Workflow } from "@waystate/core";
import { useInbox, useThread } from "@waystate/react";
import { expectTypeOf } from "vitest";
import type { address, refund } from "./refund.js";

declare function show(value: unknown): void;
const url = "/agents/refund";
export const client = createClient<typeof refund>({ url });

// State
const { state, interrupts } = client.getSnapshot();
expectTypeOf(state.amount).toEqualTypeOf<number | undefined>();
expectTypeOf((await client.send("Hello")).state.amount).toEqualTypeOf<number>();
client.setState((now) => ({ ...now, note: "Hurry" }));
show(state.$machine?.value === "reviewing");
// @ts-expect-error: no such field
show(state.amout);
// @ts-expect-error: it is in the context, but is not published
show(state.secret);
// @ts-expect-error: until the thread is loaded there is no state
state.amount.toFixed();
// @ts-expect-error: no such state
show(state.$machine?.value === "reveiwing");
// @ts-expect-error: the field is text
client.setState((now) => ({ ...now, note: 7 }));
// @ts-expect-error: no such field
createClient<typeof refund>({ url, state: { amout: 1 } });

// Input and events
void client.run({ forwardedProps: { input: { amount: "30" }, theme: "dark" } });
void client.run({ forwardedProps: { event: { type: "scanned", place: "Depot" } } });
// @ts-expect-error: the schema takes text
void client.send("Hello", { forwardedProps: { input: { amount: 30 } } });
// @ts-expect-error: also among the options
createClient<typeof refund>({ url, forwardedProps: { input: { amout: "30" } } });
// @ts-expect-error: no such event
void client.run({ forwardedProps: { event: { type: "scaned", place: "Depot" } } });
// @ts-expect-error: the machine takes it, but it is not declared for clients
void client.run({ forwardedProps: { event: { type: "recount" } } });
// @ts-expect-error: no such field, though the right one is optional
void client.run({ forwardedProps: { event: { type: "scanned", place: "Depot", damagd: true } } });

// Interrupts and answers
for (const interrupt of interrupts) {
  expectTypeOf(interrupt).toExtend<Interrupt>();
  if (interrupt.reason === "confirmation") {
    expectTypeOf(interrupt.metadata.data).toEqualTypeOf<{ amount: number }>();
    // @ts-expect-error: that is the other interrupt's data
    show(interrupt.metadata.data.known);
  } else expectTypeOf(interrupt.metadata.data.known).toEqualTypeOf<string[]>();
}
void client.answer({ a: { payload: { approved: true, editedArgs: { amount: 5 } } }, b: { cancelled: true } });
void client.answer({ a: { payload: { street: "Main Street" } } });
// @ts-expect-error: misspelt
void client.answer({ a: { payload: { aproved: true } } });
// @ts-expect-error: the amount is a number
void client.answer({ a: { payload: { approved: true, editedArgs: { amount: "5" } } } });
createClient<typeof address>({
  url,
  onInterrupt: ({ metadata }) => ({ payload: { street: metadata.data.known.join() } }),
});
// @ts-expect-error: this workflow asks for no approval
createClient<typeof address>({ url, onInterrupt: () => ({ payload: { approved: true } }) });

// The inbox and the hooks
export const inbox = createInbox<typeof refund>({ url: "/agents", workflow: "refund" });
// @ts-expect-error: misspelt
void inbox.answer("a", { payload: { aproved: true } });
expectTypeOf(useThread(client).state.note).toEqualTypeOf<string | undefined>();
expectTypeOf(useThread(client, (thread) => thread.state.amount)).toEqualTypeOf<number | undefined>();
expectTypeOf(useThread(client).interrupts).toEqualTypeOf<readonly InterruptFor<typeof refund>[]>();
// @ts-expect-error: no such field
useThread(client, (thread) => thread.state.amout);
for (const item of useInbox(inbox, ({ items }) => items)) {
  expectTypeOf(item.requester).toEqualTypeOf<string>();
  if (item.reason === "confirmation") expectTypeOf(item.metadata.data.amount).toEqualTypeOf<number>();
  // @ts-expect-error: only an approval has an amount
  show(item.metadata.data.amount);
}

// With no workflow, the parameter is the state, as for any other server.
const plain: Client = createClient({ url });
void plain.answer({ a: { payload: "anything" } }, { forwardedProps: { event: 1 } });
expectTypeOf(plain.getSnapshot().state).toEqualTypeOf<Record<string, unknown>>();
expectTypeOf(plain.getSnapshot().interrupts).toEqualTypeOf<readonly Interrupt[]>();
expectTypeOf(createClient<{ count: number }>({ url }).getSnapshot().state.count).toEqualTypeOf<number>();
expectTypeOf(createClient({ url, state: { count: 0 } }).getSnapshot().state.count).toEqualTypeOf<number>();
void createClient<Workflow>({ url }).run({ forwardedProps: { event: { type: "any" }, input: 1 } });
