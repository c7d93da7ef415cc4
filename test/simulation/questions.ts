import type { Interrupt } from "@ag-ui/core";
import type { Payment, Version } from "./versions.js";

/** What became of a request, as far as its sender can tell. After a crash it may or may not have been committed. */
export type Receipt = "taken" | "refused" | "unsure";

export interface Answer {
  user: string;
  entitled: boolean;
  yes: boolean;
  edit?: Payment;
  time: number;
  position: number;
  receipt: Receipt;
}

/** An interrupt that was shown, and all that was sent to it. */
export interface Question {
  id: string;
  threadId: string;
  /** The approval's name, `tool`, or `question` for what is no approval. */
  approval: string;
  data: Payment;
  /** The latest time at which its deadline can fall, by the manual. */
  due: number;
  /** Whether `due` was fixed when it was asked, so that no later deploy moves it. */
  fixed: boolean;
  /** The yeses that count, an editor's included. */
  votes: Answer[];
  /** Those with an edit that started the votes again, until the edited question is shown. */
  edits: Answer[];
  /** The yeses that may have completed it. At most one did. */
  completions: { data: Payment; position: number }[];
  decided?: "yes" | "otherwise";
  /** When its thread was seen to be deleted, as a position in the journal. */
  deletedAt?: number;
}

export const isSame = (a: Payment, b: Payment) => a.invoice === b.invoice && a.amount === b.amount;

/** Works out who has said yes to what, from the interrupts that were shown and the answers that were sent. */
export class Questions {
  readonly all = new Map<string, Question>();
  #version!: Version;
  /** How long a question that is copied from an earlier revision can have left. */
  #longestMs = 0;

  deployed(version: Version, now: number): void {
    const { deadlineMs = Infinity, migration, deadlineBy } = version;
    // A migration may leave a question open outside the state whose `after` was its deadline.
    const lifts = deadlineBy === "after" && migration?.to !== undefined && migration.keepsChildren;
    for (const question of this.all.values()) {
      if (lifts) Object.assign(question, { due: Infinity, fixed: true });
      else if (!question.fixed && deadlineMs !== (this.#version.deadlineMs ?? Infinity))
        question.due = Math.max(question.due === Infinity ? 0 : question.due, now + deadlineMs);
    }
    this.#longestMs = Math.max(this.#longestMs, lifts ? Infinity : (version.deadlineMs ?? 0));
    this.#version = version;
  }

  /** `copied` says that a fork or a rewind may have brought it back from an earlier version. */
  shown(threadId: string, interrupt: Interrupt, now: number, copied: boolean): void {
    const { id, toolCallId, message, metadata } = interrupt;
    if (this.all.has(id)) return;
    const { deadlineMs } = this.#version;
    const question: Question = {
      id,
      threadId,
      approval: toolCallId ? "tool" : message!,
      data: metadata?.data,
      due: now + (deadlineMs === undefined ? Infinity : copied ? this.#longestMs : deadlineMs),
      fixed: deadlineMs !== undefined && (!copied || this.#longestMs === Infinity),
      votes: [],
      edits: [],
      completions: [],
    };
    for (const earlier of this.all.values()) {
      if (earlier.threadId !== threadId || earlier.approval !== question.approval) continue;
      const edit = earlier.edits.find((answer) => isSame(answer.edit!, question.data));
      if (!edit) continue;
      earlier.edits = [];
      Object.assign(question, { votes: [edit], due: earlier.due, fixed: earlier.fixed });
    }
    this.all.set(id, question);
  }

  /** An answer that should count for nothing does so here, whatever the engine has replied. */
  answered(question: Question, answer: Answer): void {
    const { quorum } = this.#version;
    if (answer.receipt === "refused" || question.decided || question.approval === "question") return;
    if (!answer.entitled || answer.time > question.due) return;
    if (!answer.yes || (answer.edit && quorum > 1)) {
      if (answer.edit) question.edits.push(answer);
      if (answer.receipt === "taken") question.decided = "otherwise";
      return;
    }
    question.votes.push(answer);
    const reaches = (votes: Answer[]) => new Set(votes.map(({ user }) => user)).size >= quorum;
    if (reaches(question.votes))
      question.completions.push({ data: answer.edit ?? question.data, position: answer.position });
    if (reaches(question.votes.filter(({ receipt }) => receipt === "taken"))) question.decided = "yes";
  }

  /** No time passes for a fork that nothing has touched. */
  slept(threadId: string, now: number): void {
    for (const question of this.all.values())
      if (question.threadId === threadId) question.due = Math.max(question.due, now + this.#longestMs);
  }

  deleted(threadId: string, position: number): void {
    for (const question of this.all.values())
      if (question.threadId === threadId) question.deletedAt ??= position;
  }
}
