import type { Output } from "../output.js";
import { count } from "../wording.js";
import { calling, type Remote } from "./remote.js";
import { table } from "./table.js";

export async function schedules(options: Remote, output: Output): Promise<void> {
  const { items } = await calling(options, (api) => api.schedules.list());
  const rows = items.map(({ name, workflow, cron, timezone, last, next }) => [
    name,
    workflow,
    cron,
    timezone,
    last?.at,
    next,
  ]);
  output.report(
    { items },
    rows.length > 0
      ? table(["NAME", "WORKFLOW", "CRON", "TIME ZONE", "LAST", "NEXT"], rows)
      : "No schedules.",
  );
}

export async function erase(user: string, options: Remote, output: Output): Promise<void> {
  const erased = await calling(options, (api) => api.erase({ user }));
  output.report(erased, `Erased ${count(erased.threads, "thread")} of ${JSON.stringify(user)}.`);
}
