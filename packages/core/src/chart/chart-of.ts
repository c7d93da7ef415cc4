import type { AnyStateMachine } from "xstate";
import { agentOf, Toolbox } from "../actors/index.js";
import {
  descend,
  implementationsOf,
  isMachine,
  joinPath,
  type OutlineInvoke,
  outlineOf,
  type OutlineState,
  traitsOf,
  type Trigger,
} from "../statechart/index.js";
import type { Workflow } from "../workflow/index.js";
import { isHidden, kindOf, unwrapped } from "./actor-kind.js";
import type { Chart, ChartActor, ChartMachine, ChartState, ChartTransition } from "./chart.js";
import { GuardLabels } from "./guard-labels.js";
import { HiddenActors } from "./hidden-actors.js";
import { type LabelContext, labelOf } from "./transition-label.js";

/** The statechart of `workflow` and of every machine that it may run, as JSON. It is safe to show to any user. */
export function chartOf(workflow: Workflow): Chart {
  const found = new Map<AnyStateMachine, { index: number; name: string }>();
  const indexOf = (machine: AnyStateMachine, name: string): number => {
    const entry = found.get(machine) ?? { index: found.size, name };
    found.set(machine, entry);
    return entry.index;
  };
  indexOf(workflow.machine, workflow.name);
  // Describing a machine adds its children to `found`, and a Map's iterator reaches them.
  const machines: ChartMachine[] = [];
  for (const [machine, { name }] of found) {
    const description =
      machine === workflow.machine
        ? workflow.description
        : (traitsOf(machine).description ?? machine.config.description);
    machines.push({ name, ...(description !== undefined && { description }), ...describe(machine, indexOf) });
  }
  return { format: 1, machines: machines as Chart["machines"] };
}

function describe(
  machine: AnyStateMachine,
  indexOf: (child: AnyStateMachine, name: string) => number,
): Omit<ChartMachine, "name"> {
  const root = outlineOf(machine);
  const states = descend(root);
  const { actors, delays } = implementationsOf(machine);
  const hidden = new HiddenActors(machine, root);
  const guards = new GuardLabels(root);

  function actorOf({ id, named, src, listedAs, logic: given }: OutlineInvoke): ChartActor[] {
    if (isHidden(given)) return [];
    const logic = given && unwrapped(given);
    const kind = kindOf(logic);
    const fallback = src ?? (named ? id : kind);
    if (!logic || !isMachine(logic)) {
      const leaf = logic && traitsOf(logic).leaf;
      const needsApproval = leaf?.type === "work" && leaf.approvedBy !== undefined;
      return [{ id, name: fallback, kind, ...(needsApproval && { needsApproval }) }];
    }
    const name = traitsOf(logic).name ?? logic.config.id ?? fallback;
    return [{ id, name, kind, src: listedAs, machine: indexOf(logic, name) }];
  }

  function stateOf(state: OutlineState): ChartState {
    const { key, type, description, initial, history, tags } = state;
    return {
      id: idOf(state),
      key,
      type,
      ...(description !== undefined && state.parent && { description }),
      ...(initial && { initial: idOf(initial) }),
      ...(history && { history }),
      tags: [...tags],
      invokes: state.invokes.flatMap(actorOf),
      states: state.states.map(stateOf),
    };
  }

  function causeOf(trigger: Trigger): Pick<ChartTransition, "event" | "delay"> {
    if (trigger.on === "event") return { event: hidden.event(trigger.event) };
    if (trigger.on !== "after") return {};
    const ms = Number(trigger.delay);
    return { delay: Number.isFinite(ms) ? ms : (delays.get(trigger.delay) ?? trigger.delay) };
  }

  function transitionsOf(state: OutlineState): ChartTransition[] {
    const source = idOf(state);
    if (state.fallback.length > 0)
      return [{ source, targets: state.fallback.map(idOf), trigger: "default", label: "default" }];
    return state.transitions.map(({ trigger, targets, guard, description }, index) => {
      const before = state.transitions[index - 1];
      const transition = {
        source,
        targets: targets.map(idOf),
        trigger: trigger.on,
        ...causeOf(trigger),
        ...(guard && { guard: guards.name(guard) }),
        ...(description !== undefined && { description }),
      };
      const context: LabelContext = {
        otherwise: before?.guard !== undefined && isSame(before.trigger, trigger),
        guard: guard && guards.label(guard),
      };
      if ("invoke" in trigger) {
        const [actor] = actorOf(trigger.invoke);
        context.actor = actor && (state.invokes.length > 1 ? actor : { kind: actor.kind });
      }
      return { ...transition, label: labelOf(transition, context) };
    });
  }

  const agent = agentOf(traitsOf(machine));
  const invoked = new Set(states.flatMap(({ invokes }) => invokes.map(({ listedAs }) => listedAs)));
  return {
    kind: kindOf(machine) === "agent" ? "agent" : "machine",
    root: stateOf(root),
    transitions: states.flatMap(transitionsOf),
    spawns: [...actors]
      .flatMap(([name, logic]) =>
        invoked.has(name) ? [] : actorOf({ id: name, named: true, src: name, listedAs: name, logic }),
      )
      // An agent's plain tool calls are listed as its tools.
      .filter((actor) => !agent || actor.machine !== undefined),
    ...(agent && {
      tools: new Toolbox(agent.name, agent.tools ?? {}).all
        .filter(({ tool }) => !tool.private)
        .map(({ tool, offer }) => ({ name: offer.name, needsApproval: Boolean(tool.needsApproval) })),
    }),
  };
}

function idOf(state: OutlineState): string {
  return joinPath(state.path);
}

function isSame(one: Trigger, other: Trigger): boolean {
  const theirs: unknown[] = Object.values(other);
  return Object.values(one).every((value, index) => value === theirs[index]);
}
