import { type BypassStep, type Finding, WaystateError, workflow } from "@waystate/core";
import { harness } from "@waystate/testing";
import { expect } from "vitest";
import type { AnyActorRef, AnyStateMachine, AnyStateNode } from "xstate";

const under = (state: AnyStateNode): AnyStateNode[] => [state, ...Object.values(state.states).flatMap(under)];

function statesOf({ root, implementations }: AnyStateMachine): AnyStateNode[] {
  const inline = under(root).flatMap(({ config }) => [config.invoke ?? []].flat().map(({ src }) => src));
  const children = [...Object.values(implementations.actors), ...inline].filter((logic) => logic.root);
  return [...under(root), ...children.flatMap(statesOf)];
}

type Actor = AnyActorRef & { _parent?: Actor };
const placeOf = ({ id, _parent: parent }: Actor): string[] => (parent ? [...placeOf(parent), id] : []);

/** The engine keeps an actor's id, which is that of its interrupt, under a symbol. */
function interruptIdOf(actor: Actor): string {
  const key = Object.getOwnPropertySymbols(actor).find(({ description }) => description === "waystate.node")!;
  return Reflect.get(actor, key).id;
}

/**
 * Serves a machine that `createEngine` may refuse, by hiding its tags until then. Its actors must all be approvals and
 * questions, so that each waits for its step.
 */
export async function serveUnchecked(machine: AnyStateMachine) {
  const states = statesOf(machine);
  const tags = states.map((state) => state.tags.splice(0));
  const actors: Actor[] = [];
  const thread = await harness(workflow(machine, { name: "replayed" }), {
    inspect: ({ type, actorRef }) => type === "@xstate.actor" && actors.push(actorRef as Actor),
  });
  states.forEach((state, n) => state.tags.push(...tags[n]!));

  const ref = { workflow: "replayed", identity: { user: "tester" }, threadId: thread.threadId };

  let refusal: unknown;

  async function take({ type, actor, event, ms }: Omit<BypassStep, "guards" | "text">) {
    if (type === "start") return thread.start({ message: "go" }).catch((error) => (refusal = error));
    if (type === "wait") return thread.advance(ms!);
    if (type === "event")
      return event === "user.message"
        ? thread.send("on")
        : thread.engine.send({ ...ref, event: { type: event! } }).then(() => thread.engine.idle());
    const interrupt = interruptIdOf(actors.findLast((each) => placeOf(each).join("/") === actor)!);
    if (type === "yes") return thread.approve({ interrupt });
    if (type === "no") return thread.decline({ interrupt });
    return type === "done" ? thread.answer("on", { interrupt }) : thread.cancel({ interrupt });
  }
  const missing = () =>
    [refusal, ...thread.errors].find((error) => WaystateError.is(error, "APPROVAL_MISSING")) as
      | Error
      | undefined;
  /** The state of the top machine that has invoked the approval of an open interrupt, if there is one. */
  function askerOf(interruptId: string): AnyStateNode | undefined {
    const { id, _parent: parent } = actors.findLast((each) => interruptIdOf(each) === interruptId)!;
    const active: AnyStateNode[] = parent?._parent ? [] : parent?.getSnapshot()._nodes;
    return active.find(({ invoke }) => invoke.some((each) => each.id === id));
  }
  return { thread, ref, take, missing, askerOf };
}

/** Takes a finding's steps on the engine. Returns the state that had no grant at the last of them, or else where the thread is. */
export async function replay(
  machine: AnyStateMachine,
  { steps, message }: Finding,
  onStep?: (step: BypassStep) => void,
) {
  const { thread, ref, take, missing } = await serveUnchecked(machine);
  for (const step of steps!) {
    expect.soft(missing(), `Before "${step.text}" in: ${message}`).toBeUndefined();
    if (missing()) break;
    onStep?.(step);
    await take(step);
  }
  const heldAt = /^The state "(.*)" needs a yes/.exec(missing()?.message ?? "")?.[1];
  const end = heldAt === undefined ? { states: (await thread.engine.threads.get(ref)).states } : { heldAt };
  await thread.close();
  return end;
}
