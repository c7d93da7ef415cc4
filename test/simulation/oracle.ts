import type { Transfer } from "./bank.js";
import { isSame, type Question } from "./questions.js";
import { isTagAlone } from "./versions.js";

/** An operator's request to free a claim, which was or may have been committed. */
export interface Freeing {
  tenant: string;
  key: string;
  position: number;
}

const describe = ({ threadId, payment, position }: Transfer) =>
  `${JSON.stringify(payment)} in ${threadId} (line ${position})`;

/** Each payment has a yes of its own. */
export function checkEachHasItsYes(paid: Transfer[], questions: Question[]): void {
  const unbacked = unmatched(paid, questions, (transfer, question) => backs(question, transfer));
  if (unbacked) throw new Error(`A payment has no yes of its own: ${describe(unbacked)}`);
}

/** Each acknowledged yes has a payment of its own. With the check above, that makes exactly one. */
export function checkEachYesIsPaid(paid: Transfer[], questions: Question[]): void {
  const owed = questions.filter(({ decided, approval }) => decided === "yes" && approval !== "beside");
  const unpaid = unmatched(owed, paid, (question, transfer) =>
    backs(question, { ...transfer, form: "approvedBy" }),
  );
  if (unpaid) throw new Error(`The yes to ${unpaid.id} in ${unpaid.threadId} was never paid.`);
}

/** The operator never says of a paid key that it was not paid, so only a freed claim excuses a second payment. */
export function checkOnce(paid: Transfer[], freeings: Freeing[]): void {
  const last = new Map<string, number>();
  for (const transfer of paid.filter(({ once }) => once)) {
    const { tenant, payment, position } = transfer;
    const before = last.get(`${tenant}/${payment.invoice}`);
    last.set(`${tenant}/${payment.invoice}`, position);
    if (before === undefined) continue;
    const excuses = (freeing: Freeing) =>
      freeing.tenant === tenant &&
      freeing.key === payment.invoice &&
      before < freeing.position &&
      freeing.position < position;
    if (!freeings.some(excuses)) throw new Error(`A once key was paid again: ${describe(transfer)}`);
  }
}

function backs(question: Question, { form, approval, threadId, payment, position }: Transfer): boolean {
  if (question.threadId !== threadId || position > (question.deletedAt ?? Infinity)) return false;
  if (form !== "tag" && question.approval !== approval) return false;
  return question.completions.some(({ data, position: given }) => {
    if (given > position) return false;
    if (form === "covers") return payment.invoice === data.invoice && payment.amount <= data.amount;
    return isTagAlone(form) || isSame(payment, data);
  });
}

/** The first of `needs` that is left over when each gets a different one of `offers`, however they are shared out. */
function unmatched<Need, Offer>(
  needs: Need[],
  offers: Offer[],
  fits: (need: Need, offer: Offer) => boolean,
): Need | undefined {
  const taken = new Map<Offer, Need>();
  const place = (need: Need, tried: Set<Offer>): boolean =>
    offers.some((offer) => {
      if (tried.has(offer) || !fits(need, offer)) return false;
      tried.add(offer);
      const rival = taken.get(offer);
      if (rival && !place(rival, tried)) return false;
      taken.set(offer, need);
      return true;
    });
  return needs.find((need) => !place(need, new Set()));
}
