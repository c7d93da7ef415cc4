import {
  AgentCapabilitiesSchema,
  EventSchema,
  InterruptSchema,
  MessageSchema,
  RunAgentInputSchema,
} from "@ag-ui/core/schemas";
import {
  type Approvers,
  type ClaimDetail,
  type ClaimRef,
  type ClaimRelease,
  type ForkOptions,
  type HistoryItem,
  type InboxAnswer,
  type InboxItem,
  type InboxStatus,
  type ModelCallRecord,
  type Relative,
  type Release,
  type FoundThread,
  type QueueStatus,
  type ScheduleStatus,
  type Termination,
  THREAD_STATUSES,
  type ThreadChange,
  type ThreadCount,
  type ThreadDetail,
  type ThreadSummary,
  type Transition,
} from "@waystate/core";
import { z } from "zod";
import { CHART_SCHEMAS } from "./chart-schemas.js";
import { json, jsonObject, loosely, shape, text, texts, time, whole } from "./shape.js";

// These only describe. What a request holds is checked by the engine, which is more lenient.

const status = z.enum(THREAD_STATUSES);
const answerStatus = z.enum(["resolved", "cancelled"]);
const code = loosely<never>(z.string());
const done = (field: string): z.ZodType => z.object({ [field]: z.literal(true) });
const page = (item: z.ZodType): z.ZodObject =>
  z.object({ items: z.array(item), next: text.optional().describe("The cursor of the next page.") });

const labels = {
  states: texts,
  title: text.optional(),
  fields: z.record(text, z.union([text, z.number(), z.boolean()])).optional(),
};

const summaryFields = {
  ...labels,
  threadId: text,
  user: text,
  status,
  createdAt: time,
  updatedAt: time,
};
const summary = shape<ThreadSummary>(summaryFields);

const relative = shape<Relative>({ workflow: text, threadId: text });

const thread = shape<ThreadDetail>({
  ...labels,
  threadId: text,
  user: text,
  status,
  revision: whole,
  updatedAt: time,
  state: jsonObject,
  messages: loosely(z.array(MessageSchema)),
  earlier: whole.optional().describe("Present if there are earlier messages. Pass it as before."),
  subagents: z.record(text, text),
  interrupts: loosely(z.array(InterruptSchema)),
  pending: z.object({ interruptIds: texts, toolCallIds: texts }),
  parent: relative.optional(),
  children: z.array(relative),
  error: z.object({ code, message: text, idempotencyKey: text.optional() }).optional(),
  effects: z.array(z.object({ name: text, idempotencyKey: text, input: json.optional() })),
});

const transition = shape<Transition>({
  machine: text.optional(),
  path: z.array(z.object({ id: text, src: text })).optional(),
  subagentRunId: text.optional(),
  event: text,
  value: json,
  taken: z.array(z.object({ from: text, index: whole, to: texts.optional() })).optional(),
});

const modelCall = shape<ModelCallRecord>({
  agent: text.optional(),
  provider: text,
  model: text,
  durationMs: whole,
  inputTokens: whole.optional(),
  outputTokens: whole.optional(),
  totalTokens: whole.optional(),
  failure: z.enum(["passing", "too-long", "refused-input", "lasting", "stopped"]).optional(),
});

const commit = shape<HistoryItem>({
  revision: whole,
  at: time,
  runId: text,
  status,
  transitions: z.array(transition),
  modelCalls: z.array(modelCall).optional(),
  audited: whole.optional(),
  children: z.array(relative).optional(),
  rewoundTo: whole.optional(),
});

const approvers = shape<Approvers>({
  roles: texts.optional(),
  users: texts.optional(),
  count: whole.optional(),
  allowRequester: z.boolean().optional(),
});

const inboxItem = shape<InboxItem>({
  id: text,
  reason: text,
  message: text.optional(),
  toolCallId: text.optional(),
  responseSchema: jsonObject.optional(),
  expiresAt: time.optional(),
  metadata: jsonObject.optional(),
  workflow: text,
  threadId: text,
  title: text.optional(),
  tenant: text.optional(),
  requester: text,
  approvers: approvers.optional(),
  excluded: texts.optional(),
  votes: texts,
  needed: whole,
  askedAt: time.optional(),
  deadline: time.optional(),
  reminders: whole.optional(),
  escalated: z.array(z.object({ roles: texts.optional(), users: texts.optional() })).optional(),
  delegations: z.array(z.object({ from: text, to: text })).optional(),
});

