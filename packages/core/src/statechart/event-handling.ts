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

/** Whether one of a state's event descriptors, such as `order.*`, stands for this type. */
export function describesType(descriptors: Iterable<string>, type: string): boolean {
  return [...descriptors].some(
    (descriptor) =>
      descriptor === type ||
      descriptor === "*" ||
      (descriptor.endsWith(".*") && `${type}.`.startsWith(descriptor.slice(0, -1))),
  );
}
