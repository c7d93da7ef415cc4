import { useQuery } from "@tanstack/react-query";
import type { Chart, ChartActor, Transition } from "@waystate/core";
import { ChevronRight, Wrench } from "lucide-react";
import { memo, type ReactNode, type RefObject, useCallback, useMemo, useRef, useState } from "react";
import { Loading, Problem } from "../parts/placeholders.js";
import { valueText } from "../parts/wording.js";
import { copiesOf, type Descent, descentOf, invokesOf, type Listing } from "./descent.js";
import { Drawing } from "./drawing.js";
import { graphOf } from "./graph.js";
import { KindIcon, KINDS } from "./kinds.js";
import { activeStates, type RunningMachine } from "./lighting.js";
import { ActorRow, Shield } from "./state-box.js";
import { survey } from "./survey.js";
import { movesOf, trailOf, valuesAfter } from "./trail.js";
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
  /** Whether a run is under way, during which `running` can be ahead of `steps`. */
  live: boolean;
  /** What to pin on a state of the workflow's own machine, by the state's id. */
  badge?: (stateId: string) => ReactNode;
}

/** The workflow's machine, or a child machine that the user has opened. */
export const ChartPanel = memo(function ChartPanel({
  chart,
  badge,
  ...progress
}: ChartPanelProps): ReactNode {
  const pane = useRef<HTMLDivElement>(null);
  const [path, setPath] = useState<Listing[]>([]);
  const open = useCallback(({ id, src }: ChartActor) => setPath((above) => [...above, { id, src }]), []);
  const descent = useMemo(() => descentOf(chart, path), [chart, path]);
  const { machine, levels } = descent;
  if (levels.length < path.length) setPath(path.slice(0, levels.length));
  const kinds = new Set([...invokesOf(machine.root), ...machine.spawns].map(({ kind }) => kind));
  const shownKinds = KINDS.filter((kind) => kinds.has(kind));

  return (
    <div ref={pane} className="chart">
      <div className="chart-bar">
        <nav aria-label="Machines" className="crumbs">
          {[chart.machines[0], ...levels.map(({ actor }) => actor)].map(({ name }, depth) => (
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
        <ul className={shownKinds.length > 3 ? "legend long" : "legend"} aria-label="Legend">
          {shownKinds.map((kind) => (
            <li key={kind}>
              <KindIcon kind={kind} />
              <span aria-hidden>{kind}</span>
            </li>
          ))}
        </ul>
      </div>
      <LitMachine
        key={JSON.stringify(path)}
        descent={descent}
        pane={pane}
        onOpen={open}
        badge={path.length === 0 ? badge : undefined}
        {...progress}
      />
      {machine.spawns.length + (machine.tools?.length ?? 0) > 0 && (
        <div className="chart-extras">
          {Boolean(machine.tools?.length) && <b>Tools</b>}
          {machine.tools?.map(({ name, needsApproval }) => (
            <div key={name} className="actor">
              <Wrench />
              {name}
              {needsApproval && <Shield />}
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

interface LitMachineProps extends Omit<ChartPanelProps, "chart"> {
  descent: Descent;
  pane: RefObject<HTMLElement | null>;
  onOpen: (actor: ChartActor) => void;
}

function LitMachine({
  descent,
  pane,
  running,
  steps,
  paced,
  live,
  badge,
  onOpen,
}: LitMachineProps): ReactNode {
  const { machine } = descent;
  const { data, error, refetch } = useQuery({
    queryKey: ["layout", useMemo(() => JSON.stringify(machine), [machine])],
    // A layout refers to the transitions of the very object that it was made from.
    queryFn: async () => ({ drawn: machine, layout: await survey(graphOf(machine), pane.current) }),
    staleTime: Infinity,
    structuralSharing: false,
  });
  const moves = useMemo(() => movesOf(steps, descent), [steps, descent]);
  const count = usePace(moves.length, paced);
  const shown = useMemo(() => moves.slice(Math.max(count - LONGEST_TRAIL, 0), count), [moves, count]);
  const trail = useMemo(() => data && trailOf(data.drawn, shown), [data, shown]);
  if (error) return <Problem title="The chart could not be drawn" error={error} onRetry={refetch} />;
  if (!data || !trail) return <Loading what="Drawing the chart" />;

  const copies = copiesOf(descent, running);
  // A state that was lit before its move is played would go dark again.
  const replays = count < moves.length || (paced && live);
  const values = valuesAfter(replays ? shown : [], moves.slice(count), copies);
  const active = new Set(values.flatMap((value) => activeStates(machine.root, value)));
  const doing = ({ id, src }: ChartActor): string | undefined => {
    const child = [...copies.values()].map(({ children }) => children[id]).find((each) => each?.src === src);
    return src === undefined || !child ? undefined : valueText(child.value);
  };
  return (
    <Drawing layout={data.layout} active={active} trail={trail} doing={doing} badge={badge} onOpen={onOpen} />
  );
}
