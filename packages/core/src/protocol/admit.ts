import { setTimeout as sleep } from "node:timers/promises";
import type { Permit } from "../access/index.js";
import { WaystateError, within } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import {
  cancel,
  cancelBy,
  type Decision,
  type Dispatcher,
  Elsewhere,
  type LiveRun,
  Wait,
} from "../dispatch/index.js";
import type { Input } from "../run/index.js";
import { fitting, hasStopped, openAnew, OpenThread, type Thread } from "../thread/index.js";
import { restarts, type Workflow } from "../workflow/index.js";
import { refuseIfDeleted, refuseIfSupplanted } from "./deleted.js";
import { type Snapshot, snapshotOf } from "./fit-frame.js";
import { openingMessage } from "./read-messages.js";
import { readRequest } from "./read-request.js";
import { bringsInput, type Caller, isOutright, type RequestReading } from "./request-reading.js";
import { refuseWhileLive, rewind } from "./rewind.js";
import { type StreamedDelivery, streamsOf } from "./run-streams.js";
import { showMisfit, showNoThread, showThread } from "./show-thread.js";

/** A client's Stop and its next message travel on two connections, and may arrive in either order. */
const STOP_GRACE_MS = 200;

/** How long a message waits for a poll that is under way. */
const POLL_GRACE_MS = 10_000;

/**
 * Decides what an AG-UI request does to its thread. Resolves once its stream has opened. It rejects with a refusal,
 * or if another engine has the thread. One that another engine has passed on is `joinOnly`: a run belongs where
 * its client is connected.
 */
