import { is, type Rules, WaystateError } from "../base/index.js";
import { checkPolicy, EFFECT_POLICY, type EffectPolicy } from "../contracts/index.js";

/** What keeps a task or a tool from happening twice. Each has its own `key` and `reconcile` beside these. */
export interface Safeguards extends EffectPolicy {
  /**
   * Claims its `key` for the tenant before it starts, so that any other invocation with that key, in any thread, fails
   * with `ALREADY_DONE`. Default `false`.
   */
  once?: boolean;
}

type Keyed = Safeguards & { key?: unknown; reconcile?: unknown };

export const SAFEGUARDS: Rules<Keyed> = {
  ...EFFECT_POLICY,
  once: is.boolean,
  key: is.function,
  reconcile: is.function,
};

export function checkSafeguards(options: Keyed, owner: string): void {
  const { once, key, readOnly, reconcile } = options;
  checkPolicy(options, owner);
  if (once && !key)
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `To run once, ${owner} needs a key, such as ({ invoice }) => invoice.`,
    );
  if (readOnly && (once || reconcile))
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `With readOnly, ${owner} changes nothing, and has no use for once or reconcile.`,
    );
}

/** A key such as `undefined` would be shared by every invocation that lacks one. */
export function businessKey(key: unknown, name: string): string {
  if ((typeof key === "string" && key !== "") || Number.isFinite(key)) return String(key);
  const what =
    key === "" ? "an empty text" : typeof key === "object" && key !== null ? "an object" : String(key);
  throw new WaystateError("INVALID_ACTOR_INPUT", `The key of "${name}" must be a text, and is ${what}.`);
}
