import { useMutation } from "@tanstack/react-query";
import type { Answer, Inbox } from "@waystate/client";
import type { InboxItem, InboxStatus } from "@waystate/core";
import { useEffect, useState } from "react";
import { useCaller } from "../account/caller.js";
import type { Outcome } from "../forms/interrupt-form.js";
import { forgetFormDraft } from "../forms/use-form-draft.js";
import { codeOf, failureText, isRefused } from "../parts/failures.js";
import { useLiveRead } from "../parts/use-live-read.js";
import { departureOf, fateOf, isFinal, outcomeOf, receiptOf } from "./outcome.js";

interface ItemState {
  send: (answer: Answer) => void;
  sending: boolean;
  refusal: string | undefined;
  failure: string | undefined;
  outcome: Outcome | undefined;
  /** The votes so far. Absent once it is decided, and while they are not known. */
  tally: Pick<InboxStatus, "votes" | "needed"> | undefined;
}

interface Reading {
  stage: string;
  /** `null` for one that has closed without this user. */
  status: InboxStatus | null;
}

/** Answers an inbox item, and follows it once it has been answered or is no longer `listed`. */
export function useItem(inbox: Inbox, item: InboxItem, listed: boolean): ItemState {
  const { user } = useCaller();
  const answer = useMutation({ mutationFn: (given: Answer) => inbox.answer(item.id, given) });
  const { variables: sent, error } = answer;
  const [firstVoter, setFirstVoter] = useState<string>();
  // What was read before an answer ended says nothing about that answer.
  const stage = [listed, answer.submittedAt, answer.status].join();
  const [last, setLast] = useState<Reading>();
  const isCurrent = last?.stage === stage;
  const isOver = isCurrent && (last.status === null || isFinal(fateOf(last.status, sent, firstVoter)));
  const followed = !listed || !answer.isIdle;
  const reads = followed && !isOver;
  const { value } = useLiveRead<Reading | undefined>([stage, reads], async (api, { signal }) =>
    reads ? { stage, status: await api.inbox.get({ ...item, signal }).catch(unlessGone) } : undefined,
  );
  if (value && value !== last) setLast(value);
  const read = followed ? last?.status : undefined;
  const fate = read && fateOf(read, sent, firstVoter);
  if (read?.mine && firstVoter === undefined && read.votes.length > 0) setFirstVoter(read.votes[0]);

  const lost = error !== null && !isRefused(error);
  const unsure = lost && !isCurrent;
  const receipt = answer.data && receiptOf(answer.variables, answer.data.result);
  const outcome =
    (fate && outcomeOf(fate, sent)) ??
    receipt ??
    (listed && fate !== null ? undefined : departureOf(item, fate, user));
  const isClosed = outcome !== undefined;
  useEffect(() => {
    if (isClosed) forgetFormDraft(item.id);
  }, [isClosed, item.id]);

  const isInvalid = codeOf(error) === "INVALID_REQUEST";
  function failure(): string | undefined {
    if (isClosed || !error || isInvalid) return undefined;
    if (!lost) return failureText(error);
    if (unsure)
      return "There was no reply, so it is not known yet whether your answer arrived. The Studio keeps checking.";
    return codeOf(error) !== "NETWORK_ERROR"
      ? `${failureText(error)} Your answer was not taken.`
      : "Your answer has not arrived. Send it again.";
  }
  const isCounting = fate?.mine !== undefined && !isFinal(fate);
  return {
    send: answer.mutate,
    sending: answer.isPending || unsure,
    refusal: isInvalid ? error?.message : undefined,
    failure: failure(),
    outcome,
    tally: isCounting ? fate : isClosed ? undefined : (fate ?? item),
  };
}

function unlessGone(error: unknown): null {
  if (codeOf(error) === "NOT_FOUND") return null;
  throw error;
}
