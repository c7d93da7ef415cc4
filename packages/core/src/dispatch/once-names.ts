import type { AnyActorLogic } from "xstate";
import { agentOf } from "../actors/index.js";
import { WaystateError } from "../base/index.js";
import { descend, implementationsOf, isMachine, members, outlineOf, traitsOf } from "../statechart/index.js";
import type { Workflow } from "../workflow/index.js";

/** A claim goes by its effect's name, so an effect with `once` that had two names could happen twice. */
export function assertOnceNames(workflows: readonly Workflow[]): void {
  const names = new Map<object, string>();
  function note(effect: object, name: string | undefined): void {
    const other = names.get(effect) ?? name;
    if (name === undefined)
      throw refusal(
        "A task with once is invoked inline, or by a pattern or an agent, so it needs a name of its own.",
      );
    if (other !== name) throw refusal(`"${other}" and "${name}" are one effect with once. Give it one name.`);
    names.set(effect, name);
  }

  for (const { machine } of workflows) {
    const all = members(machine);
    const hasTask = all.some(({ logic }) => isUnnamedOnceTask(logic));
    for (const { logic, traits } of all) {
      for (const [name, tool] of Object.entries(agentOf(traits)?.tools ?? {}))
        if ("once" in tool && tool.once) note(tool, name);
      if (!hasTask || !isMachine(logic)) continue;
      for (const [name, actor] of implementationsOf(logic).actors)
        if (isUnnamedOnceTask(actor)) note(actor, traits.format ? undefined : name);
      for (const { src, logic: actor } of descend(outlineOf(logic)).flatMap(({ invokes }) => invokes))
        if (isUnnamedOnceTask(actor)) note(actor, src);
    }
  }
}

function isUnnamedOnceTask(logic: AnyActorLogic | undefined): logic is AnyActorLogic {
  const leaf = logic && traitsOf(logic).leaf;
  return (
    leaf?.type === "work" && leaf.kind === "task" && !leaf.name && leaf.effect?.(undefined).once === true
  );
}

function refusal(message: string): WaystateError {
  return new WaystateError("INVALID_WORKFLOW", message);
}
