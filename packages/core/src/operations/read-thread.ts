import type { AccessAction, Permit } from "../access/index.js";
import type { Identity } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import type { Services } from "../dispatch/index.js";
import { Thread } from "../thread/index.js";

/** The way to a thread for whatever only reads it. Rejects unless `identity` may. */
export async function readThread(
  services: Services,
  key: ThreadKey,
  identity: Identity,
  action: AccessAction,
): Promise<{ thread: Thread; permit: Permit }> {
  const thread = await Thread.load(services, key);
  const permit = services.access.of(identity, { thread: thread.facts });
  await permit.require(action);
  return { thread, permit };
}
