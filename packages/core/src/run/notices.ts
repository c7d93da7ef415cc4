import type { JsonObject } from "../base/index.js";
import type { OpenThread } from "../thread/index.js";

/** Why a part of a client's input was not taken. It is found when the input is read, or when it is taken. */
export interface InputNotice {
  code: string;
  message: string;
  interruptId?: string;
}

export function closedNotice(interruptId: string): InputNotice {
  const message =
    "That question is no longer open, so this answer changed nothing. It has been answered or edited already, or its time ran out.";
  return { code: "INTERRUPT_NOT_OPEN", message, interruptId };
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
