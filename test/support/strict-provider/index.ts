export { type Adapter, adapters, variants } from "./adapters.js";
export {
  type Answer,
  type Answerer,
  type Failure,
  type Reply,
  replyOf,
  textOf,
  tokensOf,
  type View,
  type WireName,
} from "./exchange.js";
export { API_KEY } from "./judge.js";
export { PNG } from "./media-rules.js";
export { type Recorded, refusingNothing, strictProvider, type StrictProvider } from "./server.js";
export type { Rule } from "./wire.js";
