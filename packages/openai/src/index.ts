export { azureOpenAI, type AzureOpenAIOptions } from "./azure-openai.js";
export { OpenAIModelError, type OpenAIModelErrorCode } from "./model-error.js";
export { openai, type OpenAIOptions } from "./openai.js";
export type { ChatParams, HostedTool, ResponsesParams } from "./options.js";
