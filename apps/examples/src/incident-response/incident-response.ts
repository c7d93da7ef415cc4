import {
  ApprovalDeclinedError,
  type Model,
  say,
  WaystateError,
  type WaystateEvent,
  type Workflow,
  workflow,
} from "@waystate/core";
import { assign, setup } from "xstate";
import { type Decision, type Findings, incidentAgents, type Role } from "./agents.js";
import { incidentEffects } from "./effects.js";
import type { Change, Fix, Platform } from "./platform.js";

export interface IncidentResponseOptions {
  modelFor: (role: Role) => Model;
  platform: Platform;
  /** How long a fix may wait for its approval before the on-call engineer is paged. Default 15 minutes. */
  deadlineMs?: number;
}

interface Context {
  alert: string;
  service: string;
  findings: Findings;
  fix: Fix;
  /** The fixes that were applied, and did not help. */
  tried: Fix["action"][];
  /** Why the on-call engineer is paged. */
  reason: string;
  notice: string;
}

const changeOf = ({ context: { service, fix } }: { context: Context }): Change => ({ ...fix, service });

const linesOf = (findings: Findings): string[] =>
  Object.entries(findings).map(
    ([signal, finding]) => `${signal}: ${finding?.summary ?? "Could not be read."}`,
  );

function declineOf(error: unknown): string {
  const comment = error instanceof ApprovalDeclinedError && error.comment?.trim();
  return comment ? `The fix was not approved: "${comment}".` : "The fix was not approved.";
}

