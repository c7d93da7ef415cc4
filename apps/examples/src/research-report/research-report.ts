import {
  approval,
  ApprovalDeclinedError,
  type EffectArgs,
  type Model,
  say,
  task,
  type Workflow,
  workflow,
} from "@waystate/core";
import { groupChat, mapEach } from "@waystate/patterns";
import { assign, setup } from "xstate";
import { z } from "zod";
import { filled } from "../fields.js";
import { count } from "../wording.js";
import { type Finding, Plan, researchAgents, type Role } from "./agents.js";
import { cite, type Reference } from "./citations.js";
import type { Library, Report } from "./library.js";

export interface ResearchReportOptions {
  modelFor: (role: Role) => Model;
  library: Library;
}

interface Context {
  request: string;
  /** What the reviewer has asked of earlier plans. */
  feedback: string[];
  plan: Plan;
  /** A question whose researcher failed has no findings. */
  answers: { question: string; findings: Finding[] }[];
  sources: Reference[];
  report: Report;
  approvedBy: string[];
}

type Signed = Report & { approvedBy: string[] };

const commentOf = (error: unknown): string =>
  (error instanceof ApprovalDeclinedError && error.reason === "declined" && error.comment?.trim()) || "";

/** A plan that a person reviews, researchers in parallel, a writer and a critic, and an approval to publish. */
export function researchReport({ modelFor, library }: ResearchReportOptions): Workflow {
  const { planner, researcher, writer, critic } = researchAgents(modelFor, library);
  const reportReview = approval({
    data: z.object({
      title: filled("Give the report a title"),
      body: filled("Write the report, or decline"),
    }),
    editable: true,
    message: ({ title }) => `Publish "${title}"?`,
  });
  // Each thread writes a report of its own, so there is no business key for `once`.
  const publish = task({
    approvedBy: {
      approval: reportReview,
      covers: (approved, { title, body }) => title === approved.title && body === approved.body,
    },
    run: ({ input, idempotencyKey }: EffectArgs<Signed>) => library.publish(input, idempotencyKey),
  });

  const machine = setup({
    types: { context: {} as Context, input: {} as { text: string } },
    actors: {
      planner,
      planReview: approval({
        data: Plan,
        editable: true,
        message: ({ questions }) =>
          `Research ${count(questions.length, "question")}? Decline with a comment for another plan.`,
      }),
      research: mapEach({ name: "researchers", agent: researcher, concurrency: 3, onFailure: "continue" }),
      lookUp: task<Reference[], string[]>({
        readOnly: true,
        async run({ input: ids }) {
          const found = await Promise.all([...new Set(ids)].map(async (id) => library.get(id)));
          return found.flatMap((source) =>
            source ? { id: source.id, title: source.title, url: source.url } : [],
          );
        },
      }),
      drafting: groupChat({
        name: "drafting",
        agents: [writer, critic],
        until: ({ last: { output } }) => typeof output !== "string" && output.approved,
        maxRounds: 6,
        resultFrom: "writer",
        // Drafts have markers in place of citations. The user reads the last one, once `cite` has numbered them.
        show: [],
      }),
      reportReview,
      publish,
    },
  }).createMachine({
    id: "research",
    description:
      "A research report: a reviewed plan, parallel researchers, a writer and a critic, and checked citations. " +
      'The sample library is about one subject. Try "Should we switch to electric vans?"',
    context: ({ input }) => ({
      request: input.text,
      feedback: [],
      plan: { title: "", questions: [] },
      answers: [],
      sources: [],
      report: { title: "", body: "" },
      approvedBy: [],
    }),
    initial: "planning",
    states: {
      planning: {
        invoke: {
          src: "planner",
          input: ({ context: { request, feedback, plan } }) => ({
            request,
            feedback,
            ...(feedback.length > 0 && { lastPlan: plan }),
          }),
          onDone: { target: "reviewingPlan", actions: assign({ plan: ({ event }) => event.output }) },
        },
      },
      reviewingPlan: {
        invoke: {
          src: "planReview",
          input: ({ context }) => context.plan,
          onDone: { target: "researching", actions: assign({ plan: ({ event }) => event.output.data }) },
          onError: [
            {
              description: "with a comment",
              guard: ({ event }) => commentOf(event.error) !== "",
              target: "planning",
              actions: assign({
                feedback: ({ context, event }) => [...context.feedback, commentOf(event.error)],
              }),
            },
            { target: "dropped" },
          ],
        },
      },
      researching: {
        tags: "needs-approval:planReview",
        invoke: {
          src: "research",
          input: ({ context }) => context.plan.questions,
          onDone: {
            target: "collecting",
            actions: assign({
              answers: ({ context, event }) =>
                context.plan.questions.map((question, index) => ({
                  question,
                  findings: event.output[index]?.output?.findings ?? [],
                })),
            }),
          },
        },
      },
      collecting: {
        invoke: {
          src: "lookUp",
          input: ({ context }) =>
            context.answers.flatMap(({ findings }) => findings.map(({ sourceId }) => sourceId)),
          onDone: [
            {
              description: "no sources",
              guard: ({ event }) => event.output.length === 0,
              target: "unanswered",
            },
            { target: "writing", actions: assign({ sources: ({ event }) => event.output }) },
          ],
        },
      },
      writing: {
        invoke: {
          src: "drafting",
          input: ({ context: { plan, answers } }) => ({ title: plan.title, answers }),
          onDone: {
            target: "reviewingReport",
            actions: [
              assign(({ context, event }) => {
                const { body, sources } = cite(event.output.text, context.sources);
                return { sources, report: { title: context.plan.title, body } };
              }),
              say(({ event }) =>
                event.output.ended === "limit"
                  ? "The critic still objects to this draft. Read it with care."
                  : `The critic has passed draft ${event.output.rounds / 2}.`,
              ),
            ],
          },
        },
      },
      reviewingReport: {
        invoke: {
          src: "reportReview",
          input: ({ context }) => context.report,
          onDone: {
            target: "publishing",
            actions: assign(({ event }) => ({ report: event.output.data, approvedBy: event.output.by })),
          },
          onError: "dropped",
        },
      },
      publishing: {
        tags: "needs-approval:reportReview",
        invoke: {
          src: "publish",
          input: ({ context: { report, approvedBy } }) => ({ ...report, approvedBy }),
          onDone: {
            target: "published",
            actions: say(
              ({ context: { report }, event }) =>
                `Published "${report.title}" as report ${event.output}.\n\n${report.body}`,
            ),
          },
        },
      },
      published: { type: "final" },
      unanswered: { type: "final", entry: say("The research found nothing to cite, so there is no report.") },
      dropped: { type: "final", entry: say("That was not approved, and nothing was published.") },
    },
  });

  return workflow(machine, {
    input: ({ text }) => ({ text }),
    state: ({ plan, sources, report }) => ({ plan, sources, report }),
  });
}
