import { join } from "node:path";
import { createEngine, type EngineOptions, type Identity, memoryStore, workflow } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { simulatedClock } from "@waystate/testing";
import { onTestFinished } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { tempDir } from "../support/temp-dir.js";

export const DAY = 86_400_000;
export const Invoice = z.object({ vendor: z.string(), amount: z.number() });
export const acme = { vendor: "Acme", amount: 100 };

export const person = (user: string, ...roles: string[]): Identity => ({ user, tenant: "t", roles });
export const owner = person("owner");
export const operator: Identity = { ...person("ops"), privilege: "operator" };
export const mine = { workflow: "invoice", identity: owner };
export const ref = (threadId: string, name = "invoice") => ({ workflow: name, identity: owner, threadId });
export const asOperator = (threadId: string, name = "invoice") => ({
  ...ref(threadId, name),
  identity: operator,
  user: "owner",
});

export const STORES = [
  { name: "memory", make: () => memoryStore() },
  { name: "SQLite", make: () => sqlite(join(tempDir(), "office.db")) },
];

/** A workflow whose one step gets its input. Its output is that of the step, or the code of the step's error. */
export function oneStep(step, options: object = {}, state: object = {}) {
  const machine = setup({ actors: { step } }).createMachine({
    id: "invoice",
    context: ({ input }) => ({ input }),
    output: ({ context }) => context.result,
    initial: "working",
    states: {
      working: {
        invoke: {
          src: "step",
          input: ({ context }) => context.input,
          onDone: { target: "done", actions: assign({ result: ({ event }) => event.output }) },
          onError: {
            guard: ({ event }) => ["APPROVAL_DECLINED", "CHILD_FAILED"].includes(event.error.code),
            target: "refused",
            actions: assign({ result: ({ event }) => event.error.code }),
          },
        },
        on: { leave: "refused" },
        ...state,
      },
      done: { type: "final" },
      refused: { type: "final" },
    },
  });
  return workflow(machine, options);
}

/** An engine on a simulated clock, which can be started again on the same store. */
export async function office(
  options: Partial<EngineOptions> & Pick<EngineOptions, "workflows">,
  start?: string,
) {
  const clock = simulatedClock(start === undefined ? undefined : Date.parse(start));
  const logs: string[] = [];
  const log = (_: object, message: string) => void logs.push(message);
  const logger = { debug() {}, info() {}, warn: log, error: log };
  const base = { store: memoryStore(), clock, logger, ...options };
  const here = {
    clock,
    logs,
    engine: await createEngine(base),
    async pass(ms = 0) {
      await here.engine.idle();
      await clock.advance(ms, () => here.engine.idle());
    },
    async restart(changes: Partial<EngineOptions> = {}, downMs = 0) {
      await here.engine.close();
      await clock.advance(downMs);
      here.engine = await createEngine({ ...base, ...changes });
      await here.pass();
    },
    async start(threadId: string, input: unknown = acme, name = "invoice") {
      await here.engine.start({ ...ref(threadId, name), input });
      await here.pass();
    },
    inbox: async (identity: Identity, search = {}) =>
      (await here.engine.inbox.list({ identity, ...search })).items,
    async answer(identity: Identity, interruptId: string, payload: unknown = { approved: true }) {
      const { result } = await here.engine.inbox.answer({
        identity,
        interruptId,
        status: "resolved",
        payload,
      });
      await here.pass();
      return result;
    },
    status: async (threadId: string, name = "invoice") =>
      (await here.engine.threads.get(ref(threadId, name))).status,
  };
  onTestFinished(() => here.engine.close());
  return here;
}