/** Parallel diagnosis, a model's choice of fix, one approval to apply it and another to announce it, and a rollback. */
export function incidentResponse({
  modelFor,
  platform,
  deadlineMs = 900_000,
}: IncidentResponseOptions): Workflow {
  /** Empty unless the text names exactly one service. */
  function serviceIn(text: string): string {
    const words = text.toLowerCase().split(/[^\p{L}\p{N}_-]+/u);
    const [named = "", another] = platform.services.filter((service) =>
      words.includes(service.toLowerCase()),
    );
    return another ? "" : named;
  }

  const machine = setup({
    types: { context: {} as Context, input: {} as { alert: string }, events: {} as WaystateEvent | Decision },
    actors: { ...incidentAgents(modelFor, platform), ...incidentEffects(platform) },
    delays: { deadline: deadlineMs },
  }).createMachine({
    id: "incident",
    description:
      "Incident response: parallel diagnosis, an approved fix that is rolled back if it fails, and an approved notice. " +
      `Try "${platform.services[0]} is returning errors". The services are ${platform.services.join(", ")}.`,
    context: ({ input: { alert } }) => ({
      alert,
      service: serviceIn(alert),
      findings: {},
      fix: { action: "redeploy" },
      tried: [],
      reason: "",
      notice: "",
    }),
    initial: "identifying",
    states: {
      identifying: {
        always: [
          {
            description: "service named",
            guard: ({ context }) => context.service !== "",
            target: "diagnosing",
          },
          { target: "clarifying" },
        ],
      },
      clarifying: {
        entry: say(`Which one service is affected? I know ${platform.services.join(", ")}.`),
        on: {
          "user.message": {
            target: "identifying",
            actions: assign(({ context, event }) => ({
              service: serviceIn(event.text),
              alert: `${context.alert}\n${event.text}`,
            })),
          },
        },
      },
      diagnosing: {
        invoke: {
          src: "diagnosis",
          input: ({ context: { service, alert } }) => ({ service, alert }),
          onDone: {
            target: "deciding",
            actions: [
              assign({ findings: ({ event }) => event.output }),
              say(({ event }) =>
                linesOf(event.output)
                  .map((line) => `- ${line}`)
                  .join("\n"),
              ),
            ],
          },
        },
      },
      deciding: {
        invoke: {
          src: "commander",
          input: ({ context: { service, alert, findings, tried } }) => ({ service, alert, findings, tried }),
          onError: { target: "paging", actions: assign({ reason: "No fix could be chosen." }) },
        },
        // The model is offered only the events whose guards pass.
        on: {
          REDEPLOY: {
            description: "untried",
            guard: ({ context }) =>
              context.findings.releases?.suspect === true && !context.tried.includes("redeploy"),
            target: "reviewingFix",
            actions: assign({ fix: { action: "redeploy" } }),
          },
          SCALE: {
            description: "untried",
            guard: ({ context }) => !context.tried.includes("scale"),
            target: "reviewingFix",
            actions: assign({ fix: ({ event }) => ({ action: "scale", replicas: event.replicas }) }),
          },
          ESCALATE: { target: "paging", actions: assign({ reason: ({ event }) => event.reason }) },
        },
      },
      reviewingFix: {
        invoke: {
          src: "fixReview",
          input: ({ context }) => ({ ...changeOf({ context }), findings: linesOf(context.findings) }),
          onDone: "applying",
          onError: { target: "paging", actions: assign({ reason: ({ event }) => declineOf(event.error) }) },
        },
        after: {
          deadline: { target: "paging", actions: assign({ reason: "Nobody approved the fix in time." }) },
        },
      },
      applying: {
        tags: "needs-approval:fixReview",
        invoke: {
          src: "apply",
          input: changeOf,
          onDone: "verifying",
          onError: [
            {
              // The fix is another thread's, and so is its rollback.
              description: "not the first",
              guard: ({ event }) => WaystateError.is(event.error, "ALREADY_DONE"),
              target: "duplicate",
            },
            {
              description: "refused",
              guard: ({ event }) => WaystateError.is(event.error, "EFFECT_REFUSED"),
              target: "paging",
              actions: assign({ reason: "The platform refused the fix." }),
            },
            {
              // It may still be under way, and a rollback could race it.
              description: "outcome unknown",
              guard: ({ event }) => WaystateError.is(event.error, "OUTCOME_UNKNOWN"),
              target: "paging",
              actions: assign({ reason: "It is not known whether the fix was applied." }),
            },
            { target: "rollingBack" },
          ],
        },
      },
      verifying: {
        invoke: {
          src: "verify",
          input: ({ context }) => context.service,
          onDone: [
            { description: "healthy", guard: ({ event }) => event.output, target: "drafting" },
            { target: "rollingBack" },
          ],
          onError: {
            target: "paging",
            actions: assign({ reason: "The fix was applied, and could not be checked." }),
          },
        },
      },
      rollingBack: {
        invoke: {
          src: "undo",
          input: changeOf,
          onDone: {
            target: "deciding",
            actions: [
              assign({ tried: ({ context }) => [...context.tried, context.fix.action] }),
              say("That did not help, so I have rolled it back."),
            ],
          },
          onError: {
            target: "paging",
            actions: assign({ reason: "The fix failed, and so did its rollback." }),
          },
        },
      },
      drafting: {
        entry: say(({ context }) => `${context.service} is healthy again.`),
        invoke: {
          src: "spokesperson",
          input: ({ context: { service, alert } }) => ({ service, alert }),
          onDone: {
            target: "reviewingNotice",
            actions: assign({ notice: ({ event }) => event.output.text }),
          },
        },
      },
      reviewingNotice: {
        invoke: {
          src: "noticeReview",
          input: ({ context }) => ({ text: context.notice }),
          onDone: {
            target: "announcing",
            actions: assign({ notice: ({ event }) => event.output.data.text }),
          },
          onError: { target: "resolved", actions: say("Nothing was posted.") },
        },
      },
      announcing: {
        tags: "needs-approval:noticeReview",
        invoke: {
          src: "announce",
          input: ({ context: { service, notice } }) => ({ service, notice }),
          onDone: { target: "resolved", actions: say("The notice is on the status page.") },
          onError: {
            description: "not the first",
            guard: ({ event }) => WaystateError.is(event.error, "ALREADY_DONE"),
            target: "resolved",
            actions: say(
              "Another response has taken on the notice for this incident, so I have posted nothing.",
            ),
          },
        },
      },
      paging: {
        invoke: {
          src: "page",
          input: ({ context: { service, reason, alert, findings, tried } }) => ({
            service,
            reason,
            alert,
            findings: linesOf(findings),
            tried,
          }),
          onDone: "escalated",
        },
      },
      resolved: { type: "final" },
      duplicate: {
        type: "final",
        entry: say(
          "Another response to this incident has already started that fix, so I have not applied it.",
        ),
      },
      escalated: {
        type: "final",
        entry: say(({ context }) => `${context.reason} I have paged the on-call engineer.`),
      },
    },
  });

  return workflow(machine, {
    // A monitor starts it with forwardedProps.input, and a person with a message.
    input: ({ text, input }) => ({ alert: text || JSON.stringify(input ?? "") }),
    state: ({ service, findings, tried }) => ({ service, findings, tried }),
  });
}
