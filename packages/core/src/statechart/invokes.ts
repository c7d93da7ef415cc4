import { hash } from "node:crypto";
import type { AnyActorLogic, AnyStateMachine, AnyStateNode } from "xstate";
import { isMachine } from "./internals.js";
import { traitsOf } from "./traits.js";

/** One entry of a state's `invoke`. */
export interface Invoke {
  id: string;
  src: string;
  state: AnyStateNode;
  logic: AnyActorLogic | undefined;
  /** Whether XState has made its id up from its position. */
  positional: boolean;
  /** Whether only that tells it from another invoke of its state. */
  hasTwin: boolean;
  /** A digest of where it leads, and one of all that was written for it. It is stored for one that has a twin. */
  hint: () => [wiring: string, source: string];
}

type InvokeConfig = { id?: string; src: string | AnyActorLogic };

const known = new WeakMap<AnyStateNode, Invoke[]>();

export function invokesOf(state: AnyStateNode): Invoke[] {
  let invokes = known.get(state);
  if (!invokes) known.set(state, (invokes = readInvokes(state)));
  return invokes;
}

export function invokesUnder(state: AnyStateNode): Invoke[] {
  return [...invokesOf(state), ...Object.values(state.states).flatMap(invokesUnder)];
}

export function namedActor(machine: AnyStateMachine, name: string): AnyActorLogic | undefined {
  return machine.implementations.actors[name] as AnyActorLogic | undefined;
}

/** How a machine's chart refers to an inline actor that `setup` does not list. */
export function inlineSource({ id, hasTwin, hint }: Invoke): string {
  return `#${hasTwin ? hint()[0] : id}`;
}

/** The logic that `sources` lead to from `root`. Each is a name in a `setup`, or an `inlineSource`. */
export function logicAt(root: AnyActorLogic | undefined, sources: string[]): AnyActorLogic | undefined {
  return sources.reduce((logic, source) => {
    if (!logic || !isMachine(logic)) return undefined;
    if (Object.hasOwn(logic.implementations.actors, source)) return namedActor(logic, source);
    const found = new Set(
      invokesUnder(logic.root).flatMap((invoke) => (inlineSource(invoke) === source ? [invoke.logic] : [])),
    );
    return found.size === 1 ? [...found][0] : undefined;
  }, root);
}

/** Whether XState has made this `src` up from a position, as it does for inline logic. */
export function isInline(src: string | undefined): boolean {
  return src?.startsWith("xstate.invoke.") === true;
}

export function kindOf(logic: AnyActorLogic): string | undefined {
  return isMachine(logic) ? "machine" : traitsOf(logic).leaf?.kind;
}

/** Whether a stored actor can be the one that `invoke` starts. Inline logic has no name to go by. */
export function isSameActor(stored: { src?: string; kind?: string }, { src, logic }: Invoke): boolean {
  if (!isInline(src) && !isInline(stored.src)) return stored.src === src;
  return logic !== undefined && stored.kind === kindOf(logic);
}

function readInvokes(state: AnyStateNode): Invoke[] {
  const configs = [state.config.invoke ?? []].flat() as InvokeConfig[];
  const invokes = state.invoke.map(({ id, src }, index): Invoke => {
    const config = configs[index] as InvokeConfig;
    const logic = typeof config.src === "string" ? namedActor(state.machine, config.src) : config.src;
    let made: ReturnType<Invoke["hint"]> | undefined;
    const hint: Invoke["hint"] = () => (made ??= hintOf({ id, state, logic }, config));
    return {
      id,
      src: src as string,
      state,
      logic,
      positional: config.id === undefined,
      hasTwin: false,
      hint,
    };
  });
  for (const invoke of invokes.filter(({ positional }) => positional)) {
    const like = { src: invoke.src, kind: invoke.logic && kindOf(invoke.logic) };
    invoke.hasTwin = invokes.some(
      (other) => other !== invoke && other.positional && isSameActor(like, other),
    );
  }
  return invokes;
}

function hintOf(
  { id, state, logic }: Pick<Invoke, "id" | "state" | "logic">,
  config: InvokeConfig,
): ReturnType<Invoke["hint"]> {
  const digest = (value: unknown): string =>
    hash(
      "sha1",
      JSON.stringify(value, (_key, part: unknown) => (isData(part) ? part : String(part))),
      "base64url",
    ).slice(0, 8);
  const label = logic && (traitsOf(logic).name ?? (isMachine(logic) ? logic.config.id : undefined));
  const targets = [`xstate.done.actor.${id}`, `xstate.error.actor.${id}`].map((type) =>
    state.transitions.get(type)?.map(({ target }) => target?.map(({ key }) => key)),
  );
  return [digest([label, targets]), digest([label, { ...config, src: undefined }])];
}

function isData(value: unknown): boolean {
  return typeof value !== "function" && typeof value !== "bigint";
}
