import { type AnyActorLogic, fromPromise } from "xstate";
import type { ActorNode } from "./actor-node.js";

/** A plain promise, callback or observable that is about to start. */
export type PlainActor = { name: string; place: string } & (
  | { kind: "promise"; signal: AbortSignal; run: () => Promise<unknown> }
  /** It has no outcome, and starts only if `run` is called at once. */
  | { kind: "source"; run(): void }
);

/** XState marks no kind of logic, but all that one function has made have the same code. */
const PROMISE_START = String(fromPromise(async () => {}).start);

/** Whether it does something by itself, outside the engine. */
export function isPlain({ isMachine, traits, actor }: ActorNode): boolean {
  return !isMachine && !traits.leaf && actor.logic.start !== undefined;
}

/** Leaves the start of a plain actor to `onPlain`. Once it runs, it has its own logic again, by which its parent's chart knows it. */
export function divert(node: ActorNode, onPlain: (actor: PlainActor) => Promise<unknown> | undefined): void {
  const { actor } = node;
  const { logic } = actor;
  const start = actor.start.bind(actor);
  const named = (): Pick<PlainActor, "name" | "place"> => ({ name: node.name, place: node.place });
  const promise = fromPromise(async (args) => {
    actor.logic = logic;
    const run = async (): Promise<unknown> => (logic.config as (given: object) => unknown)(args);
    return onPlain({ kind: "promise", ...named(), signal: args.signal, run });
  });
  const source: Partial<AnyActorLogic> = {
    start(...args) {
      const run = (): void => (actor.logic = logic).start?.(...args);
      void onPlain({ kind: "source", ...named(), run });
    },
    transition: (snapshot: object, { type }) =>
      type === "xstate.stop" ? { ...snapshot, status: "stopped" } : snapshot,
  };
  actor.start = () => {
    actor.start = start;
    const diverted = String(logic.start) === PROMISE_START ? { start: promise.start } : source;
    actor.logic = Object.assign(Object.create(logic) as AnyActorLogic, diverted);
    return start();
  };
}
