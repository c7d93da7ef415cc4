import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { Answer } from "@waystate/client";
import type { InboxItem, InboxStatus } from "@waystate/core";
import { useEffect, useState } from "react";
import type { Outcome } from "../forms/interrupt-form.js";
import { forgetFormDraft } from "../forms/use-form-draft.js";
import { codeOf, failureText, isRefused } from "../parts/failures.js";
import { POLL_MS, useServer } from "../server.js";
import { fateOf, GONE, isFinal, outcomeOf, receiptOf } from "./outcome.js";

interface ItemState {
  send: (answer: Answer) => void;
  sending: boolean;
  refusal: string | undefined;
  failure: string | undefined;
  outcome: Outcome | undefined;
  /** The votes so far. Absent once it is decided, and while they are not known. */
  tally: Pick<InboxStatus, "votes" | "needed"> | undefined;
}

/** Answers an inbox item, and follows it once it has been answered or is no longer `listed`. */
export function useItem(item: InboxItem, listed: boolean): ItemState {
  const { api } = useServer();
  const queries = useQueryClient();
  const answer = useMutation({
    mutationFn: (given: Answer) => api.inbox.answer(item.id, given),
    onSettled: () => void queries.invalidateQueries({ queryKey: ["inbox"] }),
  });
  const { variables: sent, error } = answer;
  const [firstVoter, setFirstVoter] = useState<string>();
  const isOver = (read: InboxStatus | null | undefined): boolean =>
    read === null || (read !== undefined && isFinal(fateOf(read, sent, firstVoter)));
  const followed = !listed || !answer.isIdle;
  const reading = useQuery({
    // What was read before an answer ended says nothing about that answer.
    queryKey: ["item", item.id, listed, answer.submittedAt, answer.status],
    queryFn: ({ signal }) =>
      api.inbox.get({ ...item, signal }).catch((failure: unknown) => {
        if (codeOf(failure) === "NOT_FOUND") return null;
        throw failure;
      }),
    enabled: ({ state }) => followed && !isOver(state.data),
    refetchInterval: POLL_MS,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const read = followed ? reading.data : undefined;
  const fate = read && fateOf(read, sent, firstVoter);
  if (read?.mine && firstVoter === undefined && read.votes.length > 0) setFirstVoter(read.votes[0]);

  const lost = error !== null && !isRefused(error);
  const unsure = lost && (fate === undefined || reading.isPlaceholderData);
  const receipt = answer.data && receiptOf(answer.variables, answer.data.result);
  const outcome = (fate && outcomeOf(fate, sent)) ?? receipt ?? (fate === null ? GONE : undefined);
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
