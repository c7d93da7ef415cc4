import type { EventObject } from "xstate";
import type { InternalMachineSnapshot } from "./internals.js";

/**
 * Whether some event of this type could be taken now. A guard that reads the payload cannot be judged
 * without one, so that counts as a yes.
 */
export function mayTake(snapshot: InternalMachineSnapshot, type: string): boolean {
  let readPayload = false;
  const probe = new Proxy<EventObject>(
    { type },
    {
      get(event, key) {
        if (key !== "type") readPayload = true;
        return Reflect.get(event, key);
      },
      has: () => (readPayload = true),
    },
  );
  try {
    return snapshot.can(probe) || readPayload;
  } catch (error) {
    if (readPayload) return true;
    throw error;
  }
}
