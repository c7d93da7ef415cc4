import { problemsIn } from "../forms/refusal.js";

const UNDECLARED = /^event\.type: (".*") cannot be sent\. The workflow's events are: (.*)$/s;

/** A notice of the server, for a person to read. */
export function noticeText({ code, message }: { code: string; message: string }): string {
  return code === "INVALID_EVENT" ? `The event was not taken. ${eventProblem(message)}` : message;
}

function eventProblem(message: string): string {
  const [, type, known] = UNDECLARED.exec(message) ?? [];
  if (known === "none") return "This workflow takes no events.";
  if (known) return `This workflow has no event ${type}. It has: ${known}.`;
  if (message === "event.type: expected a string") return 'It must be an object with a "type".';
  return [...problemsIn(message.replace(/(^|; )event(\.|: )/g, "$1"), []).values()].join(" ");
}
