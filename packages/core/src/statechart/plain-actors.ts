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

/** Leaves the start of a plain actor to `onPlain`. Otherwise it keeps its logic, by which its parent's chart knows it. */
export function divert(node: ActorNode, onPlain: (actor: PlainActor) => Promise<unknown> | undefined): void {
  const { actor } = node;
  const { logic } = actor;
  const start = actor.start.bind(actor);
  const diverted: AnyActorLogic["start"] =
    String(logic.start) === PROMISE_START
      ? fromPromise(async (args) => {
          const run = async (): Promise<unknown> => (logic.config as (given: object) => unknown)(args);
          return onPlain({ kind: "promise", name: node.name, place: node.place, signal: args.signal, run });
        }).start
      : (...args) =>
          void onPlain({
            kind: "source",
            name: node.name,
            place: node.place,
            run: () => logic.start?.(...args),
          });
  actor.start = () => {
    actor.logic = Object.create(logic, { start: { value: diverted } }) as AnyActorLogic;
    try {
      return start();
    } finally {
      actor.logic = logic;
    }
  };
}
