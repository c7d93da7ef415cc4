import {
  approval,
  type ApprovalOptions,
  type Identity,
  memoryStore,
  say,
  task,
  workflow,
  type WorkflowOptions,
} from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";
import { serve, type ServeOptions } from "../support/serve.js";

/** In all that the claimant must not read. */
export const SECRET = "secret-7c1d";

const Claim = z.object({ amount: z.number(), risk: z.string() });
type Claim = z.infer<typeof Claim>;

export const PEOPLE = {
  claimant: { user: "claimant", tenant: "acme", roles: ["customer"] },
  adjuster: { user: "adjuster", tenant: "acme", roles: ["adjuster"] },
  neighbour: { user: "neighbour", tenant: "acme", roles: ["customer"] },
  operator: { user: "operator", tenant: "acme", roles: ["operator"], privilege: "operator" },
  /** An operator and an adjuster elsewhere, with the claimant's name. */
  foreigner: { user: "claimant", tenant: "other", roles: ["operator", "adjuster"], privilege: "operator" },
} satisfies Record<string, Identity>;

export const adjuster = (user: string) => ({ ...PEOPLE.adjuster, user });
export const CASE = { workflow: "claim", threadId: "t", user: "claimant" };

export interface Insurance extends ServeOptions {
  pay?: () => unknown;
  review?: ApprovalOptions<Claim, Claim>;
  workflow?: WorkflowOptions<unknown>;
}

/** A claim is reviewed, paid and booked. With the message "draft" it waits first, and nobody has been asked. */
export async function insurer({ pay, review: reviewOptions, workflow: options, ...rest }: Insurance = {}) {
  const done: string[] = [];
  const review = approval({
    data: Claim,
    message: "Pay this claim?",
    editable: true,
    approvers: { roles: ["adjuster"] },
    ...reviewOptions,
  });
  const machine = setup({
    types: { context: {} as { claim: Claim; draft: boolean } },
    actors: {
      review,
      pay: task({
        input: Claim,
        approvedBy: review,
        key: ({ risk }) => risk,
        once: true,
        run: () => (done.push("paid"), pay?.()),
      }),
      book: task({ run: () => void done.push("booked") }),
    },
  }).createMachine({
    id: "claim",
    context: ({ input }) => ({
      claim: { amount: 9000, risk: SECRET },
      draft: (input as { text: string }).text === "draft",
    }),
    on: { note: {} },
    initial: "drafting",
    states: {
      drafting: {
        entry: say("Received."),
        always: { guard: ({ context }) => !context.draft, target: "reviewing" },
        on: { "user.message": "reviewing" },
      },
      reviewing: {
        invoke: {
          src: "review",
          input: ({ context }) => context.claim,
          onDone: { target: "paying", actions: assign({ claim: ({ event }) => event.output.data }) },
          onError: "declined",
        },
      },
      paying: { invoke: { src: "pay", input: ({ context }) => context.claim, onDone: "booking" } },
      booking: { invoke: { src: "book", onDone: "closed" } },
      closed: { type: "final" },
      declined: { type: "final" },
    },
  });
  const flow = workflow(machine, { events: { note: z.object({}) }, ...options });
  const server = await serve(flow, {
    store: memoryStore(),
    ...rest,
    router: { operatorRole: "operator", ...rest.router },
  });

  /** `route` is a method and a path. */
  async function call({ user, tenant = "", roles = [] }: Identity, route: string, body?: unknown) {
    const [method, path] = route.split(" ");
    const headers = {
      "x-user": user,
      "x-tenant": tenant,
      "x-roles": roles.join(),
      "content-type": "application/json",
    };
    const response = await fetch(`${server.base}${path}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, text: await response.text() };
  }

  const get = () => server.engine.threads.get({ ...CASE, identity: PEOPLE.operator });
  return {
    server,
    done,
    call,
    get,
    file: (content = "My roof leaks", who: Identity = PEOPLE.claimant) =>
      call(who, "POST /claim", { threadId: "t", messages: [{ id: "m1", role: "user", content }] }),
    answer: async (identity: Identity, payload: unknown) => {
      const interruptId = (await get()).interrupts[0]!.id;
      return (await server.engine.inbox.answer({ identity, interruptId, status: "resolved", payload }))
        .result;
    },
  };
}
