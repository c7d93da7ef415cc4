import { approval, ask, memoryStore, type Store, task, workflow } from "@waystate/core";
import { assign, setup } from "xstate";
import { z } from "zod";
import { intercept } from "../support/intercept.js";
import { serve, type ServeOptions } from "../support/serve.js";

const Transfer = z.object({ to: z.string(), amount: z.number().positive() });
type Transfer = z.infer<typeof Transfer>;

export interface Person {
  user: string;
  tenant?: string;
  roles?: string;
}

export const OWNER: Person = { user: "alice", tenant: "acme" };

export const INVOICE = { effect: "pay", key: "2026/7" };

/** A workflow that uses every route. Its first message says which way it goes. */
function transfers(pay: (transfer: Transfer) => unknown) {
  const input = ({ context }: { context: { transfer: Transfer } }) => context.transfer;
  const machine = setup({
    types: { context: {} as { way: string; transfer: Transfer; note: string; extra: unknown } },
    actors: {
      review: approval({ data: Transfer, editable: ["amount"] }),
      board: approval({ data: Transfer, approvers: { roles: ["board"] } }),
      enquire: ask({ schema: z.record(z.string(), z.unknown()), message: "Anything else?" }),
      pay: task({ input: Transfer, run: (args) => pay(args.input) }),
    },
  }).createMachine({
    id: "transfer",
    context: ({ input: start }) => ({
      way: (start as { text: string }).text,
      transfer: { to: "confidential payee", amount: 50 },
      note: "",
      extra: null,
    }),
    on: { note: { actions: assign({ extra: ({ event }) => event.extra }) } },
    initial: "choosing",
    states: {
      choosing: {
        always: (["reviewing", "voting", "asking", "paying"] as const).map((target) => ({
          target,
          guard: ({ context }: { context: { way: string } }) => context.way === target,
        })),
      },
      reviewing: { invoke: { src: "review", input, onDone: "paying", onError: "declined" } },
      voting: { invoke: { src: "board", input, onDone: "paying", onError: "declined" } },
      asking: {
        invoke: {
          src: "enquire",
          onDone: {
            target: "asking",
            reenter: true,
            actions: assign({ extra: ({ event }) => event.output }),
          },
        },
      },
      paying: { invoke: { src: "pay", input, onDone: "paid" } },
      paid: { type: "final" },
      declined: { type: "final" },
    },
  });
  return workflow(machine, {
    state: ({ transfer, extra }) => ({ transfer, extra }),
    editable: { note: z.string() },
    events: { note: z.object({ extra: z.unknown().default(null), pages: z.number() }) },
  });
}

/** PostgreSQL refuses a NUL in text, and any SQL store mangles half of a surrogate pair. Only claims and markers may hold them. */
function strict(store: Store): Store {
  const check = (_: string, value: unknown) => {
    if (typeof value === "string" && /\0|\p{Surrogate}/u.test(value)) throw new Error("Not valid text");
    return value;
  };
  return intercept(
    store,
    (method, args) => /^open$|claim|marker/i.test(method) || JSON.stringify(args, check),
  );
}

/** Serves `transfers`, and calls its routes as anybody. */
export async function bank({ pay, ...options }: ServeOptions & { pay?: () => unknown } = {}) {
  const paid: Transfer[] = [];
  const flow = transfers((transfer) => (paid.push(transfer), pay?.()));
  const router = { operatorRole: "operator", ...options.router };
  const server = await serve(flow, { store: strict(memoryStore()), ...options, router });

  /** `route` is a method and a path. A string is sent as it is. */
  async function call({ user, tenant, roles }: Person, route: string, body?: unknown) {
    const [method, path] = route.split(" ");
    const headers = {
      "x-user": user,
      ...(tenant && { "x-tenant": tenant }),
      ...(roles && { "x-roles": roles }),
    };
    const response = await fetch(`${server.base}${path}`, {
      method,
      headers: { ...headers, "content-type": "application/json" },
      body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const json = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }

  const start = (way: string, threadId = "t", who = OWNER, id = "m") =>
    call(who, "POST /transfer", {
      threadId,
      runId: "start",
      messages: [{ id, role: "user", content: way }],
    });
  const ref = (threadId: string) => ({
    workflow: "transfer",
    threadId,
    identity: { user: OWNER.user, tenant: OWNER.tenant },
  });
  /** One of the owner's threads, with its audit trail. Any commit changes its revision. */
  const read = async (threadId = "t") => ({
    ...(await server.engine.threads.get(ref(threadId))),
    audit: (await server.engine.threads.audit(ref(threadId))).items,
  });
  /** Gives one of the owner's threads a claim on `INVOICE`. */
  const claim = (threadId = "t") => {
    const thread = { tenant: "acme", user: OWNER.user, workflow: "transfer", threadId };
    return server.store.claim({ tenant: "acme", ...INVOICE, owner: "invocation", thread, at: 0 });
  };
  return { server, paid, call, start, read, claim };
}
