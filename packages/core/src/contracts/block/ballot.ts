import type { Identity } from "../../base/index.js";
import type { ThreadKey } from "../store/thread-key.js";
import { admits, type Approvers, isAmong, isAnyone } from "./approvers.js";

/** One rule, and who has said yes under it. Without `approvers`, it is up to the thread's owner. */
type Need = { approvers?: Approvers; votes?: string[] };

/** Who must still say yes. Its own rule is the one under which the question was first put, and every rule must be met. */
export type Ballot = Need & {
  /** The rules that an edit or a deploy has added. One that is only `today`'s lapses if the next deploy lacks it. */
  also?: (Need & { today?: true })[];
  /** Those whom `distinctFrom` keeps out. */
  excluded?: string[];
};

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

export function mayAnswer(ballot: Ballot, identity: Identity, key: ThreadKey): boolean {
  if (ballot.excluded?.includes(identity.user) && identity.privilege !== "all") return false;
  return needsOf(ballot).some(({ approvers }) => admits(approvers, identity, key));
}

/** Whether this person's yes would bring it nearer. If a rollback has left nothing lacking, any approver's does. */
export function awaits(ballot: Ballot, identity: Identity, key: ThreadKey): boolean {
  const helps = (need: Need): boolean =>
    lacking(need, ballot) > 0 &&
    admits(need.approvers, identity, key) &&
    !need.votes?.includes(identity.user);
  return mayAnswer(ballot, identity, key) && (needsOf(ballot).some(helps) || isMet(ballot));
}

/** Whether one rule admits both. Only then may one read what the other has written. */
export function arePeers(ballot: Ballot, people: [Identity, Identity], key: ThreadKey): boolean {
  return needsOf(ballot).some(({ approvers }) => people.every((person) => admits(approvers, person, key)));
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
  return needsOf(ballot).some(
    ({ approvers }) => approvers && !isAmong(approvers, { users: [user], allowRequester: true }),
  );
}

export function tally(ballot: Ballot): Tally {
  const needs = needsOf(ballot);
  const worst = needs.reduce((a, b) => (lacking(b, ballot) > lacking(a, ballot) ? b : a));
  const votes = [...new Set(needs.flatMap((need) => counted(need, ballot)))];
  return { approvers: worst.approvers, votes, needed: votes.length + Math.max(lacking(worst, ballot), 0) };
}

/** The ballot's changes when this person's yes is counted under every rule that admits them. */
export function withVote(ballot: Ballot, identity: Identity, key: ThreadKey): Pick<Ballot, "votes" | "also"> {
  const votesOf = ({ approvers, votes = [] }: Need): string[] =>
    admits(approvers, identity, key) && !votes.includes(identity.user) ? [...votes, identity.user] : votes;
  return { votes: votesOf(ballot), also: ballot.also?.map((need) => ({ ...need, votes: votesOf(need) })) };
}

/** Its changes after an edit. Votes are on identical data, so they start again, and no rule is dropped. */
export function afterEdit(ballot: Ballot, rules: (Approvers | undefined)[]): Pick<Ballot, "votes" | "also"> {
  const kept = (ballot.also ?? []).map((need) => ({ ...need, votes: [] }));
  const also = [...kept, ...beyond(needsOf(ballot), rules).map(needOf)];
  return { votes: [], also: also.length > 0 ? also : undefined };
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
  const rules = needsOf(ballot).flatMap(({ approvers }) => approvers ?? []);
  const all = (name: "roles" | "users"): string[] => rules.flatMap((rule) => rule[name] ?? []);
  return labels([key.user, ...all("users")], all("roles"), rules.some(isAnyone));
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
