/** The tag of a state that spends a grant on every entry. After a colon, it names the approval that must have given it. */
export const NEEDS_APPROVAL = "needs-approval";

/** Stands for whichever approval has said yes. */
export const ANY_APPROVAL = "*";

/** The approvals of which a state with these tags needs a yes each. A named one also meets the plain tag. */
export function approvalsNeeded(tags: readonly string[]): string[] {
  const named = tags.flatMap((tag) =>
    tag.startsWith(`${NEEDS_APPROVAL}:`) ? tag.slice(NEEDS_APPROVAL.length + 1) : [],
  );
  return named.length === 0 && tags.includes(NEEDS_APPROVAL) ? [ANY_APPROVAL] : [...new Set(named)];
}
