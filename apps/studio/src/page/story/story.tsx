import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { failureText } from "../parts/failures.js";
import { Loading, Problem } from "../parts/placeholders.js";
import { useKeepFocus } from "../parts/use-keep-focus.js";
import { hrefOf } from "../route.js";
import { useServer } from "../server.js";
import { countText, durationText } from "./amounts.js";
import type { Moment } from "./moments.js";
import { StoryReader } from "./story-reader.js";
import { tellCommit } from "./tell-commit.js";
import { tellEntry } from "./tell-entry.js";
import type { Setting } from "./telling.js";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

interface StoryProps {
  workflow: string;
  threadId: string;
  /** The thread's owner. Default: the caller. */
  user?: string;
  /** The latest that the page knows of. Absent or 0 for a thread that has not started. */
  revision: number | undefined;
}

/** What the store has of a thread, as sentences in the order of time. */
export function Story({ workflow, threadId, user, revision }: StoryProps): ReactNode {
  if (!revision) return <p className="story-note">The story begins with the thread’s first step.</p>;
  const thread = { workflow, threadId, user };
  return <Stored key={JSON.stringify(thread)} {...thread} revision={revision} />;
}

function Stored({ workflow, threadId, user, revision }: StoryProps): ReactNode {
  const { api } = useServer();
  const [reader] = useState(() => new StoryReader(api, { workflow, threadId, user }));
  const { moments, parent, hasMore, isReading, lacksAudit, error } = useSyncExternalStore(
    reader.subscribe,
    () => reader.view,
  );
  useEffect(() => void reader.catchUp(), [reader, revision]);
  const days = useMemo(() => byDay(moments ?? []), [moments]);
  const setting = useMemo((): Setting => {
    const questions = questionsIn(moments ?? []);
    return {
      workflow,
      parent,
      hrefTo: (thread) => hrefOf({ ...thread, user }),
      questionOf: (id) => questions.get(id),
    };
  }, [moments, workflow, user, parent]);

  if (!moments)
    return error ? (
      <Problem title="The story could not be read" error={error} onRetry={reader.catchUp} />
    ) : (
      <Loading what="Reading the story" />
    );
  return (
    <Scroller>
      <Totals moments={moments} hasMore={hasMore} />
      {lacksAudit && (
        <p className="banner">You may not read this thread’s audit trail, so who did what is left out.</p>
      )}
      {[...days].map(([day, ofDay]) => (
        <section key={day}>
          <h2>{day}</h2>
          <ol>
            {ofDay.map((moment) => (
              <Line key={moment.id} moment={moment} setting={setting} />
            ))}
          </ol>
        </section>
      ))}
      {error !== undefined && (
        <div className="banner warning" role="alert">
          <p>The story may be out of date. {failureText(error)}</p>
          <button type="button" className="button" onClick={() => void reader.catchUp()}>
            Try again
          </button>
        </div>
      )}
      {hasMore && (
        <button type="button" className="button" aria-disabled={isReading} onClick={reader.showMore}>
          Show more
        </button>
      )}
    </Scroller>
  );
}

function Scroller({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      ref={useKeepFocus<HTMLDivElement>()}
      className="scroller story"
      role="region"
      aria-label="The thread’s story"
      tabIndex={0}
    >
      {children}
    </div>
  );
}

function Line({ moment, setting }: { moment: Moment; setting: Setting }): ReactNode {
  const {
    icon: Icon,
    tone,
    sentence,
    details,
  } = moment.type === "entry" ? tellEntry(moment.entry, setting) : tellCommit(moment, setting);
  return (
    <li className="moment" data-tone={tone}>
      <span className="mark">
        <Icon />
      </span>
      <p className="sentence">{sentence}</p>
      <time dateTime={moment.at}>{TIME.format(new Date(moment.at))}</time>
      <div className="particulars">{details}</div>
    </li>
  );
}

function Totals({ moments, hasMore }: { moments: Moment[]; hasMore: boolean }): ReactNode {
  const calls = moments.flatMap((moment) => (moment.type === "call" ? moment.call : []));
  if (calls.length < 2) return null;
  const ms = calls.reduce((sum, { durationMs }) => sum + durationMs, 0);
  const tokens = calls.reduce((sum, { totalTokens = 0 }) => sum + totalTokens, 0);
  return (
    <p className="banner">
      {hasMore ? "The" : "In all,"} {countText(calls.length, "model call")} {hasMore && "shown here "}took{" "}
      {durationText(ms)}
      {tokens > 0 && ` and ${countText(tokens, "token")}`}.
    </p>
  );
}

function byDay(moments: Moment[]): Map<string, Moment[]> {
  const days = new Map<string, Moment[]>();
  for (const moment of moments) {
    const day = DAY.format(new Date(moment.at));
    if (!days.get(day)?.push(moment)) days.set(day, [moment]);
  }
  return days;
}

/** Only an answer's entry has the words of its question. */
function questionsIn(moments: Moment[]): Map<string | undefined, string | undefined> {
  return new Map(
    moments.flatMap((moment) =>
      moment.type === "entry" && moment.entry.question && moment.entry.interruptId
        ? [[moment.entry.interruptId, moment.entry.question]]
        : [],
    ),
  );
}
