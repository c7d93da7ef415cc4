import { setTimeout as sleep } from "node:timers/promises";
import { WaystateError } from "../errors/waystate-error.js";
import { Elsewhere } from "../replicas/elsewhere.js";
import type { ThreadKey } from "../store/store.js";
import type { Workflow } from "../workflow/workflow.js";
import { isDue } from "./checkpoint.js";
import { type Dispatcher, Wait } from "./dispatcher.js";
import { hydrate } from "./hydrate.js";
import { stateBeforeThread } from "./intake-edit.js";
import { openingMessage } from "./intake-messages.js";
import { isOutright } from "./intake-rewind.js";
import { bringsInput, type Intake, readIntake, type Visit } from "./intake.js";
import type { LiveRun } from "./live-runs.js";
import { openAnew } from "./open-anew.js";
import { type OpenThread, openThread } from "./open-thread.js";
import { refuseWhileLive, rewind } from "./rewind.js";
import { Run } from "./run.js";
import { Thread } from "./thread.js";

/** A client's Stop and its next message travel on two connections, and may arrive in either order. */
const STOP_GRACE_MS = 200;

/**
 * Decides what an AG-UI request does to its thread. Resolves once its stream is in a run's hands, or finished.
 * One that another engine has passed on is `joinOnly`: a run belongs where its client is connected.
 */
export function admit(
  dispatcher: Dispatcher,
  workflow: Workflow,
  key: ThreadKey,
  visit: Visit,
  { joinOnly = false } = {},
): Promise<void> {
  const { services } = dispatcher;
  let patient = true;

  function start(open: OpenThread, intake: Intake): void {
    dispatcher.runs.assertRoom(key);
    if (workflow.options.transcript === "client" && intake.history.length > 0)
      open.thread.transcript.clientHistory = intake.history;
    const run = new Run(services, open, visit);
    run.join(intake, visit);
    dispatcher.runs.start(run);
    if (visit.cancelOnDisconnect)
      void visit.follower.events.closed.then(() => run.accepting && run.halt("cancel"));
  }

  async function toLive({ run, ended }: LiveRun): Promise<Wait | undefined> {
    const intake = await readIntake(visit, workflow, run.crew, services);
    const history = await run.crew.thread.transcript.history();
    const wantsTurn = intake.messages.length > 0 || isOutright(intake.rewindTo);
    if (!run.accepting || (run.closedToInput && (wantsTurn || bringsInput(intake)))) return new Wait(ended);

    // A refusal would strand a client that has sent an answer, so its message waits its turn instead.
    if (wantsTurn && !visit.request.resume?.length) {
      const starter = run.starter?.follower;
      if (starter?.gone) {
        run.halt("cancel");
        return new Wait(ended);
      }
      if (!starter || !patient)
        throw new WaystateError(
          "THREAD_BUSY",
          "This thread has a run under way. Wait for it to end, or stop it first.",
        );
      patient = false;
      return new Wait(Promise.race([starter.events.closed, sleep(STOP_GRACE_MS)]));
    }
    const following = run.audience.visits.filter((each) => each !== run.starter && !each.follower.gone);
    if (following.length >= services.maxRunsPerUser) {
      throw new WaystateError(
        "TOO_MANY_REQUESTS",
        `This run is at its limit of ${services.maxRunsPerUser} further streams (maxRunsPerUser).`,
      );
    }
    refuseWhileLive(intake, history);
    run.join(bringsInput(intake) ? intake : { ...intake, receipts: [] }, visit, [
      ...history,
      ...intake.messages,
    ]);
    return undefined;
  }

  async function toStored(thread: Thread): Promise<Wait | void> {
    const checkpoint = thread.stored;
    const open = openThread(services, workflow, thread);
    const intake = await readIntake(visit, workflow, open, services);
    const held = checkpoint.status === "held";
    if (!held) {
      const rewound = intake.rewindTo && (await rewind(open, intake, visit, services));
      if (rewound) return start(rewound.open, rewound.intake);
      if (bringsInput(intake) || (intake.resent && checkpoint.stall)) return start(open, intake);
    }
    if (!isDue(checkpoint, services.clock.now())) {
      if (await isOutdated(thread)) return new Wait(Promise.resolve());
      const refused = held && (bringsInput(intake) || intake.resent || isOutright(intake.rewindTo));
      return hydrate(open, intake, visit, { refused });
    }
    const history = await thread.transcript.history();
    dispatcher.runs.assertRoom(key);
    const run = Run.unattended(services, open);
    run.join({ ...intake, receipts: [] }, visit, history);
    dispatcher.runs.start(run);
  }

  /** Another engine may have committed between the reads, and no fence protects one who only looks. */
  async function isOutdated(thread: Thread): Promise<boolean> {
    if (!services.store.replicas) return false;
    await thread.transcript.read();
    return (await services.store.history(key, { after: thread.revision, limit: 1 })).length > 0;
  }

  async function toNew(thread: Thread): Promise<void> {
    const { request, identity, follower } = visit;
    const intake = await readIntake(visit, workflow, undefined, services);
    const message = openingMessage(intake.history);
    if (message || request.forwardedProps?.input !== undefined) {
      const open = await openAnew(services, workflow, thread, {
        request,
        identity,
        message,
        seed: intake.edit,
      });
      for (const earlier of intake.history) thread.transcript.append({ message: earlier, sent: true });
      return start(open, intake);
    }
    follower.open(await stateBeforeThread(request.state, intake.edit, workflow));
    for (const remark of intake.remarks) remark(follower);
    if (intake.event)
      follower.notice(
        "EVENT_IGNORED",
        "An event cannot start a thread. Send a message or forwardedProps.input.",
      );
    follower.finish({ interrupts: [], messages: request.messages.length === 0 ? [] : undefined });
  }

  return dispatcher.exclusively<void>(key, (current) => {
    if (!(current instanceof Thread)) return toLive(current);
    if (joinOnly || current.runner) throw new Elsewhere(key, current.runner);
    return current.checkpoint ? toStored(current) : toNew(current);
  });
}
