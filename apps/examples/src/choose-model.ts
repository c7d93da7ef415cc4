import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { aiSdk } from "@waystate/ai-sdk";
import type { Model } from "@waystate/core";
import { azureOpenAI, openai } from "@waystate/openai";

type Setting = "key" | "model" | "url";

interface Provider {
  variables: Record<Setting, string>;
  /** A setting with no default is required. */
  defaults: Partial<Record<Setting, string>>;
  connect(settings: Record<Setting, string>): Model;
}

const onOpenAI = (api: "chat" | "responses"): Provider => ({
  variables: { key: "OPENAI_API_KEY", model: "OPENAI_MODEL", url: "OPENAI_BASE_URL" },
  defaults: { model: "gpt-5-mini", url: "https://api.openai.com/v1" },
  connect: ({ key, model, url }) => openai(model, { api, apiKey: key, baseURL: url }),
});

const onAzure = (api: "chat" | "responses"): Provider => ({
  variables: { key: "AZURE_OPENAI_API_KEY", model: "AZURE_OPENAI_DEPLOYMENT", url: "AZURE_OPENAI_ENDPOINT" },
  defaults: {},
  connect: ({ key, model, url }) => azureOpenAI(model, { api, apiKey: key, endpoint: url }),
});

/** By their names in `MODEL_PROVIDER`. Without it, the first one whose key is set is used. */
const PROVIDERS = new Map<string, Provider>([
  ["openai", onOpenAI("chat")],
  ["openai-responses", onOpenAI("responses")],
  ["azure", onAzure("chat")],
  ["azure-responses", onAzure("responses")],
  [
    "anthropic",
    {
      variables: { key: "ANTHROPIC_API_KEY", model: "ANTHROPIC_MODEL", url: "ANTHROPIC_BASE_URL" },
      defaults: { model: "claude-haiku-4-5", url: "https://api.anthropic.com/v1" },
      connect: ({ key, model, url }) => aiSdk(createAnthropic({ apiKey: key, baseURL: url })(model)),
    },
  ],
  [
    "google",
    {
      variables: { key: "GOOGLE_GENERATIVE_AI_API_KEY", model: "GOOGLE_MODEL", url: "GOOGLE_BASE_URL" },
      defaults: { model: "gemini-3.5-flash", url: "https://generativelanguage.googleapis.com/v1beta" },
      connect: ({ key, model, url }) => aiSdk(createGoogleGenerativeAI({ apiKey: key, baseURL: url })(model)),
    },
  ],
]);

export interface Choice {
  /** With none, stand-ins play the model. */
  model?: Model;
  /** What was chosen, and which settings had no effect. */
  report: string;
}

const all = new Intl.ListFormat("en-GB");
const any = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** The model that the environment asks for. Throws if it asks for one and does not say enough. */
export function chooseModel(env: Record<string, string | undefined>): Choice {
  const read = (variable: string): string | undefined => env[variable]?.trim() || undefined;
  const asked = read("MODEL_PROVIDER")?.toLowerCase();
  if (asked === "offline") return { report: "An offline stand-in plays the model." };

  const keyed = [...PROVIDERS].filter(([, { variables }]) => read(variables.key));
  const name = asked ?? keyed[0]?.[0];
  if (name === undefined) {
    const unused = [...PROVIDERS.values()].flatMap(({ variables: { key, model, url } }) =>
      [model, url].filter(read).map((variable) => `${variable} has no effect without ${key}.`),
    );
    const offline = "No API key is set, so an offline stand-in plays the model.";
    return { report: [offline, ...new Set(unused)].join("\n") };
  }
  const provider = PROVIDERS.get(name);
  if (!provider)
    throw new Error(`MODEL_PROVIDER must be ${any.format([...PROVIDERS.keys(), "offline"])}, not "${name}".`);

  const { variables, defaults } = provider;
  const missing: string[] = [];
  const value = (setting: Setting): string => {
    const found = read(variables[setting]) ?? defaults[setting];
    if (!found) missing.push(variables[setting]);
    return found ?? "";
  };
  const settings = { key: value("key"), model: value("model"), url: value("url") };
  if (missing.length > 0)
    throw new Error(`Set ${all.format(missing)} to use ${name}, or MODEL_PROVIDER=offline to use no model.`);
  if (!/^https?:$/.test(URL.parse(settings.url)?.protocol ?? ""))
    throw new Error(`${variables.url} must be an address that starts with https:// or http://.`);

  const keys = new Set(keyed.map(([, other]) => other.variables.key));
  const doubt = `${all.format(keys)} are set. To use another provider, name it in MODEL_PROVIDER.`;
  const report = [`Model: ${settings.model}, through ${name}`, ...(!asked && keys.size > 1 ? [doubt] : [])];
  return { model: provider.connect(settings), report: report.join("\n") };
}
