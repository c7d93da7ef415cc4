import type { Json } from "../base/index.js";
import type { Leaf } from "../statechart/index.js";

/** One yes. Only `takeAnswer` makes one, and the upgrade of a thread that had recorded one in the first format. */
export type Yes = {
  /** That of the interrupt which was answered. */
  id: string;
  data?: Json;
  by: string[];
  /** ISO 8601. */
  at: string;
  /** The approval's name in its machine's `setup`. Absent for a tool's, and where the first format did not say. */
  approval?: string;
};

/** A yes that is waiting for its effect, or whose tagged state or approved call has not ended. */
export type Grant = Yes & {
  /** The id of the machine that has it. A machine that finishes hands its unspent grants to its parent. */
  holder: string;
  /** The path of the holder's state from which it came. */
  from?: string[];
  /** Once it has been handed on: the name of the machine that asked, and the holder's name for the child that gave it. */
  via?: { machine: string; child: string };
  /** It is for the tool call that holds it. */
  tool?: true;
  /** Its holder has started another approval since, or the same one. */
  superseded?: "by-other" | "by-same";
  /** The path of the tagged state that has spent it, and is still active. */
  state?: string[];
  /** An `approvedBy` task in that state has had its share. */
  used?: true;
};

/** A yes that a thread of the first format has recorded. `acted` says that some effect has ended since. */
export type RecordedYes = Yes & { acted: boolean };

/** An answer to an earlier round was given on other data, so it has another id. */
export const pauseIdOf = (interruptId: string): string => interruptId.replace(/~\d+$/, "");

export function grantOf(pause: Leaf, yes: Yes): Grant {
  const { id: holder = "", traits } = pause.parent ?? {};
  if (traits?.toolCallId) return { ...yes, holder, tool: true };
  return { ...yes, holder, approval: pause.setupName, from: pause.invoke?.state.path };
}
