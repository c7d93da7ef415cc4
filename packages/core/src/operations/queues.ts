import { type Identity, ownerOf } from "../base/index.js";
import type { QueueLoad } from "../capacity/index.js";
import type { QueueLimits } from "../contracts/index.js";
import type { Services } from "../dispatch/index.js";
import { isoTime } from "./paging.js";

const SHOWN_CALLS = 20;

/** A queue's bounds, and the calls that one tenant has in it. */
export interface QueueStatus extends QueueLimits {
  name: string;
  running: number;
  waiting: number;
  /** The 20 that have waited longest. `effect` names a task, a tool or an agent. */
  first: { workflow: string; threadId: string; user: string; effect: string; since: string }[];
}

export function loadOfQueues({ scheduler }: Services, identity: Identity): QueueLoad[] {
  return scheduler.queues.loadOf(ownerOf(identity).tenant, SHOWN_CALLS);
}

/** A call waits in the engine that runs its thread, so `elsewhere` asks the others for their {@link loadOfQueues}. */
export async function listQueues(
  services: Services,
  identity: Identity,
  elsewhere: () => Promise<QueueLoad[][]>,
): Promise<{ items: QueueStatus[] }> {
  ownerOf(identity);
  await services.access.of(identity).require("read-queues");
  const { limits } = services.scheduler.queues;
  const all = [...(limits.size > 0 ? await elsewhere() : []), loadOfQueues(services, identity)].flat();
  return {
    items: Array.from(limits, ([name, bounds]) => {
      const loads = all.filter((load) => load.name === name);
      return {
        name,
        ...bounds,
        running: loads.reduce((sum, { running }) => sum + running, 0),
        waiting: loads.reduce((sum, { waiting }) => sum + waiting, 0),
        first: loads
          .flatMap(({ first }) => first)
          .sort((a, b) => a.since - b.since)
          .slice(0, SHOWN_CALLS)
          .map(({ key: { workflow, threadId, user }, effect, since }) => ({
            workflow,
            threadId,
            user,
            effect,
            since: isoTime(since),
          })),
      };
    }),
  };
}
