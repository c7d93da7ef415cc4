import type { ChartActor, ChartState } from "@waystate/core";
import { ChevronRight, History, ShieldCheck, UserCheck } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Box } from "./graph.js";
import { KindIcon } from "./kinds.js";
import { lightOf, type Lights } from "./lighting.js";
import type { PlacedBox } from "./placed.js";

type Open = (actor: ChartActor) => void;

export function Shield(): ReactNode {
  return <ShieldCheck className="shield" aria-label="needs approval" />;
}

function needsApproval({ tags, invokes }: ChartState): boolean {
  return (
    tags.some((tag) => tag === "needs-approval" || tag.startsWith("needs-approval:")) ||
    invokes.some((actor) => actor.needsApproval)
  );
}

/** An actor's name, unless it stands `under` the same one. One that is a machine opens its own chart. */
export function ActorRow({
  actor,
  under,
  onOpen,
}: {
  actor: ChartActor;
  under?: string;
  onOpen?: Open;
}): ReactNode {
  const content = (
    <>
      <KindIcon kind={actor.kind} />
      {actor.name === under ? actor.kind : actor.name}
      {actor.needsApproval && under === undefined && <Shield />}
    </>
  );
  if (actor.machine === undefined) return <div className="actor">{content}</div>;
  return (
    <button type="button" className="actor" aria-label={`Open ${actor.name}`} onClick={() => onOpen?.(actor)}>
      {content}
      <ChevronRight />
    </button>
  );
}

/** All that a box shows of its own. */
export function Heading({
  box: { state, notes, boxes },
  lights,
  onOpen,
}: {
  box: Box;
  lights?: Lights;
  onOpen?: Open;
}): ReactNode {
  if (!state) return <div className="heading any">any state</div>;
  return (
    <div
      className={boxes.length > 0 ? "heading" : `heading leaf${state.invokes.length === 1 ? " single" : ""}`}
    >
      <div className="state-name" title={state.description}>
        {state.history && <History aria-label={`${state.history} history`} />}
        <span>{state.key}</span>
        {state.history === "deep" && <small>deep</small>}
        {state.type === "parallel" && <small>parallel</small>}
        {needsApproval(state) && <Shield />}
        {state.tags.includes("reviewed") && <UserCheck className="shield" aria-label="reviewed" />}
      </div>
      {state.invokes.map((actor) => (
        <ActorRow key={actor.id} actor={actor} under={state.key} onOpen={onOpen} />
      ))}
      {notes.map(({ text, transitions }, index) => (
        <div key={index} className="state-note" data-light={lightOf(transitions, lights)}>
          {text}
        </div>
      ))}
    </div>
  );
}

interface StateBoxProps {
  placed: PlacedBox;
  light: "active" | "visited" | undefined;
  /** What its child machine is doing. */
  doing: string | undefined;
  lights: Lights | undefined;
  badge: ReactNode;
  onOpen: Open;
  onPoint: (id: string | undefined) => void;
}

export const StateBox = memo(function StateBox({
  placed,
  light,
  doing,
  lights,
  badge,
  onOpen,
  onPoint,
}: StateBoxProps): ReactNode {
  const { box, x, y, width, height, headingX } = placed;
  const leaf = box.boxes.length === 0;
  return (
    <div
      className={`state ${leaf ? "leaf" : "group"} ${box.state?.type ?? "any"}${box.region ? " region" : ""}`}
      style={{ left: x, top: y, width, height, paddingLeft: headingX }}
      role="group"
      aria-label={box.state ? box.id || box.state.key : "any state"}
      aria-current={light === "active" ? "step" : undefined}
      data-light={light}
      onPointerEnter={leaf ? () => onPoint(box.id) : undefined}
      onPointerLeave={leaf ? () => onPoint(undefined) : undefined}
    >
      {box.initial && (
        <svg className="initial" viewBox="0 0 20 8" role="img" aria-label="initial">
          <circle cx="4" cy="4" r="3.500" />
          <path d="M4 3.300h10V1l6 3-6 3V4.700H4z" />
        </svg>
      )}
      <Heading box={box} lights={lights} onOpen={onOpen} />
      {doing && <span className="doing">{doing}</span>}
      {badge}
    </div>
  );
});
