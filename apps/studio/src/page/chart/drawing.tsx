import type { ChartActor, ChartTransition } from "@waystate/core";
import { Maximize, Minus, Plus } from "lucide-react";
import {
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { IconButton } from "../parts/icon-button.js";
import type { Link } from "./graph.js";
import type { Layout } from "./layout/layout.js";
import { lightOf, type Lights } from "./lighting.js";
import { LinkLabel, LinkLine } from "./links.js";
import { StateBox } from "./state-box.js";
import type { Trail } from "./trail.js";
import { Viewport } from "./viewport.js";

const KEYS: Record<string, (viewport: Viewport) => void> = {
  ArrowLeft: (viewport) => viewport.panBy(80, 0),
  ArrowRight: (viewport) => viewport.panBy(-80, 0),
  ArrowUp: (viewport) => viewport.panBy(0, 80),
  ArrowDown: (viewport) => viewport.panBy(0, -80),
  "+": (viewport) => viewport.scaleBy(1.25),
  "=": (viewport) => viewport.scaleBy(1.25),
  "-": (viewport) => viewport.scaleBy(0.8),
  "0": (viewport) => viewport.fit(),
};

interface DrawingProps {
  layout: Layout;
  active: ReadonlySet<string>;
  trail: Trail;
  /** What the machine that an active state invokes is doing. */
  doing: (actor: ChartActor) => string | undefined;
  badge?: (stateId: string) => ReactNode;
  onOpen: (actor: ChartActor) => void;
}

/** One machine, laid out and lit. */
export function Drawing({ layout, active, trail, doing, badge, onOpen }: DrawingProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const viewport = useRef<Viewport>(undefined);
  const [pointed, setPointed] = useState<string>();

  useLayoutEffect(() => {
    if (!frame.current || !sheet.current) return undefined;
    const opened = new Viewport(frame.current, sheet.current, layout);
    viewport.current = opened;
    return () => opened.close();
  }, [layout]);

  const lights: Lights = useMemo(
    () =>
      new Map([
        ...trail.taken.map((each) => [each, "taken"] as const),
        ...trail.latest.map((each) => [each, "latest"] as const),
      ]),
    [trail],
  );
  const leaves = layout.boxes.filter(({ box }) => box.boxes.length === 0);
  const lit = leaves.filter(({ box }) => active.has(box.id));
  const focus =
    lit.find(({ box }) => trail.latest.some(({ targets }) => targets.includes(box.id))) ??
    lit[0] ??
    leaves.find(({ box }) => box.initial);
  useLayoutEffect(() => focus && viewport.current?.reveal(focus), [focus]);

  function press(key: string): boolean {
    if (!viewport.current || !Object.hasOwn(KEYS, key)) return false;
    KEYS[key]?.(viewport.current);
    return true;
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event.key)) event.preventDefault();
  }
  function onFocus({ target }: FocusEvent): void {
    const box = target.matches(":focus-visible") && target.closest<HTMLElement>(".state");
    if (box)
      viewport.current?.reveal({ x: box.offsetLeft, y: box.offsetTop, width: box.offsetWidth, height: 60 });
  }
  const isPointed = ({ source, target }: Link): boolean => source === pointed || target === pointed;
  /** A part that is not lit is given no lights, and so need not render at each move. */
  const lightsFor = (transitions: ChartTransition[]): Lights | undefined =>
    lightOf(transitions, lights) && lights;

  return (
    <div className="chart-stage">
      <div
        ref={frame}
        className="chart-frame"
        role="application"
        aria-label="Statechart. Arrow keys pan, plus and minus zoom, zero fits."
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={onFocus}
      >
        <div ref={sheet} className="chart-sheet" style={{ width: layout.width, height: layout.height }}>
          {layout.boxes.map((placed) => {
            const { id, state, notes } = placed.box;
            const visited = trail.states.has(id) ? "visited" : undefined;
            return (
              <StateBox
                key={id}
                placed={placed}
                light={active.has(id) ? "active" : visited}
                doing={active.has(id) ? state?.invokes.map(doing).find(Boolean) : undefined}
                lights={lightsFor(notes.flatMap(({ transitions }) => transitions))}
                badge={state && badge?.(id)}
                onOpen={onOpen}
                onPoint={setPointed}
              />
            );
          })}
          <svg className="links" width={layout.width} height={layout.height} aria-hidden>
            {layout.links.map((placed) => (
              <LinkLine
                key={placed.link.id}
                placed={placed}
                light={isPointed(placed.link) ? "pointed" : lightOf(placed.link.transitions, lights)}
              />
            ))}
          </svg>
          {layout.links.map(({ link, label }) => (
            <LinkLabel
              key={link.id}
              link={link}
              box={label}
              pointed={isPointed(link)}
              lights={lightsFor(link.transitions)}
            />
          ))}
        </div>
      </div>
      <div className="zoom-buttons">
        <IconButton icon={Plus} label="Zoom in" onClick={() => press("+")} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => press("-")} />
        <IconButton icon={Maximize} label="Fit the chart" onClick={() => press("0")} />
      </div>
    </div>
  );
}