export async function admit(
  dispatcher: Dispatcher,
  workflow: Workflow,
  key: ThreadKey,
  caller: Caller,
  { joinOnly = false } = {},
): Promise<void> {
  const { services } = dispatcher;
  const { request, identity, stream } = caller;
  const { threadId, runId, forwardedProps, context, tools } = request;
  let [mayWait, mayOutwait] = [true, true];

  /** With `history`, the request joins a run that is not its own. */
  function deliver(reading: RequestReading, inputs: Input[], history?: Snapshot): StreamedDelivery {
    const receipts = history && inputs.length === 0 ? [] : reading.receipts;
    const joining = { ...caller, notices: reading.notices, history, stop };
    return { inputs, receipts, client: { runId, forwardedProps, context, tools }, joining };
  }

  /** For a client that has left. A run that it may not stop goes on. */
  function stop(): void {
    cancel(dispatcher, key, { identity, runId }).catch((err: unknown) => {
      if (!WaystateError.is(err, "FORBIDDEN"))
        services.logger.warn({ ...key, err }, "A run was not cancelled");
    });
  }

  /** Rejects if the caller may not send what the request brings. Answers and a rewind are refused one by one. */
  async function read(open: OpenThread, permit: Permit): Promise<RequestReading> {
    refuseIfSupplanted(open, request);
    const reading = await readRequest(caller, permit, workflow, open, services);
    const { messages, edit, resent, event, rewindTo } = reading;
    if (messages.length > 0 || edit || resent || rewindTo) await permit.require("talk");
    if (event) await permit.require("send");
    // The machine may have finished by the time that it is offered the message.
    if (messages.length > 0 && restarts(workflow)) await permit.require("start");
    if ((messages.length > 0 || resent || rewindTo) && hasStopped(open.life)) await permit.require("retry");
    return reading;
  }

  function start(open: OpenThread, reading: RequestReading): Decision {
    if (workflow.options.transcript === "client" && reading.history.length > 0)
      open.thread.transcript.clientHistory = reading.history;
    return { open, delivery: deliver(reading, inputsOf(reading)) };
  }

  async function toLive({ run, ended }: LiveRun, permit: Permit): Promise<Decision | Wait> {
    const reading = await read(run.open, permit);
    const { transcript } = run.open.thread;
    const history = await transcript.history();
    const snapshot = await snapshotOf(transcript, [...history, ...reading.messages]);
    const { starter, followers } = streamsOf(run);
    const wantsTurn = reading.messages.length > 0 || isOutright(reading.rewindTo);
    // Nobody asked for a retry, so it must not be what turns a message away.
    if (!run.accepting || (wantsTurn && (run.closedToInput || run.isRetry))) return new Wait(ended);

    // A refusal would strand a client that has sent an answer, so its message waits its turn instead.
    if (wantsTurn && !request.resume?.length) {
      // A machine that polls would keep its run open for good. It rests for a moment, and the message starts the next.
      if (run.isPolling && mayOutwait) {
        mayOutwait = false;
        run.hurry();
        return new Wait(within(POLL_GRACE_MS, ended).then((rested) => (mayOutwait = rested)));
      }
      if (starter?.stream.gone && (await permit.may("cancel"))) {
        const isTaken = run.accepting ? run.deliver(cancelBy(permit)) : ended;
        return new Wait(
          isTaken.then(
            () => ended,
            () => {},
          ),
        );
      }
      if (!starter || starter.stream.gone || !mayWait)
        throw new WaystateError(
          "THREAD_BUSY",
          "This thread has a run under way. Wait for it to end, or stop it first.",
        );
      mayWait = false;
      return new Wait(Promise.race([starter.stream.events.closed, sleep(STOP_GRACE_MS)]));
    }
    if (followers >= services.maxRunsPerUser) {
      throw new WaystateError(
        "TOO_MANY_REQUESTS",
        `This run is at its limit of ${services.maxRunsPerUser} further streams (maxRunsPerUser).`,
      );
    }
    refuseWhileLive(reading, history);
    return { delivery: deliver(reading, inputsOf(reading), snapshot) };
  }

  async function toStored(open: OpenThread, permit: Permit): Promise<Decision | Wait | undefined> {
    const { thread, life } = open;
    const reading = await read(open, permit);
    const held = life.status === "held";
    if (!held) {
      const rewound = reading.rewindTo && (await rewind(open, reading, caller, permit, services));
      if (rewound) return start(rewound.open, rewound.reading);
      if (bringsInput(reading) || (reading.resent && hasStopped(life))) return start(open, reading);
    }
    if (open.isDue(services.clock.now()))
      return {
        delivery: deliver(
          reading,
          [],
          await snapshotOf(thread.transcript, await thread.transcript.history()),
        ),
      };

    await thread.transcript.read();
    if (await thread.isOutdated()) return new Wait(Promise.resolve());
    const refused = held && (bringsInput(reading) || reading.resent || isOutright(reading.rewindTo));
    await showThread(open, reading, caller, { refused });
    return undefined;
  }

  async function toNew(thread: Thread, permit: Permit): Promise<Decision | undefined> {
    const starts =
      openingMessage(request.messages) !== undefined || (forwardedProps?.input ?? undefined) !== undefined;
    await permit.require(starts ? "start" : "discover");
    const supplants = await refuseIfDeleted(services.store, thread, workflow, request);
    const reading = await readRequest(caller, permit, workflow, undefined, services);
    if (!starts) {
      await showNoThread(workflow, reading, caller);
      return undefined;
    }
    if (reading.event) await permit.require("send");
    const message = openingMessage(reading.history);
    const run = { identity, threadId, runId, forwardedProps };
    const open = await openAnew(services, workflow, thread, { run, message, seed: reading.edit });
    open.supplants = supplants;
    for (const earlier of reading.history) thread.transcript.append({ message: earlier, sent: true });
    return start(open, reading);
  }

  try {
    await dispatcher.submit(
      { key, identity, action: "read", bytes: request.size },
      async ({ thread, live, open, permit }) => {
        if (live) return toLive(live, permit);
        if (joinOnly) throw new Elsewhere(key);
        await thread.footprint?.turn();
        if (!thread.checkpoint) return toNew(thread, permit);
        const opened = fitting(open);
        if (opened instanceof OpenThread) return toStored(opened, permit);
        if (opened.cause !== undefined)
          services.logger.error({ ...key, code: opened.code, err: opened }, "A thread could not be opened");
        await showMisfit(thread, opened, caller);
        return undefined;
      },
    );
  } catch (error) {
    // A run that had the request has told its client already.
    if (!stream.opened) throw error;
  }
}

/** In the order that the manual promises. */
function inputsOf({ resent, edit, replies, event, messages }: RequestReading): Input[] {
  return [
    ...(resent ? [{ type: "continue" as const }] : []),
    ...(edit ? [{ type: "state" as const, state: edit }] : []),
    ...replies.map((answer) => ({ type: "answer" as const, answer })),
    ...(event ? [{ type: "event" as const, event }] : []),
    ...messages.map((message) => ({ type: "message" as const, message })),
  ];
}
