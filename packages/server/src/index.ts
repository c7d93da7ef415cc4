export { aguiRouter, type RouterOptions } from "./agui-router.js";
export { type Authenticate, type Caller, singleUser } from "./authenticate.js";
export type { ServeOptions } from "./serve-options.js";

export { aguiHandler, type HandlerOptions } from "./agui-handler.js";
