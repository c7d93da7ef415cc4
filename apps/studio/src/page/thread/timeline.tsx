import type { ApiThread } from "@waystate/client";
import type { HistoryItem } from "@waystate/core";
import { ChevronLeft, ChevronRight, GitBranch } from "lucide-react";
import { memo, type ReactNode, useMemo } from "react";
import { codeOf, failureText } from "../parts/failures.js";
import { IconButton } from "../parts/icon-button.js";
import { useKeepFocus } from "../parts/use-keep-focus.js";
import { valueText } from "../parts/wording.js";
import type { ThreadView } from "./session-view.js";
import { useFork } from "./use-fork.js";

const MOST_TICKS = 80;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

interface TimelineProps {
  thread: ApiThread;
  history: readonly HistoryItem[];
  running: boolean;
  may: ThreadView["may"];
  /** The index of the commit on show. Absent for the present. */
  past: number | undefined;
  onScrub: (past: number | undefined) => void;
}

/** A slider over a thread's commits, and the fork from the one that it is on. */
export const Timeline = memo(function Timeline({
  thread,
  history,
  running,
  may,
  past,
  onScrub,
}: TimelineProps): ReactNode {
  const section = useKeepFocus<HTMLElement>("input");
  const fork = useFork(thread);
  // A live run is one more stop, past the last commit that has been read.
  const end = history.length - (running ? 0 : 1);
  const index = past ?? end;
  const commit = history[index];
  const places = useMemo(() => {
    let place = "";
    return history.map(({ transitions }) => {
      const own = transitions.findLast(({ machine }) => machine === undefined);
      return (place = own ? valueText(own.value) : place);
    });
  }, [history]);

  function scrub(to: number): void {
    fork.reset();
    onScrub(to >= end ? undefined : Math.max(to, 0));
  }
  const repeats = codeOf(fork.error) === "CONFLICT" && fork.error?.message.includes("repeatEffects");
  /** The server counts revisions, and the page steps. */
  const inSteps = (message: string): string =>
    message.replace(
      /revision (\d+)/,
      (_, number) => `step ${history.findIndex(({ revision }) => revision === Number(number)) + 1}`,
    );
  const count = `Step ${index + 1} of ${end + 1}`;

  return (
    <section ref={section} className="timeline" aria-label="Time travel" data-past={past !== undefined}>
      {fork.error && (
        <div className="banner warning" role="alert">
          <p>
            {repeats
              ? "A fork from here would run an effect again that this thread has already started."
              : inSteps(failureText(fork.error))}
            {repeats && !may("repeat-effects") && " Only an operator may do that."}
          </p>
          {repeats && may("repeat-effects") && (
            <button
              type="button"
              className="button"
              onClick={() => fork.mutate({ ...fork.variables, repeatEffects: true })}
            >
              Fork anyway
            </button>
          )}
        </div>
      )}
      <div className="timeline-row">
        <p className="timeline-place">
          <b>{commit ? count : "Running"}</b>
          <span>{places[index]}</span>
          {commit && <time dateTime={commit.at}>{TIME.format(new Date(commit.at))}</time>}
        </p>
        {past !== undefined && (
          <button type="button" className="button" onClick={() => scrub(end)}>
            Back to now
          </button>
        )}
        {may("fork") && (
          <button
            type="button"
            className="button"
            aria-disabled={!commit || fork.isPending}
            // The second half of a double click may land on the fork's own button.
            onClick={({ detail }) => commit && detail < 2 && fork.mutate({ revision: commit.revision })}
          >
            <GitBranch />
            Fork from here
          </button>
        )}
      </div>
      <div className="timeline-row">
        <IconButton
          icon={ChevronLeft}
          label="Previous step"
          aria-disabled={index <= 0}
          onClick={() => scrub(index - 1)}
        />
        <div className="track">
          <div className="ticks" aria-hidden>
            <span style={{ width: `${end > 0 ? (index / end) * 100 : 100}%` }} />
            {end > 0 &&
              end < MOST_TICKS &&
              history.map(({ revision, status }, tick) => (
                <i
                  key={revision}
                  data-status={status}
                  data-passed={tick <= index}
                  style={{ left: `${(tick / end) * 100}%` }}
                />
              ))}
          </div>
          <input
            type="range"
            aria-label="Timeline"
            aria-valuetext={commit ? `${count}: ${places[index]}` : "Running"}
            min={end > 0 ? 0 : -1}
            max={end}
            value={index}
            disabled={end <= 0}
            onChange={(event) => scrub(event.target.valueAsNumber)}
          />
        </div>
        <IconButton
          icon={ChevronRight}
          label="Next step"
          aria-disabled={past === undefined}
          onClick={() => scrub(index + 1)}
        />
      </div>
    </section>
  );
});
