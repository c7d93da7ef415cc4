import type { ChartActor } from "@waystate/core";
import { Maximize, Minus, Plus } from "lucide-react";
import {
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { IconButton } from "../parts/icon-button.js";
import type { Link } from "./graph.js";
import type { Layout } from "./layout.js";
import type { Trail } from "./lighting.js";
import { LinkLabel, type LinkLight, LinkLine } from "./links.js";
import { StateBox } from "./state-box.js";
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
  onOpen: (actor: ChartActor) => void;
}

/** One machine, laid out and lit. */
export function Drawing({ layout, active, trail, doing, onOpen }: DrawingProps): ReactNode {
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

  const leaves = layout.boxes.filter(({ box }) => box.boxes.length === 0);
  const lit = leaves.filter(({ box }) => active.has(box.id));
  const focus =
    lit.find(({ box }) => trail.latest.some(({ target }) => target === box.id)) ??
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
  function lightOf(link: Link): LinkLight {
    if (link.source === pointed || link.target === pointed) return "pointed";
    if (trail.latest.includes(link)) return "latest";
    return trail.links.has(link) ? "taken" : undefined;
  }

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
            const { id, state } = placed.box;
            const visited = trail.states.has(id) ? "visited" : undefined;
            return (
              <StateBox
                key={id}
                placed={placed}
                light={active.has(id) ? "active" : visited}
                doing={active.has(id) ? state?.invokes.map(doing).find(Boolean) : undefined}
                onOpen={onOpen}
                onPoint={setPointed}
              />
            );
          })}
          <svg className="links" width={layout.width} height={layout.height} aria-hidden>
            {layout.links.map((placed) => (
              <LinkLine key={placed.link.id} placed={placed} light={lightOf(placed.link)} />
            ))}
          </svg>
          {layout.links.map(({ link, label }) => (
            <LinkLabel key={link.id} link={link} box={label} light={lightOf(link)} />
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
