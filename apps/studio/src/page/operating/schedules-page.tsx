import type { ScheduleStatus } from "@waystate/core";
import { CalendarClock } from "lucide-react";
import type { ReactNode } from "react";
import { momentText } from "../parts/wording.js";
import { hrefOf } from "../route.js";
import { Age } from "./age.js";
import { ListingPage } from "./listing-page.js";
import { ThreadLink } from "./thread-link.js";

export function SchedulesPage(): ReactNode {
  return (
    <ListingPage
      title="Schedules"
      icon={CalendarClock}
      read={(api, { signal }) => api.schedules.list({ signal })}
    >
      {(schedules) => schedules.map((schedule) => <Schedule key={schedule.name} {...schedule} />)}
    </ListingPage>
  );
}

function Schedule({ name, workflow, user, cron, timezone, last, next, owed }: ScheduleStatus): ReactNode {
  return (
    <article aria-label={name}>
      <header>
        <h2>{name}</h2>
        <small>
          Starts <a href={hrefOf({ view: "threads", filter: { workflow, user } })}>{workflow}</a> as {user},
          at <code className="code">{cron}</code> in {timezone}
        </small>
      </header>
      <dl className="figures">
        <div>
          <dt>Last run</dt>
          <dd>
            {last ? (
              <>
                <ThreadLink thread={{ workflow, user, threadId: last.threadId }}>
                  {momentText(last.at)}
                </ThreadLink>
                <small>
                  <Age since={last.at} /> ago
                </small>
              </>
            ) : (
              "None yet"
            )}
          </dd>
        </div>
        <div>
          <dt>Next run</dt>
          <dd>
            {next ? momentText(next) : "None"}
            {next && (
              <small>
                in <Age until={next} />
              </small>
            )}
          </dd>
        </div>
      </dl>
      {owed && (
        <p className="banner warning">
          The run of {momentText(owed)} has not started. If this stays, the server's log says why.
        </p>
      )}
    </article>
  );
}
