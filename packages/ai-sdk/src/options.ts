import type { SharedV3ProviderOptions } from "@ai-sdk/provider";
import { is, type Rules } from "@waystate/core/extend";

/** A tool that the provider runs, as its package makes it: `anthropic.tools.webSearch_20250305()`. */
export interface HostedTool {
  type?: string;
  id?: string;
  args?: Record<string, unknown>;
}

/** Settings for every call. One that is left out has the provider's default. */
export interface AiSdkOptions {
  /** The most tokens of one reply. Default: the provider's, as for the other settings. */
  maxOutputTokens?: number;
  /** How much chance goes into the choice of each token. */
  temperature?: number;
  /** Chooses only among the likeliest tokens that add up to this probability. */
  topP?: number;
  /** Chooses only among this many of the likeliest tokens. */
  topK?: number;
  /** Makes replies repeatable, where the provider can. */
  seed?: number;
  /** Texts at which a reply ends. */
  stopSequences?: string[];
  /** The provider package's own settings, under its name: `{ anthropic: { thinking } }`. */
  providerOptions?: SharedV3ProviderOptions;
  /** Sent with every request. */
  headers?: Record<string, string>;
  /** Tools that the provider runs, by name. */
  hostedTools?: Record<string, HostedTool>;
  /** How often a passing failure is tried again. Default 2. */
  retries?: number;
  /** The longest wait for the provider's next event, or for its first. Default 300000. */
  idleTimeoutMs?: number;
}

export const OPTIONS: Rules<AiSdkOptions> = {
  maxOutputTokens: is.finite(is.count(1)),
  temperature: is.finite(is.nonNegative),
  topP: is.finite(is.nonNegative),
  topK: is.finite(is.nonNegative),
  seed: is.rule("a whole number", Number.isInteger),
  stopSequences: is.strings,
  providerOptions: is.object,
  headers: is.object,
  hostedTools: is.object,
  retries: is.count(0),
  idleTimeoutMs: is.positive,
};
