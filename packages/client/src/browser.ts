export { type Annotation, annotationsOf } from "./annotations.js";
export { type Api, type ApiOptions, type ApiThread, createApi } from "./create-api.js";
export { ClientError } from "./client-error.js";
export { type ClientTool, clientTool, type ClientToolArgs } from "./client-tool.js";
export { type Client, createClient } from "./create-client.js";
export type { Answer, ClientOptions, TurnOptions } from "./options.js";
export type { ThreadSnapshot } from "./thread.js";
export type { Reply, TextDelta, Turn } from "./turn.js";
