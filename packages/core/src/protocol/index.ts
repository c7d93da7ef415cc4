// Turns AG-UI requests into input, and the facts of a run into AG-UI events.

export { admit } from "./admit.js";
export { ClientStream } from "./client-stream.js";
export { EventQueue } from "./event-queue.js";
export { parseRequest, type RunRequest } from "./parse-request.js";
export { relayEvents } from "./relay-events.js";
export { RunStreams } from "./run-streams.js";
