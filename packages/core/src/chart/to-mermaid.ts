import type { Workflow } from "../workflow/index.js";
import { chartOf } from "./chart-of.js";
import type { ChartState } from "./chart.js";

/** The statechart of `workflow` as a Mermaid state diagram. A child machine is named on the state that invokes it. */
export function toMermaid(workflow: Workflow): string {
  const [{ root, transitions }] = chartOf(workflow).machines;
  // Names only ever appear as escaped text, so none can be taken for a keyword or an arrow.
  const ids = new Map<string, string>();
  const idOf = (state: string): string => {
    const id = ids.get(state) ?? `s${ids.size}`;
    ids.set(state, id);
    return id;
  };

  function declare(state: ChartState): string[] {
    const heading = `state "${title(state)}" as ${idOf(state.id)}`;
    return state.states.length === 0 ? [heading] : [`${heading} {`, ...indent(contents(state)), "}"];
  }

  function contents({ type, initial, states }: ChartState): string[] {
    if (type === "parallel") return states.flatMap((region, n) => [...(n ? ["--"] : []), ...declare(region)]);
    return [
      ...states.flatMap(declare),
      ...(initial === undefined ? [] : [`[*] --> ${idOf(initial)}`]),
      ...states.filter((state) => state.type === "final").map(({ id }) => `${idOf(id)} --> [*]`),
    ];
  }

  const boxed =
    root.type !== "compound" ||
    root.invokes.length > 0 ||
    transitions.some(({ source, targets }) => source === root.id || targets.includes(root.id));
  const states = boxed ? declare(root) : contents(root);
  const arrows = transitions.flatMap(({ source, targets, label }) =>
    (targets.length > 0 ? targets : [source]).map(
      (target) => `${idOf(source)} --> ${idOf(target)} : ${escaped(label)}`,
    ),
  );
  return `${["stateDiagram-v2", ...indent([...states, ...arrows])].join("\n")}\n`;
}

function title({ key, history, invokes }: ChartState): string {
  const lines = [
    history ? `${key} (${history} history)` : key,
    ...invokes.map(({ kind, name }) => (kind === name ? kind : `${kind}: ${name}`)),
  ];
  return lines.map(escaped).join("<br>");
}

function escaped(text: string): string {
  // Mermaid takes any line with "direction" and a compass word for a statement, even inside quotes.
  const unsafe = /[^\p{L}\p{N} .,/'?!-]|(?<=direction) |^ | $/giu;
  return (text || " ").replaceAll(unsafe, (character) => `#${character.codePointAt(0)};`);
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
