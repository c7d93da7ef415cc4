import type { Answer } from "@waystate/client";
import type { InboxItem } from "@waystate/core";
import type { Parsed } from "../arguments.js";
import { CliError } from "../failure.js";
import { jsonText, type Output } from "../output.js";
import { calling, readItems, type Remote, reportItems } from "./remote.js";
import { oneLine } from "./table.js";

export interface InboxOptions extends Remote {
  workflow?: string;
  requester?: string;
  sort?: "oldest" | "deadline";
  limit: number;
}

export type Verdict = "yes" | "no" | "cancel";

export interface AnswerOptions extends Remote {
  comment?: string;
  payload?: Parsed;
}

export async function list(options: InboxOptions, output: Output): Promise<void> {
  const { workflow, requester, sort, limit } = options;
  const found = await calling(options, (api) =>
    readItems(limit, (page) => api.inbox.list({ workflow, requester, sort, ...page })),
  );
  reportItems(found, found.items.map(describeItem).join("\n\n") || "Nothing waits for you.", output);
}

/** It has all the data, since nobody should approve what they have not seen. */
function describeItem(item: InboxItem): string {
  const { id, workflow, threadId, requester, message, reason, metadata, deadline, votes, needed } = item;
  const details = [
    message ?? reason,
    metadata?.data !== undefined && jsonText(metadata.data),
    reason === "input_required" && `Answer with --payload: ${JSON.stringify(item.responseSchema)}`,
    needed > 1 &&
      `Approved by ${votes.length} of ${needed}${votes.length > 0 ? `: ${votes.join(", ")}` : ""}`,
    deadline !== undefined && `Closes at ${deadline}`,
    ...(item.delegations ?? []).map(({ from, to }) => `Delegated by ${from} to ${to}`),
  ];
  const heading = `${id}  ${workflow}, thread ${JSON.stringify(threadId)} of ${JSON.stringify(requester)}`;
  return [heading, ...details.flatMap((line) => (line ? `  ${line}` : []))].map(oneLine).join("\n");
}

export async function answer(
  id: string,
  verdict: Verdict | undefined,
  options: AnswerOptions,
  output: Output,
): Promise<void> {
  const given = answerOf(verdict, options);
  const answered = await calling(options, (api) => api.inbox.answer(id, given));
  output.report(answered, answered.result === "counted" ? "Counted. It needs more approvals." : "Answered.");
}

function answerOf(verdict: Verdict | undefined, { comment, payload }: AnswerOptions): Answer {
  if ((verdict === undefined) === (payload === undefined))
    throw new CliError("USAGE", "Give one of yes, no, cancel and --payload.");
  if (verdict !== "cancel")
    return { payload: verdict ? { approved: verdict === "yes", comment } : payload?.value };
  if (comment === undefined) return { cancelled: true };
  throw new CliError("USAGE", "--comment goes with yes or no.");
}

export async function delegate(id: string, to: string, options: Remote, output: Output): Promise<void> {
  await calling(options, (api) => api.inbox.delegate(id, to));
  output.report({ delegated: true }, `${JSON.stringify(to)} may now answer it in your place.`);
}
