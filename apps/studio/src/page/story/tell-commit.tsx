import type { ModelCallRecord } from "@waystate/core";
import { Bot, CircleAlert, Flag, GitFork, Hourglass, Pause, Play, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { countText, durationText } from "./amounts.js";
import type { Moment } from "./moments.js";
import type { Setting, Telling } from "./telling.js";

/** More children than this are folded away. */
const FEW = 5;

const FAILURES: Record<NonNullable<ModelCallRecord["failure"]>, string> = {
  passing: "which was busy or out of reach",
  "too-long": "which found the request too long",
  "refused-input": "which refused the request",
  lasting: "which failed",
  stopped: "and was stopped",
};

const RESTS = {
  waiting: { icon: Hourglass, words: "waited" },
  parked: { icon: Pause, words: "was parked" },
  failed: { icon: CircleAlert, words: "failed", tone: "bad" },
  held: { icon: CircleAlert, words: "was held for an operator", tone: "bad" },
  finished: { icon: Flag, words: "finished" },
} as const;

/** Tells what the history holds. */
export function tellCommit(moment: Exclude<Moment, { type: "entry" }>, setting: Setting): Telling {
  switch (moment.type) {
    case "start":
      return tellStart(setting);
    case "rewind":
      return {
        icon: Undo2,
        tone: "warn",
        sentence: `The thread went back to ${moment.to === 0 ? "its start" : `step ${moment.to}`}.`,
      };
    case "call":
      return tellCall(moment.call);
    case "children":
      return tellChildren(moment, setting);
    default: {
      const { words, ...look } = RESTS[moment.status];
      const place = moment.state && (
        <>
          {" "}
          in <span className="state-word">{moment.state}</span>
        </>
      );
      return {
        ...look,
        sentence: (
          <>
            The thread {words}
            {place}.
          </>
        ),
      };
    }
  }
}

function tellStart({ parent, hrefTo }: Setting): Telling {
  if (!parent) return { icon: Play, sentence: "The thread began." };
  return {
    icon: GitFork,
    tone: "link",
    sentence: (
      <>
        The thread was started by <a href={hrefTo(parent)}>its parent in {parent.workflow}</a>.
      </>
    ),
  };
}

function tellCall({ agent, provider, model, durationMs, failure, ...tokens }: ModelCallRecord): Telling {
  const { inputTokens, outputTokens, totalTokens } = tokens;
  const split =
    inputTokens !== undefined &&
    outputTokens !== undefined &&
    ` (${countText(inputTokens)} in, ${countText(outputTokens)} out)`;
  return {
    icon: Bot,
    tone: failure === undefined ? "model" : failure === "stopped" ? undefined : "bad",
    sentence: (
      <>
        {agent === undefined ? "A private agent" : <b>{agent}</b>} called {provider}/{model}
        {failure && `, ${FAILURES[failure]}`}.
      </>
    ),
    details: (
      <small>
        It took {durationText(durationMs)}
        {totalTokens !== undefined && ` and ${countText(totalTokens, "token")}`}
        {split}.
      </small>
    ),
  };
}

function tellChildren(
  { children, first }: Extract<Moment, { type: "children" }>,
  { hrefTo }: Setting,
): Telling {
  // Their ids are made by the engine, and say nothing to a person.
  const links = children.map((child, index): ReactNode => (
    <a key={child.threadId} href={hrefTo(child)} title={child.threadId}>
      {child.workflow} #{first + index}
    </a>
  ));
  const look = { icon: GitFork, tone: "link" } as const;
  if (links.length === 1) return { ...look, sentence: <>The thread started a child, {links}.</> };
  const list = <p className="story-links">{links}</p>;
  return {
    ...look,
    sentence: `The thread started ${countText(links.length)} children.`,
    details:
      links.length <= FEW ? (
        list
      ) : (
        <details>
          <summary>List them</summary>
          {list}
        </details>
      ),
  };
}
