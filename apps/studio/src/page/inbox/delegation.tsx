import { useMutation } from "@tanstack/react-query";
import type { Inbox } from "@waystate/client";
import type { InboxItem } from "@waystate/core";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { useCaller } from "../account/caller.js";
import { failureText } from "../parts/failures.js";
import { useKeepFocus } from "../parts/use-keep-focus.js";

/** Lets the user name a deputy for an item, and take their seat back. */
export function Delegation({ inbox, item }: { inbox: Inbox; item: InboxItem }): ReactNode {
  const { user } = useCaller();
  const id = useId();
  const box = useKeepFocus<HTMLDivElement>("button");
  /** Absent while the field is closed. */
  const [typed, setTyped] = useState<string>();
  const [slip, setSlip] = useState<string>();
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: (to: string) => inbox.delegate(item.id, to),
    onSuccess: () => setTyped(undefined),
  });
  const hasDeputy = item.delegations?.some(({ from }) => from === user);
  const problem = slip ?? (error ? failureText(error) : undefined);

  function type(text: string | undefined): void {
    if (isPending) return;
    setTyped(text);
    setSlip(undefined);
    reset();
  }
  function delegate(): void {
    const to = typed?.trim();
    if (!to) setSlip("Enter your deputy’s user name.");
    else if (to === user) setSlip("That is you. Name somebody else.");
    else if (!isPending) mutate(to);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") type(undefined);
    if (event.key !== "Enter") return;
    // The field is inside the card's form, where Enter would answer a question.
    event.preventDefault();
    if (!event.nativeEvent.isComposing) delegate();
  }

  return (
    <div ref={box} className="delegation">
      {typed === undefined ? (
        <button
          type="button"
          className="text-button"
          aria-disabled={isPending}
          onClick={() => (hasDeputy ? isPending || mutate(user) : type(""))}
        >
          {hasDeputy ? "Take your seat back" : "Delegate…"}
        </button>
      ) : (
        <>
          <input
            autoFocus
            aria-label="Deputy"
            aria-describedby={id}
            aria-invalid={problem !== undefined}
            placeholder="Their user name"
            autoCapitalize="none"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => type(target.value)}
            onKeyDown={onKeyDown}
          />
          <button type="button" className="button" aria-disabled={isPending} onClick={delegate}>
            Delegate
          </button>
          <button type="button" className="text-button" onClick={() => type(undefined)}>
            Not now
          </button>
        </>
      )}
      {problem === undefined ? (
        typed !== undefined && (
          <p id={id}>They may then answer in your place. You still can, until they do.</p>
        )
      ) : (
        <p id={id} className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
