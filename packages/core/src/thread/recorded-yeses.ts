import { jsonEqual } from "../base/index.js";
import type { Store, ThreadKey } from "../contracts/index.js";
import { allRows } from "./all-rows.js";
import type { AnswerEntry } from "./audit.js";
import { pauseIdOf, type Yes } from "./grant.js";
import type { CommitLog, Transition } from "./journal.js";
import { fromStored } from "./stored-json.js";

// The first format stored no grants. Its audit trail has the answers, and its history says which settled an approval.

/** A yes that a thread of the first format has recorded. */
export type RecordedYes = Yes & {
  /** Whether some effect has ended since. */
  acted: boolean;
  /** Whether somebody has said no to the same question since. */
  overruled: boolean;
  /** The transitions from its commit on, up to that of the next yes. */
  transitions: Transition[];
};

type Answer = AnswerEntry & { at: number };
type Vote = { last: Answer; at: number; by: string[]; overruled?: true };

/** The yeses that a thread has had by `revision`, oldest first. `open` are its interrupts, whose votes are no yes yet. */
export async function recordedYeses(
  store: Store,
  key: ThreadKey,
  revision: number,
  open: string[],
  answers: Answer[],
): Promise<RecordedYes[]> {
  const votes = lastVotes(answers);
  for (const id of open) votes.delete(pauseIdOf(id));
  if (votes.size === 0) return [];

  const byTime = new Map<number, Vote[]>();
  for (const vote of votes.values()) byTime.set(vote.at, [...(byTime.get(vote.at) ?? []), vote]);
  const yeses: RecordedYes[] = [];
  let actedOn = 0;
  for await (const { cursor, json, at } of allRows((query) => store.history(key, query))) {
    if (cursor > revision) break;
    const { marks = [], transitions = [] } = fromStored<CommitLog>(json);
    for (const mark of marks) {
      if (mark === "spent") actedOn = yeses.length;
      const { last, by = [], overruled = false } = (mark === "yes" && byTime.get(at)?.shift()) || {};
      if (!last) continue;
      const data = last.edited ?? last.shown;
      yeses.push({
        id: last.interruptId,
        data,
        by,
        at: new Date(at).toISOString(),
        acted: false,
        overruled,
        transitions: [],
      });
    }
    yeses.at(-1)?.transitions.push(...transitions);
  }
  return yeses.map((yes, index) => ({ ...yes, acted: index < actedOn }));
}

/** The last answer to each approval, if that was a yes. */
function lastVotes(answers: Answer[]): Map<string, Vote> {
  const votes = new Map<string, Vote>();
  for (const last of answers) {
    if (last.approved === undefined) continue;
    const id = pauseIdOf(last.interruptId);
    const earlier = last.edited === undefined ? (votes.get(id)?.by ?? []) : [];
    votes.delete(id);
    if (last.approved) votes.set(id, { last, at: last.at, by: [...earlier, last.by] });
    else for (const vote of votes.values()) if (isSameQuestion(vote.last, last)) vote.overruled = true;
  }
  return votes;
}

function isSameQuestion(yes: Answer, no: Answer): boolean {
  return yes.question === no.question && jsonEqual(yes.shown, no.shown);
}
