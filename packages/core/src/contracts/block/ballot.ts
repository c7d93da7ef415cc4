import type { Identity } from "../../base/index.js";
import type { ThreadKey } from "../store/thread-key.js";
import { admits, type Approvers, isAmong, isAnyone, type People } from "./approvers.js";

/** One rule, and who has said yes under it. Without `approvers`, it is up to the thread's owner. */
type Need = { approvers?: Approvers; votes?: string[] };

/** An approver's seat, which a deputy may take. It is one vote, for whichever of the two gives it first. */
export type Delegation = {
  from: string;
  /** Those that the approver had then. */
  roles?: string[];
  to: string;
  /** Present once the deputy has voted with it, with the roles that they had then. */
  used?: { roles: string[] };
};

/** Who must still say yes. Its own rule is the one under which the question was first put, and every rule must be met. */
export type Ballot = Need & {
  /** The rules that an edit or a deploy has added. One that is only `today`'s lapses if the next deploy lacks it. */
  also?: (Need & { today?: true })[];
  /** Those whom `distinctFrom` keeps out. */
  excluded?: string[];
  /** Those whom escalation has added to the approvers of every rule. */
  escalation?: People[];
  delegations?: Delegation[];
};

type Votes = Pick<Ballot, "votes" | "also" | "delegations">;

/** How a vote stands. */
export interface Tally {
  /** The rule that lacks the most votes. */
  approvers: Approvers | undefined;
  votes: string[];
  /** The least number of people that can meet every rule, with those who have voted. */
  needed: number;
}

const needsOf = (ballot: Ballot): Need[] => [ballot, ...(ballot.also ?? [])];
const needOf = (approvers: Approvers | undefined): Need => (approvers ? { approvers } : {});
const countOf = (approvers: Approvers | undefined): number => approvers?.count ?? 1;
const counted = ({ votes = [] }: Need, { excluded = [] }: Ballot): string[] =>
  votes.filter((user) => !excluded.includes(user));
const lacking = (need: Need, ballot: Ballot): number =>
  countOf(need.approvers) - counted(need, ballot).length;

/** Whether a rule admits this person in their own right. */
function belongs(
  { approvers }: Need,
  { escalation = [] }: Ballot,
  identity: Identity,
  key: ThreadKey,
): boolean {
  const allowRequester = approvers?.allowRequester;
  return (
    admits(approvers, identity, key) ||
    escalation.some((people) => admits({ ...people, allowRequester }, identity, key))
  );
}

/** The seat under a rule that somebody has delegated to this person, and has not used. */
function seatOf(
  need: Need,
  ballot: Ballot,
  { user, tenant }: Identity,
  key: ThreadKey,
): Delegation | undefined {
  if (user === key.user && need.approvers && !need.approvers.allowRequester) return undefined;
  return ballot.delegations?.find(
    ({ from, roles, to }) =>
      to === user &&
      !ballot.excluded?.includes(from) &&
      !need.votes?.includes(from) &&
      belongs(need, ballot, { user: from, tenant, roles }, key),
  );
}

function hasPart(need: Need, ballot: Ballot, identity: Identity, key: ThreadKey): boolean {
  return belongs(need, ballot, identity, key) || seatOf(need, ballot, identity, key) !== undefined;
}

function isKeptOut({ excluded }: Ballot, { user, privilege }: Identity): boolean {
  return excluded?.includes(user) === true && privilege !== "all";
}

/** Whether a deputy has voted for this person. */
export function isSpokenFor({ delegations }: Ballot, user: string): boolean {
  return delegations?.some(({ from, used }) => used && from === user) === true;
}

/** Whether this person's yes would be a new vote under the rule. */
function adds(need: Need, ballot: Ballot, identity: Identity, key: ThreadKey): boolean {
  const { user, tenant } = identity;
  const isSeatTaken = ballot.delegations?.some(
    ({ from, to, used }) =>
      used &&
      from === user &&
      need.votes?.includes(to) &&
      !belongs(need, ballot, { user: to, tenant, ...used }, key),
  );
  return !need.votes?.includes(user) && !isSeatTaken && hasPart(need, ballot, identity, key);
}

export function mayAnswer(ballot: Ballot, identity: Identity, key: ThreadKey): boolean {
  return !isKeptOut(ballot, identity) && needsOf(ballot).some((need) => hasPart(need, ballot, identity, key));
}

/** A deputy has no seat of their own to pass on. */
export function hasSeat(ballot: Ballot, identity: Identity, key: ThreadKey): boolean {
  return !isKeptOut(ballot, identity) && needsOf(ballot).some((need) => belongs(need, ballot, identity, key));
}

/** Whether this person's yes would bring it nearer. If a rollback has left nothing lacking, any approver's does. */
export function awaits(ballot: Ballot, identity: Identity, key: ThreadKey): boolean {
  const helps = (need: Need): boolean => lacking(need, ballot) > 0 && adds(need, ballot, identity, key);
  return mayAnswer(ballot, identity, key) && (needsOf(ballot).some(helps) || isMet(ballot));
}

/** Whether one rule admits both. Only then may one read what the other has written. */
export function arePeers(ballot: Ballot, people: [Identity, Identity], key: ThreadKey): boolean {
  return needsOf(ballot).some((need) => people.every((person) => hasPart(need, ballot, person, key)));
}

export function isMet(ballot: Ballot): boolean {
  return needsOf(ballot).every((need) => lacking(need, ballot) <= 0);
}

/** Whether it is anything but a plain question to the thread's owner. */
export function hasRules(ballot: Ballot): boolean {
  return ballot.excluded !== undefined || needsOf(ballot).some(({ approvers }) => approvers);
}

