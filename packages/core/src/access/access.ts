import { type Identity, inTime, WaystateError } from "../base/index.js";
import type { Workflow } from "../workflow/index.js";
import { type AccessAction, DEFAULTS, type Subject, type ThreadFacts } from "./defaults.js";

/** What `authorize` is asked. */
export interface AccessRequest {
  identity: Identity;
  action: AccessAction;
  /** Absent for a claim, the inbox, the schedules, the queues and an erasure. */
  workflow?: string;
  /** Present for an action on one thread. */
  thread?: ThreadFacts;
  /** For `list`: whose threads, or `"*"` for the whole tenant's. For `erase`: whose data. */
  user?: string;
  /** What Waystate would decide. */
  allowed: boolean;
}

/** Has the last word on an action. To give its own reason, it throws a `WaystateError` with the code `FORBIDDEN`. */
export type Authorize = (request: AccessRequest) => boolean | PromiseLike<boolean>;

/** One caller's standing towards one subject, as that was when it was looked at. */
export interface Permit {
  identity: Identity;
  subject: Subject;
  /** Why they may not, if they may not. */
  refusal(action: AccessAction, more?: Subject): Promise<string | undefined>;
  may(action: AccessAction, more?: Subject): Promise<boolean>;
  /** Rejects with `FORBIDDEN`. */
  require(action: AccessAction): Promise<void>;
}

/** Decides every operation. */
export class Access {
  readonly #options: Map<string, Workflow["options"]>;
  readonly #listed: string[];
  readonly #authorize: Authorize | undefined;

  constructor(workflows: readonly Workflow[], listed: readonly Workflow[], authorize: Authorize | undefined) {
    this.#options = new Map(workflows.map(({ name, options }) => [name, options]));
    this.#listed = listed.map(({ name }) => name);
    this.#authorize = authorize;
  }

  /** Whether the application has the last word, so that no refusal can be foreseen. */
  get isOverruled(): boolean {
    return this.#authorize !== undefined;
  }

  of(identity: Identity, subject: Subject = {}): Permit {
    const refusal: Permit["refusal"] = (action, more) =>
      this.#decide(identity, action, more ? { ...subject, ...more } : subject);
    return {
      identity,
      subject,
      refusal,
      may: async (action, more) => (await refusal(action, more)) === undefined,
      async require(action) {
        const reason = await refusal(action);
        if (reason !== undefined) throw new WaystateError("FORBIDDEN", reason);
      },
    };
  }

  async #decide(identity: Identity, action: AccessAction, subject: Subject): Promise<string | undefined> {
    const { thread, user, isAtWork, objection, workflow = thread?.workflow } = subject;
    const { access, readers } = this.#options.get(workflow ?? "") ?? {};
    const has = ({ roles }: { roles: string[] }): boolean =>
      roles.some((role) => identity.roles?.includes(role));
    const [hasRole, isReader] = [!access || has(access), readers !== undefined && has(readers)];
    const refusal = DEFAULTS[action]({
      identity,
      hasRole,
      isReader,
      isListed: this.#listed.includes(workflow ?? ""),
      workflow,
      thread,
      user,
      isAtWork,
      objection,
    });
    const authorize = this.#authorize;
    if (!authorize) return refusal;

    try {
      const request = {
        identity,
        action,
        workflow,
        thread: thread && { ...thread },
        user,
        allowed: refusal === undefined,
      };
      const verdict: unknown = await inTime(authorize(request), "authorize");
      if (typeof verdict !== "boolean")
        throw new TypeError(
          `authorize returned ${typeof verdict} for "${action}". Return allowed to keep the default.`,
        );
      // A vote counts under the approval's own rule, so nothing else can make an approver.
      if (verdict) return action === "answer" || action === "delegate" ? refusal : undefined;
      return refusal ?? `The application does not allow this (${action}).`;
    } catch (cause) {
      if (WaystateError.is(cause, "FORBIDDEN")) return cause.message;
      throw new WaystateError("INTERNAL", "Your access could not be checked. See the server's log.", {
        cause,
      });
    }
  }
}
