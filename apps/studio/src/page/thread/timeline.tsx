import { useMutation, useQueryClient } from "@tanstack/react-query";
import { ClientError } from "@waystate/client";
import type { HistoryItem } from "@waystate/core";
import { ChevronLeft, ChevronRight, GitBranch } from "lucide-react";
import { memo, type ReactNode, useMemo } from "react";
import { IconButton } from "../parts/icon-button.js";
import { valueText } from "../parts/wording.js";
import { go } from "../route.js";
import { useServer } from "../server.js";

const MOST_TICKS = 80;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

interface TimelineProps {
  thread: { workflow: string; threadId: string };
  history: readonly HistoryItem[];
  running: boolean;
  /** The index of the commit on show. Absent for the present. */
  past: number | undefined;
  onScrub: (past: number | undefined) => void;
}

/** A slider over a thread's commits, and the fork from the one that it is on. */
export const Timeline = memo(function Timeline({
  thread,
  history,
  running,
  past,
  onScrub,
}: TimelineProps): ReactNode {
  const { api } = useServer();
  const queries = useQueryClient();
  // A live run is one more stop, past the last commit that has been read.
  const end = history.length - (running ? 0 : 1);
  const index = past ?? end;
  const commit = history[index];
  const fork = useMutation({
    mutationFn: (options: { revision?: number; repeatEffects?: boolean }) =>
      api.threads.fork({ ...thread, ...options }),
    onSuccess({ threadId }) {
      void queries.invalidateQueries();
      go({ workflow: thread.workflow, threadId });
    },
  });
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
  const repeats =
    fork.error instanceof ClientError &&
    fork.error.code === "CONFLICT" &&
    fork.error.message.includes("repeatEffects");
  const count = `Step ${index + 1} of ${end + 1}`;

  return (
    <section className="timeline" aria-label="Time travel" data-past={past !== undefined}>
      {fork.error && (
        <div className="banner warning" role="alert">
          <p>
            {repeats
              ? "A fork from here would run an effect again that this thread has already started."
              : fork.error.message}
          </p>
          {repeats && (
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
        <button
          type="button"
          className="button"
          disabled={!commit || fork.isPending}
          onClick={() => fork.mutate({ revision: commit?.revision })}
        >
          <GitBranch />
          Fork from here
        </button>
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
