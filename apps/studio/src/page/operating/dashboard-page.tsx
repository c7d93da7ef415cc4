import type { Api } from "@waystate/client";
import type { ChartState, ThreadCount } from "@waystate/core";
import { ArrowLeft, Workflow } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { ChartPanel } from "../chart/chart-panel.js";
import { codeOf } from "../parts/failures.js";
import { PageHeader } from "../parts/page-header.js";
import { Empty, Loading, Problem } from "../parts/placeholders.js";
import { useLiveRead } from "../parts/use-live-read.js";
import { type Filter, hrefOf } from "../route.js";
import { Age } from "./age.js";
import { STATUSES } from "./filters.js";
import { Stale } from "./stale.js";
import { statesOf, useChart } from "./states.js";
import { ThreadList } from "./thread-list.js";

type Standing = ThreadCount["states"][number];

const NO_STEPS: never[] = [];
const NUMBER = new Intl.NumberFormat();
const threadsText = (count: number): string =>
  `${NUMBER.format(count)} ${count === 1 ? "thread" : "threads"}`;

/** The whole tenant's for an operator or a reader, and else the user's own. */
async function countsOf(
  api: Api,
  workflow: string,
  signal: AbortSignal,
): Promise<ThreadCount & { own: boolean }> {
  try {
    return { ...(await api.threads.count({ workflow, user: "*", signal })), own: false };
  } catch (error) {
    if (codeOf(error) !== "FORBIDDEN") throw error;
    return { ...(await api.threads.count({ workflow, signal })), own: true };
  }
}

/** A workflow's chart, with how many threads stand in each state, and for how long the oldest has. */
export function DashboardPage({ workflow, filter }: { workflow: string; filter: Filter }): ReactNode {
  const chart = useChart(workflow);
  const counts = useLiveRead(workflow, (api, { signal }) => countsOf(api, workflow, signal));
  const states = useMemo(() => statesOf(chart.data), [chart.data]);
  const { state } = filter;
  const status = STATUSES.find((each) => each === filter.status);
  const hrefFor = (chosen: Filter): string => hrefOf({ view: "dashboard", filter: { workflow, ...chosen } });

  function body(): ReactNode {
    if (!chart.data && chart.error)
      return <Problem title="The workflow could not be read" error={chart.error} onRetry={chart.refetch} />;
    if (!counts.value && counts.connectionError)
      return (
        <Problem
          title="The threads could not be counted"
          error={counts.connectionError}
          onRetry={counts.refresh}
        />
      );
    if (!chart.data) return <Loading what="Loading" />;
    const { statuses, states: standing = [] } = counts.value ?? {};
    const byId = new Map(standing.map((each) => [states.get(each.state)?.id, each]));
    const badge = (id: string): ReactNode => {
      const here = byId.get(id);
      return (
        here && (
          <a
            className="state-count"
            href={hrefFor({ state: here.state })}
            aria-current={here.state === state}
            draggable={false}
          >
            <Count standing={here} state={states.get(here.state)} />
          </a>
        )
      );
    };
    return (
      <>
        <Stale of={counts} />
        <nav className="tiles" aria-label="Statuses">
          {STATUSES.map((each) => (
            <a
              key={each}
              href={hrefFor({ status: each })}
              data-status={statuses?.[each] ? each : undefined}
              aria-current={each === status}
            >
              <b>{statuses ? NUMBER.format(statuses[each] ?? 0) : "–"}</b> {each}
            </a>
          ))}
        </nav>
        <div className={state !== undefined || status ? "dashboard listing" : "dashboard"}>
          <ChartPanel
            chart={chart.data}
            running={undefined}
            steps={NO_STEPS}
            paced={false}
            live={false}
            badge={badge}
          />
          <section className="scroller operating" aria-label="Threads of the workflow">
            {state !== undefined || status ? (
              <>
                <ListHeader key={state ?? status} filter={{ workflow, state, status }} back={hrefFor({})} />
                <ThreadList filter={{ workflow, state, status }} />
              </>
            ) : (
              counts.value && <StateTable standing={standing} states={states} hrefFor={hrefFor} />
            )}
          </section>
        </div>
      </>
    );
  }
  return (
    <>
      <PageHeader title={workflow}>
        <small>{counts.value?.own ? "Dashboard of your own threads" : "Dashboard"}</small>
      </PageHeader>
      {body()}
    </>
  );
}

/** In a final state nothing waits, so its age says nothing. */
function Count({
  standing: { state: path, count, since },
  state,
}: {
  standing: Standing;
  state: ChartState | undefined;
}): ReactNode {
  return (
    <span>
      <span className="unseen">{`${path}: ${threadsText(count)}`}</span>
      <b aria-hidden>{NUMBER.format(count)}</b>
      {state?.type !== "final" && (
        <>
          <span className="unseen">, the oldest for</span>
          <Age since={since} />
        </>
      )}
    </span>
  );
}

interface StateTableProps {
  standing: Standing[];
  states: Map<string, ChartState>;
  hrefFor: (filter: Filter) => string;
}

/** What the chart shows, for a screen on which it is small. */
function StateTable({ standing, states, hrefFor }: StateTableProps): ReactNode {
  if (standing.length === 0) {
    return (
      <Empty icon={Workflow} title="There are no threads yet">
        <p>Each state will show how many stand in it.</p>
      </Empty>
    );
  }
  return (
    <table className="rows state-rows" aria-label="States">
      <thead>
        <tr>
          <th>State</th>
          <th>Threads</th>
          <th>Oldest</th>
        </tr>
      </thead>
      <tbody>
        {standing.map(({ state, count, since }) => (
          <tr key={state}>
            <th scope="row">
              {states.has(state) ? (
                <a href={hrefFor({ state })}>{state}</a>
              ) : (
                <>
                  {state} <small>no longer in the workflow</small>
                </>
              )}
            </th>
            <td>{NUMBER.format(count)}</td>
            <td>{states.get(state)?.type === "final" ? "–" : <Age since={since} />}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** It takes the focus, so that the next Tab reaches the threads and not the rest of the chart. */
function ListHeader({ filter, back }: { filter: Filter; back: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <header className="list-header">
      <a className="icon-button" href={back} aria-label="All states" title="All states">
        <ArrowLeft />
      </a>
      <h2 ref={heading} tabIndex={-1}>
        {filter.state === undefined ? `Threads that are ${filter.status}` : `Threads in ${filter.state}`}
      </h2>
      <a className="text-button at-end" href={hrefOf({ view: "threads", filter })}>
        Search these
      </a>
    </header>
  );
}
