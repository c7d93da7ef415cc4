import { useQuery } from "@tanstack/react-query";
import type { Chart, ChartActor, ChartMachine, Transition } from "@waystate/core";
import { ChevronRight, ShieldCheck, Wrench } from "lucide-react";
import { memo, type ReactNode, useCallback, useMemo, useState } from "react";
import { Loading, Problem } from "../parts/placeholders.js";
import { valueText } from "../parts/wording.js";
import { Drawing } from "./drawing.js";
import { graphOf } from "./graph.js";
import { KindIcon, KINDS } from "./kinds.js";
import { activeStates, instancesOf, invokesOf, type RunningMachine, trailOf, valuesOf } from "./lighting.js";
import { ActorRow } from "./state-box.js";
import { survey } from "./survey.js";
import { usePace } from "./use-pace.js";

/** How many of its latest moves a chart marks, so that a step costs no more as a thread grows. */
const LONGEST_TRAIL = 500;

interface ChartPanelProps {
  chart: Chart;
  /** Absent for a thread that has not started. */
  running: RunningMachine | undefined;
  steps: readonly Transition[];
  /** Whether new steps are played one by one. */
  paced: boolean;
}

/** The workflow's machine, or a child machine that the user has opened. */
export const ChartPanel = memo(function ChartPanel({
  chart,
  running,
  steps,
  paced,
}: ChartPanelProps): ReactNode {
  const [path, setPath] = useState<ChartActor[]>([]);
  const open = useCallback((actor: ChartActor) => setPath((above) => [...above, actor]), []);

  let machine = chart.machines[0];
  let instances = running ? [running] : [];
  for (const actor of path) {
    const child = chart.machines[actor.machine ?? 0] ?? machine;
    instances = instancesOf(instances, machine, actor, child);
    machine = child;
  }
  const place = path.map(({ id }) => id).join("/") || undefined;
  const kinds = new Set([...invokesOf(machine.root), ...machine.spawns].map(({ kind }) => kind));

  return (
    <div className="chart">
      <div className="chart-bar">
        <nav aria-label="Machines" className="crumbs">
          {[chart.machines[0], ...path].map(({ name }, depth) => (
            <span key={depth}>
              {depth > 0 && <ChevronRight />}
              <button
                type="button"
                aria-current={depth === path.length || undefined}
                onClick={() => setPath(path.slice(0, depth))}
              >
                {name}
              </button>
            </span>
          ))}
        </nav>
        <ul className="legend" aria-label="Legend">
          {KINDS.filter((kind) => kinds.has(kind)).map((kind) => (
            <li key={kind}>
              <KindIcon kind={kind} />
              <span aria-hidden>{kind}</span>
            </li>
          ))}
        </ul>
      </div>
      <LitMachine
        key={place}
        machine={machine}
        instances={instances}
        steps={steps}
        place={place}
        paced={paced}
        onOpen={open}
      />
      {machine.spawns.length + (machine.tools?.length ?? 0) > 0 && (
        <div className="chart-extras">
          {Boolean(machine.tools?.length) && <b>Tools</b>}
          {machine.tools?.map(({ name, needsApproval }) => (
            <div key={name} className="actor">
              <Wrench />
              {name}
              {needsApproval && <ShieldCheck className="shield" aria-label="needs approval" />}
            </div>
          ))}
          {machine.spawns.length > 0 && <b>May spawn</b>}
          {machine.spawns.map((actor) => (
            <ActorRow key={actor.id} actor={actor} onOpen={open} />
          ))}
        </div>
      )}
    </div>
  );
});

interface LitMachineProps extends Pick<ChartPanelProps, "steps" | "paced"> {
  machine: ChartMachine;
  instances: RunningMachine[];
  place: string | undefined;
  onOpen: (actor: ChartActor) => void;
}

function LitMachine({ machine, instances, steps, place, paced, onOpen }: LitMachineProps): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ["layout", useMemo(() => JSON.stringify(machine), [machine])],
    async queryFn() {
      const graph = graphOf(machine);
      return { graph, layout: await survey(graph) };
    },
    staleTime: Infinity,
    structuralSharing: false,
  });
  const values = useMemo(() => valuesOf(steps, place), [steps, place]);
  const shown = usePace(values.length, paced);
  const trail = useMemo(
    () => data && trailOf(data.graph, values.slice(0, shown).slice(-LONGEST_TRAIL)),
    [data, values, shown],
  );
  if (error) return <Problem title="The chart could not be drawn" error={error} onRetry={refetch} />;
  if (!data || !trail) return <Loading what="Drawing the chart" />;

  const now = shown < values.length ? [values[shown - 1]] : instances.map(({ value }) => value);
  const active = new Set(now.flatMap((value) => activeStates(machine.root, value)));
  const doing = ({ id }: ChartActor): string | undefined => {
    const child = instances.find(({ children }) => Object.hasOwn(children, id))?.children[id];
    return child && valueText(child.value);
  };
  return <Drawing layout={data.layout} active={active} trail={trail} doing={doing} onOpen={onOpen} />;
}
