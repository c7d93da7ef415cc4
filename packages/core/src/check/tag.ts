import type { State } from "./graph.js";

/** The tag of a state that must use up a fresh yes on every entry. */
export const NEEDS_APPROVAL = "needs-approval";

export const isTagged = ({ tags }: State): boolean => tags.includes(NEEDS_APPROVAL);
