import { type Clock, cloneJson, steadyClock, WaystateError } from "../base/index.js";
import { type Conversation, Notebook, type RunInfo, type WorkContext } from "../contracts/index.js";
import {
  authorOf,
  type Fault,
  type OpenThread,
  readableBy,
  type ThreadServices,
  type WorkLeaf,
  workName,
} from "../thread/index.js";
import type { Account } from "./account.js";
import type { Attempt } from "./attempt.js";
import type { Client } from "./input.js";
import type { JobQueue } from "./job-queue.js";
import type { Meter } from "./meter.js";
import { recordCall } from "./model-calls.js";
import type { Reporter } from "./reporter.js";

/** What the work of one run is told about that run. */
export interface RunSetting {
  info: RunInfo;
  client: Client | undefined;
  /** Whether the run goes on with work that a cancel or a failure had stopped. */
  resumed: boolean;
  /** Whether a person has asked for the run, and will see how it ends. */
  attended: boolean;
}

interface WorkTools {
  jobs: JobQueue;
  reporter: Reporter;
  meter: Meter;
  account: Account;
  services: Pick<ThreadServices, "logger" | "clock"> & {
    steady: Clock;
    maxOutputBytes: number;
  };
}

/** The ids of each invocation's activities, by their type. They outlast an attempt. */
const activitiesOf = new WeakMap<WorkLeaf, Map<string, string>>();

/** What one attempt may do with its run. */
export function workContext(
  attempt: Attempt,
  open: OpenThread,
  run: RunSetting,
  { jobs, reporter, meter, account, services }: WorkTools,
): WorkContext {
  const { leaf, controller, replies, trace } = attempt;
  const { machine, ledger, thread } = open;
  const { logger, maxOutputBytes } = services;
  const { transcript } = thread;
  const { id, name } = leaf.owner;
  const record = ledger.get(leaf.id);
  const wanted = (): boolean => !attempt.ended && !controller.signal.aborted;

  /** The run fails first, so that no `onError` can catch the error and carry on. */
  function failRun(fault: Fault): never {
    jobs.push(() => machine.fail(fault));
    controller.abort(fault.error);
    throw fault.error;
  }

  /** The store's failure is not the step's, and the run is tried again. */
  function unreadable(error: unknown): never {
    controller.signal.throwIfAborted();
    return failRun({ error, rejection: true });
  }

  function conversation(): Conversation {
    return {
      agent: { id, name },
      scope: authorOf(leaf).scope ?? "",
      length,
      context: run.client?.context ?? [],
      frontendTools: leaf.hidden ? [] : (run.client?.tools ?? []),
      notebook: new Notebook(
        () => open.learnt ?? {},
        (learnt) => {
          open.learnt = learnt;
          if (wanted()) jobs.wake();
        },
      ),
      horizon: () => (transcript.clientHistory ? 0 : transcript.horizon),
      withAttachments: (messages) => transcript.attachments.putBack(messages).catch(unreadable),
      read: async (range) =>
        (await transcript.forModel(id, range, controller.signal).catch(unreadable)).filter(readableBy(leaf)),
      notice: (code, message) => reporter.notice(code, message),

      async withdrawFragment({ readsUser }) {
        if (!run.resumed) return;
        const entries = await transcript.read({}, controller.signal).catch(unreadable);
        const from = readsUser ? entries.findLastIndex(({ message }) => message.role === "user") + 1 : 0;
        for (const entry of entries.slice(from))
          if (entry.stopped && entry.agent?.id === id && !entry.aside)
            transcript.put({ ...entry, hidden: true, aside: true });
      },

      answers(position) {
        // What the client cannot see answers nothing.
        if (!leaf.hidden) attempt.answered = position;
      },

      turn: () => thread.footprint?.pause(thread.key),

      async checkQuota(model) {
        const refusal = await account.refusal({ agent: name, model: model.name }, controller.signal);
        if (refusal && wanted()) failRun(refusal);
      },

      reply(options) {
        controller.signal.throwIfAborted();
        const overspent = options.counts === false ? undefined : meter.callModel();
        if (overspent) failRun(overspent);
        trace.calls(options.model);
        let size = 0;
        const call = recordCall(
          thread.journal,
          services.steady,
          leaf.hidden ? undefined : workName(leaf),
          options.model,
        );
        const reply = reporter.reply(leaf, options, {
          onEnd: call.end,
          onUsage(usage) {
            call.use(usage);
            meter.tokens += usage.totalTokens;
            trace.used(usage);
            account.report({ agent: name, model: options.model.name }, usage);
          },
          onChunk(bytes) {
            if ((size += bytes) > maxOutputBytes) {
              const message = `A reply went over the limit of ${maxOutputBytes} bytes (maxOutputBytes).`;
              throw new WaystateError("OUTPUT_TOO_LARGE", message);
            }
            const crowded = meter.hear(bytes);
            if (crowded) failRun(crowded);
          },
        });
        replies.push(reply);
        return reply;
      },
    };
  }
  const { length } = transcript;
  const { identity, threadId, runId, forwardedProps } = run.info;
  let made: Conversation | undefined;

  return {
    run: { identity: cloneJson(identity), threadId, runId, forwardedProps },
    name: workName(leaf),
    idempotencyKey: record?.effect?.key ?? leaf.id,
    timeLeftMs: () => meter.timeLeftMs,
    waitForProvider: (ms) =>
      services.clock.waitForProvider?.(ms, controller.signal) ?? steadyClock.sleep(ms, controller.signal),
    maxOutputBytes,
    failures: record?.failures ?? 0,
    attended: run.attended,
    parent: leaf.parent ?? leaf,
    signal: () => controller.signal,
    conversation: () => (made ??= conversation()),

    readState() {
      const { $machine: _, ...state } = machine.view.state;
      return cloneJson(state);
    },

    update(recipe) {
      const applied = new Promise<void>((resolve, reject) => {
        if (!wanted()) return resolve();
        jobs.push(() => {
          try {
            resolve(machine.update(recipe as (draft: unknown) => unknown));
          } catch (error) {
            logger.warn(
              { ...thread.key, err: error },
              "A change to the state was dropped, because its recipe threw",
            );
            reject(error);
          }
        });
      });
      applied.catch(() => {});
      return applied;
    },

    progress(activityType, content) {
      if (!wanted()) return;
      const ids = activitiesOf.get(leaf) ?? new Map<string, string>();
      const shown = reporter.progress(leaf, { id: ids.get(activityType), activityType, content });
      activitiesOf.set(leaf, ids.set(activityType, shown));
    },

    notice(code, message) {
      if (!leaf.hidden) reporter.notice(code, message);
    },
  };
}
