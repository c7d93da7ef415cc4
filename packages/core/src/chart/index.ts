// A workflow as a chart, and its exports.

export { chartOf } from "./chart-of.js";
export type {
  Chart,
  ChartActor,
  ChartActorKind,
  ChartMachine,
  ChartState,
  ChartTransition,
} from "./chart.js";
export { toMachineSource } from "./to-machine-source.js";
export { toMermaid } from "./to-mermaid.js";
