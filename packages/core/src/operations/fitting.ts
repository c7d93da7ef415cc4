import { WaystateError } from "../base/index.js";
import { type Checkpoint, type Effect, OpenThread } from "../thread/index.js";

/** The open thread, or the reason why today's workflow cannot open it. */
export function fitting(open: () => OpenThread): OpenThread | WaystateError {
  try {
    return open();
  } catch (error) {
    if (WaystateError.is(error, "THREAD_INCOMPATIBLE") || WaystateError.is(error, "WORKFLOW_FAILED"))
      return error;
    throw error;
  }
}

/** The effects that have started, and whose outcome the machine has not taken. */
export function effectsOf({ ledger }: Checkpoint, open: OpenThread | WaystateError): Effect[] {
  return open instanceof OpenThread
    ? open.ledger.effects
    : Object.values(ledger).flatMap(({ effect }) => effect ?? []);
}
