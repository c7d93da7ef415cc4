export { aiSdk } from "./ai-sdk.js";
export { AiSdkModelError, type AiSdkModelErrorCode } from "./model-error.js";
export type { AiSdkOptions, HostedTool } from "./options.js";
export type { AiSdkModel } from "./specification.js";
