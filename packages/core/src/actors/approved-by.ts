import type { Snapshot } from "xstate";
import {
  checkOptions,
  frozenCopy,
  is,
  isRecord,
  type Json,
  jsonEqual,
  type Rules,
  toJson,
  WaystateError,
} from "../base/index.js";
import { approvalSpecOf, type Approved } from "./approval.js";

type Approval<Data> = { getInitialSnapshot(...args: never[]): Snapshot<Approved<Data>> };

/** Whether a yes to `approved` allows a task to run with `input`. Only `true` does. */
type Covers<Data, Input> = (approved: Data, input: Input) => boolean;

/** The approval whose yes a task spends, or with `anyOf` one of several. Without `covers`, the input must equal its data. */
export type ApprovedBy<Data, Input> =
  | Approval<Data>
  | { approval: Approval<Data>; anyOf?: undefined; covers?: Covers<Data, Input> }
  | { anyOf: readonly Approval<Data>[]; approval?: undefined; covers?: Covers<Data, Input> };

interface Written {
  approval?: unknown;
  anyOf?: readonly unknown[];
  covers?: Covers<unknown, unknown>;
}

const RULES: Rules<Written> = {
  approval: is.checkedLater,
  anyOf: is.rule("a list", Array.isArray),
  covers: is.function,
};

/** A task's `approvedBy`, checked. */
export interface Consent {
  approvals: object[];
  /** The input is compared both as the machine has `given` it and as its schema has `parsed` it. */
  covers(approved: Json | undefined, given: unknown, parsed: unknown): boolean;
}

export function consentOf(approvedBy: unknown, schema: object | undefined, owner: string): Consent {
  const isWritten = isRecord(approvedBy) && !("transition" in approvedBy);
  if (isWritten) checkOptions(`the approvedBy of ${owner}`, approvedBy, RULES);
  const { approval, anyOf, covers }: Written = isWritten ? approvedBy : { approval: approvedBy };
  const approvals = (anyOf ?? [approval]).map(approvalSpecOf);
  if (
    approvals.length === 0 ||
    !approvals.every((spec) => spec !== undefined) ||
    (anyOf && approval !== undefined)
  ) {
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `The approvedBy of ${owner} must be an approval(), { approval, covers } or { anyOf: [approvals], covers }.`,
    );
  }
  // A schema that turns dollars into cents has done so for the approval, and would do it again.
  const parsesTwice = schema !== undefined && approvals.some(({ dataSchema }) => dataSchema === schema);
  return {
    approvals,
    covers: (approved, given, parsed) =>
      covers
        ? (covers(frozenCopy(approved), parsed) as unknown) === true
        : isData(parsed, approved) || (!parsesTwice && isData(given, approved)),
  };
}

function isData(input: unknown, data: Json | undefined): boolean {
  try {
    return jsonEqual(toJson(input, "input"), data ?? null);
  } catch {
    // What is not JSON was never shown to anybody.
    return false;
  }
}
