import type { JsonObject } from "../base/index.js";
import type { OpenThread } from "../thread/index.js";

/** Why a part of a client's input was not taken. It is found when the input is read, or when it is taken. */
export interface InputNotice {
  code: string;
  message: string;
}

export function closedNotice(interruptId: string): InputNotice {
  const message = `The interrupt ${JSON.stringify(interruptId)} is unknown, already answered or past its deadline. Its answer was skipped.`;
  return { code: "INTERRUPT_NOT_OPEN", message };
}

export function hasOpenApproval({ pauses }: OpenThread): boolean {
  return pauses.open.some(({ leaf }) => leaf.traits.leaf.approval);
}

export function lockedNotice(edit: JsonObject): InputNotice {
  const names = Object.keys(edit).join(", ");
  return {
    code: "STATE_LOCKED",
    message: `An approval is open, so ${names} was not changed. Edit through the approval's answer.`,
  };
}
