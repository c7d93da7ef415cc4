import type { AccessAction } from "../access/index.js";
import type { Identity } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import type { Dispatcher, Services } from "../dispatch/index.js";
import { isUnderWay } from "../thread/index.js";
import { readThread } from "./read-thread.js";

const ON_A_THREAD: AccessAction[] = [
  "talk",
  "send",
  "cancel",
  "rewind",
  "fork",
  "repeat-effects",
  "delete",
  "retry",
  "release",
  "terminate",
];

export async function allowedActions(
  dispatcher: Dispatcher,
  services: Services,
  key: ThreadKey,
  identity: Identity,
): Promise<{ allowed: AccessAction[] }> {
  const { thread, permit } = await readThread(services, key, identity, "read");
  const isAtWork = dispatcher.runs.get(key)?.run.isAtWork ?? isUnderWay(thread.stored);
  // An AG-UI request reaches only its sender's own thread.
  const actions = ON_A_THREAD.filter(
    (action) => key.user === identity.user || (action !== "talk" && action !== "rewind"),
  );
  const verdicts = await Promise.all(actions.map((action) => permit.may(action, { isAtWork })));
  return { allowed: actions.filter((_, index) => verdicts[index]) };
}
