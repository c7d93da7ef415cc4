import type { Json, Workflow } from "@waystate/core";
import { isMachine, isRecord, members, withChildren } from "@waystate/core/extend";

/** Keeps the work for one value small, however large a context or a conversation is. */
const MAX_FOUND = 200;
const MAX_TEXT = 200;

/** A compiler may print 0.85 as `.85`, and 0.0005 as `5e-4`. */
const NUMBER = /(?<![\w.-])-?(?:\d[\d_]*(?:,\d{3})*(?:\.\d+)?|\.\d+)(?:e-?\d+)?(?![\w-])/g;
/** A word with a digit in it that is no plain number, such as an order's id. */
const CODE = /(?<![\w-])(?=[\w-]*\d)(?=[\w-]*[a-z])\w+(?:-\w+)*/gi;
const QUOTED = /"([^"\\\n]{1,80})"|(?<!\w)'([^'\\\n]{1,80})'(?!\w)|`([^`$\\\n]{1,80})`/g;
const SHOUTED = /\b[A-Z][A-Z_]{2,}\b/g;
const PATTERN = /\/([^/\n]+)\/[a-z]*\.test\(|\.match\(\/([^/\n]+)\//g;
const FIELD = /\boutput\??\.(\w+)/g;

/** The last word of a field's name, so that `orderId` finds what an `id` has held. */
export function stemOf(key: string): string {
  return (/[A-Z]?[a-z]+$|[A-Z]+$/.exec(key)?.[0] ?? key).toLowerCase().replace(/s$/, "");
}

function add<Item>(list: Item[], item: Item): void {
  if (list.length < MAX_FOUND && !list.includes(item)) list.push(item);
}

/** Values that mean something to a workflow, as found in its chart, its conversation or its data. */
export class Words {
  /** What guards compare with, and what the author has said is worth trying. */
  readonly constants: string[] = [];
  readonly codes: string[] = [];
  readonly sentences: string[] = [];
  readonly numbers: number[] = [];
  readonly objects: Json[] = [];
  /** The fields that the chart reads from some actor's output. */
  readonly fields: string[] = [];
  /** By the stem of the field that held them. */
  readonly held: Map<string, Json[]> = new Map();

  /** Notes the values in some data, with their fields. */
  data(value: unknown, key = ""): this {
    if (Array.isArray(value)) for (const item of value.slice(0, 20)) this.data(item, key);
    else if (isRecord(value)) for (const [field, inner] of Object.entries(value)) this.data(inner, field);
    else if (typeof value === "number" || (typeof value === "string" && value && value.length <= MAX_TEXT)) {
      const known = this.held.get(stemOf(key)) ?? [];
      this.held.set(stemOf(key), known);
      add<Json>(known, value);
      if (typeof value === "number") add(this.numbers, value);
    }
    return this;
  }

  /** Notes the ids, amounts and keywords in a text, or the values in it if it is JSON. */
  text(text: string): this {
    try {
      if (/^[[{]/.test(text)) return this.data(JSON.parse(text));
    } catch {
      // It only began like JSON.
    }
    const start = text.slice(0, 10 * MAX_TEXT);
    for (const [code] of start.matchAll(CODE)) add(this.codes, code);
    for (const [word] of start.matchAll(SHOUTED)) add(this.constants, word);
    this.#numbers(start);
    return this;
  }

  /** Notes something that a user might say. */
  sentence(text: string): this {
    add(this.sentences, text);
    return this.text(text);
  }

  /** Notes the `values` of the options. */
  given(values: Json[]): this {
    for (const value of values) {
      if (typeof value === "string") add(/\s/.test(value) ? this.sentences : this.codes, value);
      if (typeof value === "string") add(this.text(value).constants, value);
      else if (typeof value === "object") add(this.objects, value);
      this.data(value);
    }
    return this;
  }

  /** Notes the constants in the source of a workflow's guards and rules, and the examples in its descriptions. */
  chart(workflow: Workflow): this {
    for (const { machine, description = "" } of withChildren([workflow])) {
      for (const quoted of this.#quoted(description)) if (/\s/.test(quoted)) this.sentence(quoted);
      this.text(description);
      for (const { logic, traits } of members(machine)) {
        if (traits.leaf?.type === "pause") this.#numbers(traits.leaf.rulesText ?? "");
        if (!isMachine(logic) || traits.format !== undefined) continue;
        this.#config(logic.config, false, new Set());
        this.#config(logic.implementations.guards, true, new Set());
      }
    }
    return this;
  }

  /** XState's own guards and actions are functions that carry their arguments as properties. */
  #config(part: unknown, isGuard: boolean, seen: Set<unknown>): void {
    if (isGuard && typeof part === "number") add(this.numbers, part);
    if (Object(part) !== part || seen.has(part)) return;
    seen.add(part);
    const inner = Object.entries(part as object);
    if (typeof part === "function" && inner.length === 0) this.#source(String(part), isGuard);
    for (const [key, value] of inner) {
      if (key === "params" || key === "context") this.data(value);
      if (key !== "src") this.#config(value, isGuard || key === "guard", seen);
    }
  }

  #source(source: string, isGuard: boolean): void {
    for (const [, field = ""] of source.matchAll(FIELD)) add(this.fields, field);
    // What a guard compares an error with is no value for anything else.
    if (!isGuard || /\berror\b/.test(source)) return;
    this.#numbers(source);
    for (const quoted of this.#quoted(source)) add(this.constants, quoted);
    for (const [, tested, matched] of source.matchAll(PATTERN))
      for (const [word] of (tested ?? matched ?? "").replaceAll(/\\./g, "|").matchAll(/\w[\w ]+/g))
        add(this.constants, word);
  }

  #quoted(text: string): string[] {
    return [...text.matchAll(QUOTED)].map(([whole]) => whole.slice(1, -1));
  }

  #numbers(text: string): void {
    for (const [written] of text.matchAll(NUMBER)) {
      const number = Number(written.replaceAll(/[_,]/g, ""));
      if (Number.isFinite(number)) add(this.numbers, number);
    }
  }
}
