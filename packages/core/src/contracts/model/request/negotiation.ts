import type { Model } from "../model.js";
import { buildRequest, type BuiltRequest, fitsWhole, requestSize, SMALLEST_BUDGET } from "./build-request.js";
import type { RequestSetting } from "./fit.js";
import type { Limits, Refusal } from "./notebook.js";
import { digest, omissionNotices } from "./omissions.js";
import { attachmentsOf } from "./parts.js";
import type { Prompt } from "./prompt.js";
import { attachmentsSize, sum } from "./size.js";
import { lighterTrials, type Part, type Trial, trialsFor } from "./suspects.js";

/** The smallest window that a model is taken to have, when its provider names none. */
const SMALL_WINDOW = 4000;

/** Finds, for one call, a request that one model's provider will take. No refused one is offered twice. */
export class Negotiation {
  readonly model: Model;
  readonly #prompt: Prompt;
  readonly #setting: RequestSetting;
  readonly #label: string;
  readonly #caller: string;
  readonly #firstWindow: number | undefined;
  /** Whether this agent's last call ended with a refusal. */
  readonly #desperate: boolean;
  readonly #refused = new Map<string, Refusal>();
  readonly #parts = new Set<Part | "weight">();
  /** What is left out for now. It is remembered once a request without it has been taken. */
  readonly #suspected: string[] = [];
  #trial: Trial = { omit: [] };
  #trials: Trial[] = [];

  constructor(model: Model, prompt: Prompt, setting: RequestSetting) {
    this.model = model;
    this.#prompt = prompt;
    this.#setting = setting;
    this.#label = setting.label;
    this.#caller = `${this.#label} ${setting.agent}`;
    this.#firstWindow = setting.notebook.limits(this.#label).window;
    this.#desperate = setting.notebook.refusals(this.#caller) !== undefined;
  }

  /** Whether, as far as is known, this model can be sent all of the prompt. */
  async isWhole(): Promise<boolean> {
    return this.#parts.size + this.#refused.size === 0 && fitsWhole(this.#prompt, this.model, this.#limits);
  }

  /** The next request to send, or the last refusal if the provider has refused all that there is to offer. */
  async offer(): Promise<BuiltRequest | Refusal> {
    for (;;) {
      const built = await buildRequest(this.#prompt, this.model, this.#limits, this.#setting);
      const stored = this.#setting.notebook.refusals(this.#caller);
      if (!stored && this.#refused.size === 0) return built;
      const id = idOf(built);
      const refusal = this.#refused.get(id) ?? stored?.[id];
      if (!refusal) return built;
      if (!this.#sendLess(built, refusal)) return refusal;
    }
  }

  /** The provider has begun to reply to `built`. */
  taken(built: BuiltRequest): void {
    const { notebook, notify } = this.#setting;
    const found = [...this.#suspected, ...this.#trial.omit];
    if (found.length > 0 || this.#trial.window) notebook.limit(this.#label, this.#limits);
    if (notebook.refusals(this.#caller)) notebook.setRefusals(this.#caller, undefined);
    for (const notice of omissionNotices(built.sources, new Set(found))) notify(notice);
    built.taken();
  }

  /** The provider has refused `built`. Returns whether there is anything else to try. */
  refused(built: BuiltRequest, refusal: Refusal): boolean {
    const { notebook } = this.#setting;
    const id = idOf(built);
    const named = refusal.kind === "too-long" || refusal.part !== undefined;
    this.#refused.set(id, refusal);
    notebook.setRefusals(this.#caller, { ...notebook.refusals(this.#caller), [id]: named ? refusal : null });
    return this.#sendLess(built, refusal);
  }

  get #limits(): Limits {
    const { window, omitted = [] } = this.#setting.notebook.limits(this.#label);
    const all = [...omitted, ...this.#suspected, ...this.#trial.omit];
    return {
      window: this.#trial.window ? Math.min(this.#trial.window, window ?? Infinity) : window,
      omitted: all.length > 0 ? all : undefined,
    };
  }

  #sendLess(built: BuiltRequest, refusal: Refusal): boolean {
    if (refusal.kind === "too-long" ? this.#shrink(built, refusal) : this.#suspect(built, refusal.part))
      return true;
    // Less did not help. What was assumed on the way must not outlast the real cause, such as a wrong setting.
    const { notebook } = this.#setting;
    notebook.limit(this.#label, { window: this.#firstWindow });
    const triedAll = refusal.kind === "too-long" || (this.#desperate && this.#setting.insistent);
    if (triedAll) notebook.setRefusals(this.#caller, {});
    return false;
  }

  #shrink(built: BuiltRequest, { limit, used, part }: Extract<Refusal, { kind: "too-long" }>): boolean {
    const { notebook } = this.#setting;
    const { request, sources } = built;
    const size = requestSize(request);
    const { window = size } = built;
    const smallest = window < SMALLEST_BUDGET;
    // Nothing tells how many tokens an attachment is. Where the rest is far below the limit, it is the cause.
    const rest = size - attachmentsSize(request.messages);
    const bytes = sum(request.messages.flatMap(attachmentsOf).map(({ source }) => source.value.length));
    const heavy = smallest || rest < (limit ?? SMALL_WINDOW) / 3 || (part !== undefined && bytes > rest);
    if (bytes > 0 && heavy && this.#nextTrial("weight", () => lighterTrials(sources))) {
      notebook.limit(this.#label, { window: this.#firstWindow });
      return true;
    }
    if (smallest) return false;
    const scaled = limit && used && used > limit ? ((size * limit) / used) * 0.85 : undefined;
    // With no count to go by, a message of any size must be cut down in a few steps.
    const guess = limit ? Math.min(size, limit) * 0.75 : size * 0.6;
    // Another agent may have learnt as much while this request was under way.
    const known = notebook.limits(this.#label).window ?? Infinity;
    notebook.limit(this.#label, { window: Math.min(scaled ?? guess, window * 0.85, known) });
    return true;
  }

  #suspect({ request, sources }: BuiltRequest, part: Part): boolean {
    const { essential } = this.#prompt;
    const refused = { messages: sources, size: requestSize(request) };
    const desperate = this.#desperate;
    const asLastResort = desperate && this.#setting.insistent;
    return this.#nextTrial(part, () => [
      ...trialsFor(refused, part, { desperate, spared: essential }),
      ...(asLastResort ? trialsFor(refused, "text", { desperate, spared: new Set() }) : []),
    ]);
  }

  #nextTrial(cause: Part | "weight", list: () => Trial[]): boolean {
    // A refusal for another reason shows that what was left out had been at fault too.
    if (!this.#parts.has(cause)) {
      this.#parts.add(cause);
      this.#suspected.push(...this.#trial.omit);
      this.#trials = list();
    }
    const trial = this.#trials.shift();
    if (trial) this.#trial = trial;
    return trial !== undefined;
  }
}

/** No provider is sent the ids of messages, so they do not make a request another. */
function idOf({ request }: BuiltRequest): string {
  const messages = request.messages.map((message) => ({ ...message, id: undefined }));
  return digest(JSON.stringify({ ...request, messages, signal: undefined }));
}
