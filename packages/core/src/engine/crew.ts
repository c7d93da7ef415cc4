import type { RunInfo } from "../actors/leaf.js";
import type { RunRequest } from "../protocol/parse-request.js";
import { Meter } from "./budget.js";
import type { Visit } from "./intake.js";
import { JobQueue } from "./job-queue.js";
import { Mail } from "./mail.js";
import { Narrator } from "./narrator.js";
import type { OpenThread } from "./open-thread.js";
import { PauseCalls } from "./pause-calls.js";
import { waitingFor } from "./pending.js";
import type { Services } from "./services.js";
import { Tracing } from "./tracing.js";
import { Work } from "./work.js";

/** An open thread, with the parts that one run works on it with. */
export interface Crew extends OpenThread {
  services: Services;
  run: RunInfo;
  /** Absent when no client started the run. */
  request: RunRequest | undefined;
  jobs: JobQueue;
  meter: Meter;
  tracing: Tracing;
  narrator: Narrator;
  pauseCalls: PauseCalls;
  mail: Mail;
  work: Work;
}

export function assembleCrew(services: Services, open: OpenThread, starter: Visit | undefined): Crew {
  const { clock, newId, budget } = services;
  const { workflow, thread, stage, owner } = open;
  const request = starter?.request;
  const runId = request?.runId ?? newId();
  const run: RunInfo = {
    identity: owner,
    threadId: thread.key.threadId,
    runId,
    forwardedProps: request?.forwardedProps,
  };
  stage.enter(runId);

  const jobs = new JobQueue(clock);
  const tracing = new Tracing(services.telemetry, workflow, run, stage.view);
  const narrator = new Narrator(open, newId, waitingFor(open, starter?.identity ?? owner));
  const meter = new Meter({ ...budget, ...workflow.options.budget }, clock.now());
  const mail = new Mail(open, run, narrator);
  const parts = {
    ...open,
    services,
    run,
    request,
    jobs,
    meter,
    tracing,
    narrator,
    mail,
    pauseCalls: new PauseCalls(open, narrator),
  };

  stage.onStimulus = (stimulus) => jobs.push(() => stage.deliver(stimulus));
  stage.onHappenings = (happenings) => {
    for (const happening of happenings) {
      if (happening.type === "transition") thread.journal.transitions.push(happening.transition);
      else if (happening.type === "report")
        narrator.report(happening.report, happening.node, happening.subagentRunId);
      else {
        narrator.show(happening.view);
        tracing.show(happening.view);
      }
    }
  };
  return { ...parts, work: new Work(parts) };
}
