import type { ThreadStatus } from "@waystate/core";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { PageHeader } from "../parts/page-header.js";
import { Empty } from "../parts/placeholders.js";
import type { Filter } from "../route.js";
import { conditionsIn, whereOf } from "./conditions.js";
import { Filters, STATUSES } from "./filters.js";
import { ThreadList } from "./thread-list.js";

/** Every thread that the user may list, across workflows. For an operator, those are the tenant's. */
export function ThreadsPage({ workflows, filter }: { workflows: string[]; filter: Filter }): ReactNode {
  const conditions = conditionsIn(filter.where);
  const status = filter.status as ThreadStatus | undefined;
  return (
    <>
      <PageHeader title="All threads" />
      <div className="scroller operating">
        <Filters workflows={workflows} filter={filter} conditions={conditions ?? []} />
        {conditions && (status === undefined || STATUSES.includes(status)) ? (
          <ThreadList filter={{ ...filter, status, where: whereOf(conditions) }} />
        ) : (
          <Empty icon={SearchX} title="This address cannot be read">
            <p role="alert">
              Its {conditions ? "status" : "condition"} is cut short or misspelt. Clear the filters.
            </p>
          </Empty>
        )}
      </div>
    </>
  );
}
