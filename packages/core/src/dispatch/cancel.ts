import type { Permit } from "../access/index.js";
import type { Identity } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import { type Delivery, isSameWork } from "../run/index.js";
import { isUnderWay } from "../thread/index.js";
import type { Dispatcher } from "./dispatcher.js";

/** Parks the thread if `runId` is its run, and resolves with whether it was. A later run is left alone. */
export async function cancel(
  dispatcher: Dispatcher,
  key: ThreadKey,
  { identity, runId }: { identity: Identity; runId: string },
): Promise<boolean> {
  const delivered = await dispatcher.submit(
    { key, identity, action: "cancel" },
    async ({ thread: { checkpoint }, live, permit }) => {
      // With no live run, it may have died and be waiting for its recovery, or its work may go on in child threads.
      const isItsRun = live
        ? live.run.accepting && live.run.goesBy(runId)
        : isUnderWay(checkpoint) && isSameWork(runId, checkpoint?.runId ?? "");
      return isItsRun ? { delivery: cancelBy(permit) } : undefined;
    },
  );
  return delivered !== undefined;
}

/** The cancel of somebody who has been allowed one. An owner who may stop a case at work has that from `authorize`. */
export function cancelBy({ identity, subject: { thread, isAtWork } }: Permit): Delivery {
  return { inputs: [{ type: "cancel", ifReply: !identity.privilege && !(thread?.isCase && isAtWork) }] };
}
