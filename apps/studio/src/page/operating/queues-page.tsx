import type { QueueStatus } from "@waystate/core";
import { ListOrdered } from "lucide-react";
import type { ReactNode } from "react";
import { Age } from "./age.js";
import { ListingPage } from "./listing-page.js";
import { ThreadLink } from "./thread-link.js";

export function QueuesPage(): ReactNode {
  return (
    <ListingPage title="Queues" icon={ListOrdered} read={(api, { signal }) => api.queues.list({ signal })}>
      {(queues) => queues.map((queue) => <Queue key={queue.name} {...queue} />)}
    </ListingPage>
  );
}

function Queue({ name, concurrency, perTenant, rate, running, waiting, first }: QueueStatus): ReactNode {
  const limits = [
    concurrency && `${concurrency} at once`,
    perTenant && `${perTenant} at once for one tenant`,
    rate && `${rate.limit} in ${rate.perMs / 1000} s`,
  ].filter(Boolean);
  return (
    <article aria-label={name}>
      <header>
        <h2>{name}</h2>
        <small>{limits.length > 0 ? `At most ${limits.join(", and ")}` : "No limit"}</small>
      </header>
      <dl className="figures">
        <div>
          <dt>Running</dt>
          <dd>{running}</dd>
        </div>
        <div>
          <dt>Waiting</dt>
          <dd>{waiting}</dd>
        </div>
      </dl>
      {first.length > 0 && (
        <table className="rows" aria-label={`Waiting in ${name}`}>
          <thead>
            <tr>
              {["Thread", "Call", "Owner", "Waited"].map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {first.map((call, index) => (
              <tr key={index}>
                <th scope="row">
                  <ThreadLink thread={call} />
                  <small>{call.workflow}</small>
                </th>
                <td>{call.effect}</td>
                <td>{call.user}</td>
                <td className="age">
                  <Age since={call.since} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {waiting > first.length && <small>And {waiting - first.length} more.</small>}
    </article>
  );
}
