// Bounds what a process does and holds at once, and shares that out among tenants.

export { type Footprint, isOverload } from "./memory.js";
export { type QueueLoad, queuesNamedBy } from "./queues.js";
export { type Owner, Tally, userName } from "./owner.js";
export { Scheduler, type Ticket } from "./scheduler.js";
export { type Release, Slots } from "./slots.js";
