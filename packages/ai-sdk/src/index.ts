export type { LanguageModelV3 } from "@ai-sdk/provider";
