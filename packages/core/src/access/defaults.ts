import type { Identity } from "../base/index.js";
import { isOwner, type ThreadKey, type ThreadStatus } from "../contracts/index.js";

/** What somebody asks to do. `docs/reference/access.md` says who may, by default. */
export type AccessAction =
  | "discover"
  | "start"
  | "list"
  | "read"
  | "audit"
  | "inspect"
  | "talk"
  | "send"
  | "cancel"
  | "rewind"
  | "fork"
  | "repeat-effects"
  | "delete"
  | "retry"
  | "release"
  | "terminate"
  | "inbox"
  | "answer"
  | "delegate"
  | "withdraw"
  | "read-claim"
  | "free-claim"
  | "read-schedules"
  | "read-queues"
  | "erase";

/** A thread, whose `user` is its owner. */
export interface ThreadFacts extends ThreadKey {
  /** Absent if there is no such thread. */
  status?: ThreadStatus;
  /** Whether it has ever asked somebody other than its owner. */
  isCase: boolean;
}

/** What an action is about. */
export interface Subject {
  workflow?: string;
  thread?: ThreadFacts;
  /** For a listing or an erasure: whose threads. */
  user?: string;
  /** The thread's run has done, or is doing, more than reply to its owner. */
  isAtWork?: boolean;
  /** For an answer or a delegation: why the question's own rule does not admit the caller. */
  objection?: string;
}

interface Circumstances extends Subject {
  identity: Identity;
  /** Whether the caller has one of the roles of the workflow's `access`, or it has none. */
  hasRole: boolean;
  /** Whether the caller has one of the roles of the workflow's `readers`. */
  isReader: boolean;
  /** Whether the workflow is among the engine's own, and not only the child of one. */
  isListed: boolean;
}

/** Returns why not. */
type Rule = (circumstances: Circumstances) => string | undefined;

const all =
  (...rules: Rule[]): Rule =>
  (circumstances) =>
    rules.reduce<string | undefined>((refusal, rule) => refusal ?? rule(circumstances), undefined);

const unlessOperator =
  (rule: Rule): Rule =>
  (circumstances) =>
    circumstances.identity.privilege ? undefined : rule(circumstances);

const operator = (what: string): Rule => unlessOperator(() => `Only an operator may ${what}.`);

const owner = unlessOperator(({ identity, thread, user = thread?.user }) =>
  user === identity.user ? undefined : "Only an operator may reach another user's threads.",
);

const unlessReader =
  (rule: Rule): Rule =>
  (circumstances) =>
    circumstances.isReader ? undefined : rule(circumstances);

const noCase = (what: string, applies: (subject: Subject) => boolean | undefined = () => true): Rule =>
  unlessOperator((subject) =>
    subject.thread?.isCase && applies(subject)
      ? `This thread has been put to other people, so only an operator may ${what}.`
      : undefined,
  );

const role: Rule = ({ hasRole, workflow, identity }) =>
  hasRole || identity.privilege === "all"
    ? undefined
    : `You have none of the roles that ${JSON.stringify(workflow)} is for.`;

/** Who may do what, unless `authorize` says otherwise. */
export const DEFAULTS: Record<AccessAction, Rule> = {
  discover: unlessReader(unlessOperator(role)),
  start: all(owner, role, ({ isListed, workflow }) =>
    isListed ? undefined : `${JSON.stringify(workflow)} is started only by its parent workflow.`,
  ),
  list: unlessReader(owner),
  read: unlessReader(owner),
  audit: unlessReader(owner),
  inspect: operator("see what is kept from a thread's owner"),
  talk: owner,
  send: owner,
  cancel: all(
    owner,
    noCase("stop it, once it does more than reply to you", ({ isAtWork }) => isAtWork),
  ),
  rewind: all(owner, noCase("rewind it"), role),
  fork: all(owner, noCase("fork it"), unlessOperator(role)),
  "repeat-effects": operator("fork from before an effect"),
  delete: all(owner, noCase("delete it")),
  retry: owner,
  release: operator("release a held thread, or settle a step"),
  terminate: operator("terminate a thread"),
  inbox: () => undefined,
  answer: ({ objection }) => objection,
  delegate: ({ objection }) => objection,
  withdraw: ({ identity, thread }) =>
    thread && isOwner(identity, thread) ? undefined : "Only the requester may withdraw it.",
  "read-claim": operator("read a claim"),
  "free-claim": operator("free a claim"),
  "read-schedules": operator("see the schedules"),
  "read-queues": operator("see the queues"),
  erase: operator("erase a user's data"),
};
