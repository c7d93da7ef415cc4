import { isJsonObject } from "../base/index.js";
import { asksOthers, type Question, type ThreadKey, voteOf } from "../contracts/index.js";
import type { AnswerEntry } from "./audit.js";
import type { Checkpoint } from "./checkpoint.js";
import { pauseIdOf } from "./grant.js";

/** What the first format kept only in the audit trail: whether a thread is a case, who has voted, and how. */
export function votesFrom(
  answers: (AnswerEntry & { at: number })[],
  { questions: stored }: Checkpoint,
  key: ThreadKey,
): Pick<Checkpoint, "case" | "voters" | "questions"> {
  const questions = { ...stored };
  const open = new Map(Object.keys(stored).map((id) => [pauseIdOf(id), id]));
  const users = new Set<string>();
  for (const { interruptId, by, at, payload, shown, edited } of answers.filter(({ approved }) => approved)) {
    const id = open.get(pauseIdOf(interruptId)) ?? "";
    const question: Question | undefined = questions[id];
    if (!question) {
      users.add(by);
      continue;
    }
    const comment =
      isJsonObject(payload) && typeof payload.comment === "string" ? payload.comment : undefined;
    const vote = voteOf({ by, at: new Date(at).toISOString(), comment }, shown, edited);
    const earlier = edited !== undefined && { earlier: [...(question.earlier ?? []), shown ?? null] };
    questions[id] = { ...question, ...earlier, trail: [...(question.trail ?? []), vote] };
  }
  const isCase =
    answers.some(({ by }) => by !== key.user) ||
    Object.values(stored).some((question) => asksOthers(question, key));
  return {
    questions,
    ...(isCase && { case: true }),
    ...(users.size > 0 && { voters: [{ users: [...users] }] }),
  };
}
