import type { WorkContext } from "../actors/leaf.js";
import { cloneJson } from "../json/json.js";
import { Notebook } from "../model/request/notebook.js";
import { bylineOf, readableBy } from "./byline.js";
import type { Attempt, WorkHost } from "./work.js";

/** What one attempt at a model call or an effect may do with its run. */
export function workContext(attempt: Attempt, workName: string, host: WorkHost): WorkContext {
  const { leaf, controller, replies, trace } = attempt;
  const { stage, ledger, thread, run, request, narrator, meter, jobs, services, carried } = host;
  const { stall } = carried;
  const { clock, logger } = services;
  const { transcript } = thread;
  const { signal } = controller;
  const { id, name } = leaf.owner;
  const wanted = (): boolean => !attempt.ended && !signal.aborted;
  const activities = new Map<string, string>();

  return {
    run: { ...run, identity: cloneJson(run.identity) },
    name: workName,
    idempotencyKey: ledger.effect(leaf.id)?.key ?? leaf.id,
    signal,
    clock,
    deadline: meter.deadline,
    failures: stall?.leaf === leaf.id ? (stall.failures ?? 0) : 0,
    parent: leaf.parent ?? leaf,

    async backOff(ms) {
      if (stage.frozen || !wanted()) return false;
      attempt.backingOff = new AbortController();
      return clock.sleep(ms, attempt.backingOff.signal).then(wanted, () => false);
    },

    readState() {
      const { $machine: _, ...state } = stage.view.state;
      return cloneJson(state);
    },

    update(recipe) {
      const applied = new Promise<void>((resolve, reject) => {
        if (!wanted()) return resolve();
        jobs.push(() => {
          try {
            resolve(stage.update(recipe as (draft: unknown) => unknown));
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
      if (wanted())
        activities.set(
          activityType,
          narrator.progress(leaf, { id: activities.get(activityType), activityType, content }),
        );
    },

    notice(code, message) {
      if (!leaf.hidden) narrator.notice(code, message);
    },

    conversation: {
      agent: { id, name },
      scope: bylineOf(leaf).scope ?? "",
      notebook: new Notebook(
        () => carried.learnt ?? {},
        (learnt) => {
          carried.learnt = learnt;
          // This wakes the run, which then commits it.
          if (wanted()) jobs.push(() => {});
        },
      ),
      async withdrawFragment({ readsUser }) {
        if (!stall) return;
        const entries = await transcript.read();
        const from = readsUser ? entries.findLastIndex(({ message }) => message.role === "user") + 1 : 0;
        for (const entry of entries.slice(from))
          if (entry.stopped && entry.agent?.id === id && !entry.aside)
            transcript.put({ ...entry, hidden: true, aside: true });
      },
      notice: (code, message) => narrator.notice(code, message),
      length: transcript.length,
      context: request?.context ?? [],
      frontendTools: leaf.hidden ? [] : (request?.tools ?? []),
      read: async (range) => (await transcript.forModel(id, range)).filter(readableBy(leaf)),
      answers(position) {
        // What the client cannot see answers nothing.
        if (!leaf.hidden) attempt.answered = position;
      },
      reply(options) {
        signal.throwIfAborted();
        const overspent = options.counts === false ? undefined : meter.callModel();
        if (overspent) {
          // The run fails first, so that no onError can catch this and carry on.
          jobs.push(() => stage.fail(overspent));
          throw overspent.error;
        }
        trace.calls(options.model);
        const reply = narrator.reply(leaf, options, (usage, tokens) => {
          meter.tokens += tokens;
          trace.used(usage);
        });
        replies.push(reply);
        return reply;
      },
    },
  };
}