const schedule = shape<ScheduleStatus>({
  name: text,
  workflow: text,
  cron: text,
  timezone: text,
  owed: text.optional(),
  user: text,
  last: z.object({ at: time, threadId: text }).optional(),
  next: time.optional(),
});

const found = shape<FoundThread>({
  ...summaryFields,
  workflow: text,
  error: z.object({ code, message: text }).optional(),
});

const queue = shape<QueueStatus>({
  name: text,
  concurrency: whole.optional(),
  perTenant: whole.optional(),
  rate: z.object({ limit: whole, perMs: z.number() }).optional(),
  running: whole,
  waiting: whole,
  first: z.array(z.object({ workflow: text, threadId: text, user: text, effect: text, since: time })),
});

const claimRef = { effect: text, key: text };
const event = z.looseObject({ type: text });

/** The bodies of requests and responses, by the names that the routes know them by. */
export const SCHEMAS = {
  Error: z.object({ error: z.object({ code, message: text }) }),
  Health: z.object({ status: z.literal("ok") }),
  OpenApi: z.looseObject({ openapi: text }),
  Directory: z.object({
    workflows: z.array(z.object({ name: text, description: text.optional() })),
    caller: z.object({ user: text, tenant: text.optional(), operator: z.boolean() }),
  }),

  RunAgentInput: RunAgentInputSchema.partial({ threadId: true, runId: true }),
  Event: EventSchema,
  Message: MessageSchema,
  Interrupt: InterruptSchema,
  Capabilities: AgentCapabilitiesSchema,
  ...CHART_SCHEMAS,

  Start: z.strictObject({ threadId: text.optional(), input: json.optional(), message: text.optional() }),
  Started: z.object({ threadId: text, duplicate: z.boolean() }),
  Result: z.object({ done: z.literal(true), output: json.optional() }).describe("The thread has finished."),
  NoResult: z.object({ done: z.literal(false), status }).describe("It has not finished yet. Ask again."),
  ThreadChange: shape<ThreadChange>({ revision: whole, status: status.optional() }),
  Counts: shape<ThreadCount>({
    statuses: z.partialRecord(status, whole),
    states: z.array(z.object({ state: text, count: whole, since: time })),
  }),
  ThreadSummary: summary,
  ThreadPage: page(summary),
  FoundPage: page(found),
  Thread: thread,
  HistoryItem: commit,
  HistoryPage: page(commit),
  AuditPage: page(z.looseObject({ action: text, by: text, at: time })).extend({
    last: text.optional().describe("The cursor that gives only later entries."),
  }),
  Allowed: z.object({ allowed: texts }),
  Sending: z.union([z.object({ event, key: text.optional() }), event]),
  Sent: z.object({ duplicate: z.boolean() }),
  Fork: shape<ForkOptions>({
    revision: whole.optional(),
    newThreadId: text.optional(),
    repeatEffects: z.boolean().optional(),
  }),
  Forked: z.object({ threadId: text }),
  Release: shape<Release>({
    action: z.enum(["rerun", "output", "fail", "dismiss"]).optional(),
    output: json.optional(),
    comment: text.optional(),
  }),
  Retried: done("retried"),
  Termination: shape<Termination>({ reason: text }),
  Terminated: done("terminated"),
  Cancelled: z.object({ cancelled: z.boolean().describe("Whether that run was live.") }),

  InboxItem: inboxItem,
  InboxPage: page(inboxItem),
  InboxStatus: shape<InboxStatus>({
    status: z.enum(["open", "edited", "approved", "declined", "answered", "cancelled", "closed"]),
    votes: texts,
    needed: whole.optional(),
    mine: z.object({ status: answerStatus, approved: z.boolean().optional(), at: time }).optional(),
  }),
  ListChange: z.object({}),
  Delegation: z.object({ to: text }),
  Delegated: done("delegated"),
  Answer: shape<InboxAnswer>({ status: answerStatus, payload: json.optional() }),
  Answered: z.object({ result: z.enum(["settled", "counted"]) }),

  Schedules: z.object({ items: z.array(schedule) }),
  Queues: z.object({ items: z.array(queue) }),
  Erasure: z.object({ user: text }),
  Erased: z.object({ threads: whole }),
  ClaimRef: shape<ClaimRef>(claimRef),
  Claim: shape<ClaimDetail>({ ...claimRef, workflow: text, threadId: text, user: text, at: time }),
  ClaimRelease: shape<ClaimRelease>({ ...claimRef, reason: text }),
  Freed: done("freed"),
} satisfies Record<string, z.ZodType>;

export type SchemaName = keyof typeof SCHEMAS;
