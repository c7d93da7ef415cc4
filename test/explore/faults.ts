import type { SubjectName } from "./subjects.js";

/** A mistake, as a change to one built file of the examples or the patterns. */
export interface PlantedFault {
  name: string;
  subject: SubjectName;
  file: string;
  edits: [from: string | RegExp, to: string][];
  /** How it shows. Only those of the kind `invariant` are searched with the subject's invariant. */
  kind: string;
}

const refund = { subject: "refund", file: "examples/refund-desk/refund-desk.js" } as const;
const invoice = { subject: "invoice", file: "examples/accounts-payable/invoice.js" } as const;
const incident = { subject: "incident", file: "examples/incident-response/incident-response.js" } as const;
const research = { subject: "research", file: "examples/research-report/research-report.js" } as const;

export const FAULTS: PlantedFault[] = [
  {
    ...refund,
    name: "the reviewer's no has no branch",
    edits: [['onError: "declined",', ""]],
    kind: "error",
  },
  {
    ...refund,
    name: "the answer to a question is not listened for",
    edits: [['clarifying: { on: { "user.message": "triaging" } }', "clarifying: {}"]],
    kind: "stuck",
  },
  {
    ...refund,
    name: "the supervisor's edit of the amount is dropped",
    edits: [["amount: event.output.data.amount", "amount: context.refund.amount"]],
    kind: "error",
  },
  {
    ...refund,
    name: "one passed check is enough to skip the supervisor",
    edits: [["context.policy?.ok === true && context.fraud", "context.policy?.ok === true || context.fraud"]],
    kind: "invariant",
  },
  {
    ...refund,
    name: "the model's amount is not held to the order's total",
    edits: [
      [
        "Payable.safeParse(event.output.refund).success",
        "event.output.refund?.amount >= 1 && findOrder(event.output.refund.orderId) !== undefined",
      ],
    ],
    kind: "error",
  },
  {
    ...invoice,
    name: "reconcile looks a payment up by the wrong reference",
    file: "examples/accounts-payable/payment.js",
    edits: [
      [
        "systems.findPayment(idempotencyKey, signal)",
        "systems.findPayment(idempotencyKey.toLowerCase(), signal)",
      ],
    ],
    kind: "repeat",
  },
  {
    ...invoice,
    name: "the threshold for a second approver is taken for cents",
    file: "examples/accounts-payable/payment.js",
    edits: [["amount > policy.threshold ?", "amount > policy.threshold * 100 ?"]],
    kind: "invariant",
  },
  {
    ...invoice,
    name: "any error of the bank is taken for a refusal",
    edits: [['WaystateError.is(event.error, "EFFECT_REFUSED")', "true"]],
    kind: "invariant",
  },
  {
    subject: "month-end",
    name: "the summary reads the output of an invoice that an operator has ended",
    file: "examples/accounts-payable/month-end.js",
    edits: [["output?.outcome", "output.outcome"]],
    kind: "error",
  },
  {
    ...incident,
    name: "a fix that has not helped is not rolled back",
    edits: [[/(target: "drafting" \},\s+\{ target: )"rollingBack"/, '$1"deciding"']],
    kind: "invariant",
  },
  {
    ...incident,
    name: "a signal that could not be read has no summary to show",
    edits: [["finding?.summary", "finding.summary"]],
    kind: "error",
  },
  {
    ...incident,
    name: "a deadline leaves the fix while it is running",
    edits: [['tags: "needs-approval:fixReview",', '$& after: { 60000: "paging" },']],
    kind: "error",
  },
  {
    ...incident,
    name: "a new attempt at a fix goes round without waiting for anything",
    edits: [
      [/target: "deciding"(,\s+actions: \[\s+assign\(\{ tried)/, 'target: "retrying"$1'],
      ["drafting: {", 'retrying: { after: { 0: "waiting" } }, waiting: { always: "retrying" }, $&'],
    ],
    kind: "loop",
  },
  {
    ...research,
    name: "a publication that fails is tried again on the same yes",
    edits: [
      [/approvedBy: \{\s+approval: reportReview,[^]*?\n\s+\},/, ""],
      [
        'tags: "needs-approval:reportReview",',
        '$& initial: "trying", states: { resting: { after: { 60000: "trying" } }, trying: {',
      ],
      ['src: "publish",', '$& onError: "resting",'],
      ['target: "published",', 'target: "#research.published",'],
      ["published: { type", "}}, $&"],
    ],
    kind: "repeat",
  },
  {
    ...research,
    name: "a report is written although no source was found",
    edits: [["event.output.length === 0", "event.output === undefined"]],
    kind: "invariant",
  },
  {
    subject: "support",
    name: "a ticket is opened although the customer has cancelled",
    file: "examples/support-desk/escalation.js",
    edits: [[/onError: "cancelled"(,\s+\},\s+\},\s+filing)/, 'onError: "filing"$1']],
    kind: "invariant",
  },
  {
    subject: "mapEach",
    name: "mapEach gives the results in the order in which they came",
    file: "patterns/map-each.js",
    edits: [[".sort(([a], [b]) => a - b)", ""]],
    kind: "invariant",
  },
  {
    subject: "concurrent",
    name: "concurrent waits for ever for a participant that has failed",
    file: "patterns/concurrent.js",
    edits: [['failed: { type: "final" }', "failed: {}"]],
    kind: "stuck",
  },
  {
    subject: "groupChat",
    name: "groupChat goes one round past its limit",
    file: "patterns/group-chat.js",
    edits: [["rounds >= maxRounds", "rounds > maxRounds"]],
    kind: "invariant",
  },
  {
    subject: "sequential",
    name: "sequential passes on the draft, and not the reviewer's edit of it",
    file: "patterns/seat.js",
    edits: [["withProse(context.draft, event.output.data.text)", "context.draft"]],
    kind: "invariant",
  },
];
