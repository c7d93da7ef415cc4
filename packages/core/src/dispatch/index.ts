// Decides who runs which thread, and when.

export { cancel, cancelBy } from "./cancel.js";
export { Catalogue } from "./catalogue.js";
export { Changes, type Watcher } from "./changes.js";
export { type Current, type Decision, Wait } from "./decision.js";
export { type CloseOptions, Dispatcher, type Permitted } from "./dispatcher.js";
export { Elsewhere, isMisplaced } from "./elsewhere.js";
export type { LiveRun } from "./live-runs.js";
export type { Services } from "./services.js";
