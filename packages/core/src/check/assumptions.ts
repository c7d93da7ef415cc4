import { isRecord } from "../base/index.js";
import type { Call, Site } from "../statechart/index.js";
import { knownKeys, OPEN, type Sample, sample, SPAWN, UNKNOWN } from "./unknowns.js";

/** In place of a delay that depends on what is unknown. */
const SOME_DELAY_MS = 60_000;

/** What a guard is taken to return, until one of the `fields` of context that it reads is assigned. */
export interface Assumption {
  key: string;
  passes: boolean;
  fields: string[];
  /** Otherwise it reads the event, or something outside the machine, and is free again at the next step. */
  lasts: boolean;
}

/** A guard whose result was chosen, or was taken over from an earlier step. */
export interface AskedGuard {
  name: string;
  site: Site;
  passes: boolean;
}

/** Gives the author's functions their results during a search: the true one where it can be known, or else a choice. */
export class Assumptions {
  /** Why the search may have missed a path. */
  readonly gaps = new Set<string>();
  /** Of the step that is under way. */
  made: Assumption[] = [];
  asked = new Map<string, AskedGuard>();
  choices: boolean[] = [];
  /** Whether the step has met an action that cannot be followed, so that nothing after it would be a true path. */
  isLost = false;
  #chosen = 0;
  readonly #editable: string[];
  readonly #guardIds = new Map<unknown, number>();
  /** The names of the fields that were set by a function that also read a hole. Other data might set them otherwise. */
  readonly #guessed = new Set<string>();

  /** A client may change the `editable` fields at any time. */
  constructor(editable: string[]) {
    this.#editable = editable;
  }

  /** Starts a step. The guards that are free take `choices` in turn, and then fail. */
  begin(made: Assumption[], choices: boolean[]): void {
    [this.made, this.asked, this.choices] = [made, new Map(), [...choices]];
    [this.isLost, this.#chosen] = [false, 0];
    this.#forget(this.#editable);
  }

  context(given: unknown, call: Call): object {
    return this.#update(this.value(given ?? {}, call), {});
  }

  assign(given: unknown, call: Call): object {
    const { context = {} } = call.args;
    if (!isRecord(given)) return this.#update(this.value(given, call), context);
    const fields = Object.entries(given).map(([key, each]) => {
      const result = this.#sample(each, call);
      if (this.#readGuess(result)) this.#guessed.add(key);
      return [key, result.readHole ? UNKNOWN : result.value];
    });
    return this.#update(Object.fromEntries(fields), context);
  }

  guard(given: unknown, call: Call, name: string, site: Site): boolean {
    const result = this.#sample(given, call);
    const { readHole, readEvent, fields } = result;
    if (!readHole && (readEvent || fields.size > 0)) {
      if (this.#readGuess(result))
        this.gaps.add("a guard reads a field that may depend on an input, an output or an event");
      return result.isTruthy;
    }
    if (!this.#guardIds.has(given)) this.#guardIds.set(given, this.#guardIds.size);
    const key = JSON.stringify([this.#guardIds.get(given), call.params, readEvent && call.args.event?.type]);
    let passes = this.made.find((each) => each.key === key)?.passes;
    if (passes === undefined) {
      passes = this.choices[this.#chosen++] ??= false;
      this.made = [...this.made, { key, passes, fields: [...fields], lasts: !readEvent && fields.size > 0 }];
    }
    if (!this.asked.has(`${key} ${passes}`)) this.asked.set(`${key} ${passes}`, { name, site, passes });
    return passes;
  }

  value(given: unknown, call: Call): unknown {
    if (given === undefined) return given;
    const result = this.#sample(given, call);
    if (result.readHole || this.#readGuess(result))
      for (const key of knownKeys(result.value)) this.#guessed.add(key);
    return result.value;
  }

  exact(given: unknown, call: Call): unknown {
    if (given === undefined) return given;
    const result = this.#sample(given, call);
    const { value } = result;
    if (result.readHole || this.#readGuess(result) || value === UNKNOWN)
      this.gaps.add("an action raises, sends or spawns according to data");
    if (value !== UNKNOWN && !(isRecord(value) && typeof value.type !== "string")) return value;
    this.isLost = true;
    throw new Error("This action cannot be followed.");
  }

  delay(given: unknown, call: Call): unknown {
    if (typeof given !== "function") return given;
    const result = this.#sample(given, call);
    if (result.readHole || this.#readGuess(result)) this.gaps.add("a delay depends on data");
    return result.value === UNKNOWN ? SOME_DELAY_MS : result.value;
  }

  #sample(given: unknown, call: Call): Sample {
    const result = sample(given, call);
    if (result.keys.has(SPAWN)) this.gaps.add("a function spawns an actor");
    return result;
  }

  #readGuess({ keys }: Sample): boolean {
    return [...keys].some((key) => this.#guessed.has(key));
  }

  /** The fields of `context` that `given` changes. If it may have further fields, it may change them all. */
  #update(given: unknown, context: object): object {
    const known = isRecord(given) ? given : given === UNKNOWN ? OPEN : {};
    const holes = (keys: string[]): object => Object.fromEntries(keys.map((key) => [key, UNKNOWN]));
    const changes = { ...(UNKNOWN in known && holes(Object.keys(context))), ...known };
    this.#forget(Object.keys(changes));
    return { ...changes, ...holes(this.#editable) };
  }

  #forget(changed: string[]): void {
    const isChanged = (field: string): boolean => changed.includes(field) || changed.includes(UNKNOWN);
    this.made = this.made.filter(({ fields }) => !fields.some(isChanged));
  }
}
