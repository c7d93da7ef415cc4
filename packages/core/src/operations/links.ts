import { detached, type ErrorCode, WaystateError } from "../base/index.js";
import { type ThreadKey, threadName } from "../contracts/index.js";
import type { Catalogue, Decision, Dispatcher } from "../dispatch/index.js";
import type { ChildInput } from "../run/index.js";
import {
  childFailed,
  leafIdOf,
  type Link,
  type Linking,
  OpenThread,
  type StoredOutcome,
  Thread,
} from "../thread/index.js";
import { Batches } from "./batches.js";
import { type Steered, steerChild, type Wish, wishOf } from "./child-steering.js";
import { firstRun, hasBeenStarted } from "./start.js";

/** To start the child again would fail in the same way. */
const LASTING: ErrorCode[] = [
  "INVALID_REQUEST",
  "WORKFLOW_FAILED",
  "NOT_JSON",
  "STATE_TOO_LARGE",
  "UNSETTLED",
  "INVALID_WORKFLOW",
  "APPROVAL_MISSING",
];

const MAX_REMEMBERED = 1000;

/** Runs a command here, or on the engine that runs its thread. */
type Forward = <Options extends { key: ThreadKey }, Result>(
  name: keyof Links["commands"],
  local: (options: Options) => Promise<Result>,
  options: Options,
) => Promise<Result>;

/** A parent as it was stored at some moment. Its machine is built only if a child is to start. */
interface Parent {
  thread: Thread;
  open?: OpenThread;
}

/**
 * Keeps parents and their child threads in step. No commit spans two threads, so each commit that concerns the other
 * stores a link, and that is followed until it has worked.
 */
export class Links {
  /** What another engine may ask of this one. */
  readonly commands = {
    steer: ({ key, wish }: { key: ThreadKey; wish: Wish }): Promise<Steered> =>
      steerChild(this.#dispatcher, key, wish),
    tell: ({ key, inputs }: { key: ThreadKey; inputs: ChildInput[] }): Promise<void> =>
      this.#dispatcher.inBackground(key, async ({ thread: { checkpoint } }) => {
        const awaited = inputs.filter((child) => wishOf(checkpoint, child) !== "end");
        return awaited.length > 0 ? { delivery: { inputs: awaited } } : undefined;
      }),
  };
  readonly #dispatcher: Dispatcher;
  readonly #catalogue: Catalogue;
  readonly #forward: Forward;
  /** What `followSoon` has lately begun, by id. Each resolves with whether it has worked. */
  readonly #begun = new Map<string, Promise<boolean>>();
  // A parent grows with its children, so it is read, and told, once for all those that have news together.
  readonly #reads = new Batches<ThreadKey, Parent>(async ([key]) => ({
    thread: await Thread.load(this.#dispatcher.services, key),
  }));
  readonly #news = new Batches<{ key: ThreadKey; input: ChildInput }, void>((items) =>
    this.#forward("tell", this.commands.tell, { key: items[0].key, inputs: items.map(({ input }) => input) }),
  );

  constructor(dispatcher: Dispatcher, catalogue: Catalogue, forward: Forward) {
    this.#dispatcher = dispatcher;
    this.#catalogue = catalogue;
    this.#forward = forward;
  }

  /** For links that have just been committed. If this fails, the store hands them back, and that failure is logged. */
  followSoon({ id, links }: Linking): void {
    const done = detached(() => this.#followAll(links)).then(
      () => true,
      () => false,
    );
    this.#dispatcher.track(done);
    this.#begun.set(id, done);
    if (this.#begun.size > MAX_REMEMBERED) this.#begun.delete(this.#begun.keys().next().value ?? "");
  }

  /** For links that the store hands back. */
  async follow({ id, links }: Linking): Promise<void> {
    const begun = this.#begun.get(id);
    if (!(await begun)) await this.#followAll(links);
    this.#begun.delete(id);
  }

  async #followAll(links: Link[]): Promise<void> {
    const results = await Promise.allSettled(links.map((link) => this.#follow(link)));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  /** The parent may change its mind while a step is taken, so it is looked at again after each. */
  async #follow({ parent: parentKey, child, resumes: isResumed }: Link): Promise<void> {
    const key = { ...parentKey, ...child };
    let resumes = isResumed === true;
    for (let parent = await this.#read(parentKey); ;) {
      const wanted = wishOf(parent.thread.checkpoint, child);
      const wish = wanted === "run" && resumes ? "resume" : wanted;
      const known = parent;
      const here = (): Promise<Steered> =>
        wanted === "end" ? steerChild(this.#dispatcher, key, wish) : this.#steerOrStart(known, key, wish);
      const steered = await this.#forward("steer", here, { key, wish });
      if ("outcome" in steered) {
        const input: ChildInput = { type: "child", threadId: child.threadId, outcome: steered.outcome };
        return wanted === "end"
          ? undefined
          : this.#news.add(threadName(parentKey), { key: parentKey, input });
      }
      if (steered.did === "nothing") return;
      resumes = wanted === "pause";
      parent = await this.#latest(parent);
      if (wanted === "run" && wishOf(parent.thread.checkpoint, child) === "run") return;
    }
  }

  async #steerOrStart(parent: Parent, key: ThreadKey, wish: Wish): Promise<Steered> {
    let isStarting = false;
    const ifMissing = async (thread: Thread): Promise<Decision | StoredOutcome | undefined> => {
      const { services } = this.#dispatcher;
      if (await hasBeenStarted(services, thread)) return childFailed(key, "has been deleted.");
      // Its turn may have been long in coming.
      if (wish === "pause" || wishOf((await this.#latest(parent)).thread.checkpoint, key) !== "run")
        return undefined;
      const { workflow, threadId } = parent.thread.key;
      const { owner, machine, isCase } = (parent.open ??= new OpenThread(
        services,
        this.#catalogue.find(workflow),
        parent.thread,
      ));
      const leaf = machine.leaves.get(leafIdOf(key.threadId));
      // A migration has taken the invocation away.
      if (!leaf) return undefined;
      isStarting = true;
      return firstRun(services, this.#catalogue.find(key.workflow), thread, {
        identity: owner,
        input: leaf.input,
        trusted: true,
        parent: { workflow, threadId },
        case: isCase || undefined,
      });
    };
    try {
      return await steerChild(this.#dispatcher, key, wish, ifMissing);
    } catch (err) {
      if (!isStarting || !WaystateError.is(err) || !LASTING.includes(err.code)) throw err;
      this.#dispatcher.services.logger.error(
        { ...key, code: err.code, err },
        "A child thread could not start",
      );
      return { outcome: childFailed(key, `could not start. ${err.message}`) };
    }
  }

  #read(key: ThreadKey): Promise<Parent> {
    return this.#reads.add(threadName(key), key);
  }

  async #latest(parent: Parent): Promise<Parent> {
    const { key, revision } = parent.thread;
    const since = await this.#dispatcher.services.store.history(key, {
      after: Math.max(revision - 1, 0),
      limit: 2,
    });
    return since.length === 1 && since[0]?.cursor === revision ? parent : this.#read(key);
  }
}
