// Gets a request to the engine that runs its thread.

export { Forwarder } from "./forwarder.js";
export { type Callee, serveCall } from "./serve-call.js";