export function admitsRequester(ballot: Ballot): boolean {
  return needsOf(ballot).some(({ approvers }) => !approvers || approvers.allowRequester);
}

export function asksOthers(ballot: Ballot, { user }: ThreadKey): boolean {
  return (
    (ballot.escalation ?? ballot.delegations) !== undefined ||
    needsOf(ballot).some(
      ({ approvers }) => approvers && !isAmong(approvers, { users: [user], allowRequester: true }),
    )
  );
}

export function tally(ballot: Ballot): Tally {
  const needs = needsOf(ballot);
  const worst = needs.reduce((a, b) => (lacking(b, ballot) > lacking(a, ballot) ? b : a));
  const votes = [...new Set(needs.flatMap((need) => counted(need, ballot)))];
  return { approvers: worst.approvers, votes, needed: votes.length + Math.max(lacking(worst, ballot), 0) };
}

/** The ballot's changes when this person's yes is counted under every rule that admits them. */
export function withVote(ballot: Ballot, identity: Identity, key: ThreadKey): Votes {
  const seats = new Set<Delegation | undefined>();
  function votesOf(need: Need): string[] {
    const { votes = [] } = need;
    if (!adds(need, ballot, identity, key)) return votes;
    if (!belongs(need, ballot, identity, key)) seats.add(seatOf(need, ballot, identity, key));
    return [...votes, identity.user];
  }
  return {
    votes: votesOf(ballot),
    also: ballot.also?.map((need) => ({ ...need, votes: votesOf(need) })),
    delegations: ballot.delegations?.map((seat) =>
      seats.has(seat) ? { ...seat, used: { roles: [...(identity.roles ?? [])] } } : seat,
    ),
  };
}

/**
 * Its changes after this person's yes with an edit. Votes are on identical data, so they start again, and no rule is
 * dropped. Escalation was for the question as it stood, so it ends if the edit adds a rule.
 */
export function withEdit(
  ballot: Ballot,
  rules: (Approvers | undefined)[],
  identity: Identity,
  key: ThreadKey,
): { changes: Votes & Pick<Ballot, "escalation">; addsRule: boolean } {
  const { approvers, excluded, escalation } = ballot;
  const kept = (ballot.also ?? []).map((need) => ({ ...need, votes: [] }));
  const delegations = ballot.delegations?.map((seat): Delegation => ({ ...seat, used: undefined }));
  const fresh = { approvers, excluded, delegations };
  const added = beyond(needsOf(ballot), rules).map(needOf);
  const old = withVote({ ...fresh, also: kept, escalation }, identity, key);
  const all = withVote({ ...fresh, also: [...kept, ...added] }, identity, key);
  const also = [...(old.also ?? []), ...(all.also ?? []).slice(kept.length)];
  const addsRule = added.length > 0;
  return {
    addsRule,
    changes: {
      votes: old.votes,
      also: also.length > 0 ? also : undefined,
      delegations: old.delegations?.map((seat, index) =>
        seat.used ? seat : (all.delegations?.[index] ?? seat),
      ),
      escalation: addsRule ? undefined : escalation,
    },
  };
}

/** Its delegations once this person has named a deputy, or has taken their seat back by naming themselves. */
export function withDeputy(
  { delegations = [] }: Ballot,
  { user: from, roles }: Identity,
  to: string,
): Ballot["delegations"] {
  const others = delegations.filter((seat) => seat.from !== from);
  const all = to === from ? others : [...others, { from, ...(roles && { roles: [...roles] }), to }];
  return all.length > 0 ? all : undefined;
}

/** Its further rules, with those of today's workflow. A vote carries over where its rule shows that it counts. */
export function underRules(ballot: Ballot, rules: (Approvers | undefined)[]): Ballot["also"] {
  const lasting = (ballot.also ?? []).filter(({ today }) => !today);
  const added = beyond([ballot, ...lasting], rules).map((approvers) => {
    const votes = needsOf(ballot).flatMap((need) =>
      isAmong(need.approvers, approvers) ? (need.votes ?? []) : [],
    );
    return { ...needOf(approvers), votes: [...new Set(votes)], today: true as const };
  });
  return lasting.length + added.length > 0 ? [...lasting, ...added] : undefined;
}

/** Those of `rules` that can be unmet when all of `needs` are met. */
function beyond(needs: Need[], rules: (Approvers | undefined)[]): (Approvers | undefined)[] {
  const known = needs.map(({ approvers }) => approvers);
  for (const rule of rules)
    if (!known.some((other) => isAmong(other, rule) && countOf(other) >= countOf(rule))) known.push(rule);
  return known.slice(needs.length);
}

// An inbox is found by labels. They only narrow the search: `awaits` has the last word.

export function audienceOf(ballot: Ballot, key: ThreadKey): string[] {
  const rules = [
    ...needsOf(ballot).flatMap(({ approvers }) => approvers ?? []),
    ...(ballot.escalation ?? []),
  ];
  const deputies = ballot.delegations?.map(({ to }) => to) ?? [];
  const all = (name: "roles" | "users"): string[] => rules.flatMap((rule) => rule[name] ?? []);
  return labels([key.user, ...all("users"), ...deputies], all("roles"), rules.some(isAnyone));
}

export function audiencesFor({ user, roles = [] }: Identity): string[] {
  return labels([user], roles, true);
}

function labels(users: string[], roles: string[], anyone: boolean): string[] {
  const all = [
    ...users.map((user) => `user ${JSON.stringify(user)}`),
    ...roles.map((role) => `role ${JSON.stringify(role)}`),
  ];
  return [...new Set(anyone ? [...all, "anyone"] : all)];
}
