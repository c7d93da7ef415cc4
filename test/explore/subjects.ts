import { agent, type Model, task, type Workflow, workflow } from "@waystate/core";
import type * as Patterns from "@waystate/patterns";
import type { ExploreOptions, Standing } from "@waystate/testing";
import { type AnyActorLogic, assign, setup } from "xstate";
import { z } from "zod";
import type * as Payables from "../../apps/examples/src/accounts-payable/accounts-payable.js";
import type * as Systems from "../../apps/examples/src/accounts-payable/systems.js";
import type * as Incident from "../../apps/examples/src/incident-response/incident-response.js";
import type * as Platform from "../../apps/examples/src/incident-response/platform.js";
import type * as Ledger from "../../apps/examples/src/refund-desk/ledger.js";
import type * as Refund from "../../apps/examples/src/refund-desk/refund-desk.js";
import type * as Library from "../../apps/examples/src/research-report/library.js";
import type * as Research from "../../apps/examples/src/research-report/research-report.js";
import type * as Helpdesk from "../../apps/examples/src/support-desk/helpdesk.js";
import type * as Support from "../../apps/examples/src/support-desk/support-desk.js";

/** Imports a built file, such as `examples/records.js` or `patterns/index.js`. */
export type Load = <Module>(file: string) => Promise<Module>;

const model: Model = {
  provider: "none",
  name: "none",
  stream() {
    throw new Error("A model was called.");
  },
};
const modelFor = () => model;
const someone = (name: string) => agent({ name, description: name, model });

function records() {
  const all: { kind: string; data: object }[] = [];
  return {
    add: (kind: string, data: object) => all.push({ kind, data }),
    list: <Data>(kind: string) => all.filter((each) => each.kind === kind).map(({ data }) => data as Data),
    close() {},
  };
}

/** A machine that runs a pattern, and keeps its output. */
function around(pattern: AnyActorLogic, input: unknown) {
  return workflow(
    setup({ actors: { pattern } }).createMachine({
      id: "around",
      context: {},
      initial: "running",
      states: {
        running: {
          invoke: {
            src: "pattern",
            input,
            onDone: { target: "done", actions: assign({ output: ({ event }) => event.output }) },
            onError: "failed",
          },
        },
        done: { type: "final" },
        failed: { type: "final" },
      },
    }),
  );
}

async function payables(load: Load, index: number, start: ExploreOptions["start"]): Promise<ExploreOptions> {
  const { payablesWorkflows } = await load<typeof Payables>("examples/accounts-payable/accounts-payable.js");
  const { sampleSystems } = await load<typeof Systems>("examples/accounts-payable/systems.js");
  return {
    start,
    setup() {
      const kept = records();
      function invariant({ states, steps }: Standing) {
        const [transfer] = kept.list<{ amount: number }>("transfer");
        if (!transfer || index > 0) return true;
        const yeses = steps.filter((step) => step.includes(" approves ")).length;
        return !states.includes("refused") && (transfer.amount <= 5000 || yeses >= 2);
      }
      return { workflow: payablesWorkflows(model, sampleSystems(kept))[index] as Workflow, invariant };
    },
  };
}

/** Each example, and a use of each pattern, with what its author would say must always hold. */
export const SUBJECTS = {
  async refund(load) {
    const { refundDesk } = await load<typeof Refund>("examples/refund-desk/refund-desk.js");
    const { openLedger } = await load<typeof Ledger>("examples/refund-desk/ledger.js");
    return {
      start: "Order A-1001 arrived broken",
      setup() {
        const ledger = openLedger(":memory:");
        return {
          workflow: refundDesk({ ledger, modelFor }),
          invariant: ({ states, context: { policy, fraud } }) =>
            ledger.payments().length <= 1 && (!states.includes("reviewing") || (policy.ok && fraud.ok)),
          cleanup: () => ledger.close(),
        };
      },
    };
  },

  invoice: (load) => payables(load, 0, "Acme Supplies, invoice A-100, total $1,250.00"),

  "month-end": (load) => payables(load, 1, undefined),

  async incident(load) {
    const { incidentResponse } = await load<typeof Incident>(
      "examples/incident-response/incident-response.js",
    );
    const { samplePlatform } = await load<typeof Platform>("examples/incident-response/platform.js");
    return {
      start: "checkout is returning errors",
      setup() {
        const kept = records();
        return {
          workflow: incidentResponse({ modelFor, platform: samplePlatform(kept) }),
          // The next fix is chosen only once the last has been undone.
          invariant({ states }) {
            const last = kept.list<{ undone?: true }>("change").at(-1);
            return !states.includes("deciding") || !last || last.undone === true;
          },
        };
      },
    };
  },

  async research(load) {
    const { researchReport } = await load<typeof Research>("examples/research-report/research-report.js");
    const { sampleLibrary } = await load<typeof Library>("examples/research-report/library.js");
    return {
      start: "Should we switch to electric vans?",
      setup: () => ({
        workflow: researchReport({ modelFor, library: sampleLibrary(records()) }),
        invariant: ({ states, context }) => !states.includes("writing") || context.sources.length > 0,
      }),
    };
  },

  async support(load) {
    const { supportDesk } = await load<typeof Support>("examples/support-desk/support-desk.js");
    const { sampleHelpdesk } = await load<typeof Helpdesk>("examples/support-desk/helpdesk.js");
    return {
      start: "My files do not sync",
      setup() {
        const kept = records();
        return {
          workflow: supportDesk({ modelFor, helpdesk: sampleHelpdesk(kept) }),
          invariant: () => kept.list<{ email: string }>("ticket").every(({ email }) => email !== ""),
        };
      },
    };
  },

  async mapEach(load) {
    const { mapEach } = await load<typeof Patterns>("patterns/index.js");
    const double = task({ input: z.number(), readOnly: true, run: ({ input }) => input * 2 });
    return {
      setup: () => ({
        workflow: around(mapEach({ name: "doubling", agent: double, concurrency: 2 }), [1, 2, 3]),
        invariant: ({ context: { output = [] } }) =>
          output.every((result: { output: number }, index: number) => result.output === 2 * (index + 1)),
      }),
    };
  },

  async concurrent(load) {
    const { concurrent } = await load<typeof Patterns>("patterns/index.js");
    const agents = ["legal", "brand"].map(someone);
    return {
      setup: () => ({ workflow: workflow(concurrent({ name: "checks", agents, onFailure: "continue" })) }),
    };
  },

  async groupChat(load) {
    const { groupChat } = await load<typeof Patterns>("patterns/index.js");
    const agents = ["writer", "critic"].map(someone);
    return {
      setup: () => ({
        workflow: around(groupChat({ name: "drafting", agents, maxRounds: 4 }), "Write a slogan"),
        invariant: ({ context }) => (context.output?.rounds ?? 0) <= 4,
      }),
    };
  },

  async sequential(load) {
    const { sequential } = await load<typeof Patterns>("patterns/index.js");
    const agents = ["writer", "editor"].map(someone);
    return {
      setup: () => ({
        workflow: around(sequential({ name: "drafting", agents, review: ["editor"] }), "Write a slogan"),
        invariant({ context: { output }, steps }) {
          const [, edit] = steps.at(-1)?.split("with an edit: ") ?? [];
          return !edit || output === undefined || JSON.parse(edit).text === output;
        },
      }),
    };
  },

  async handoff(load) {
    const { handoff } = await load<typeof Patterns>("patterns/index.js");
    const agents = ["triage", "billing"].map(someone);
    return { setup: () => ({ workflow: workflow(handoff({ name: "desk", agents })) }) };
  },

  async magentic(load) {
    const { magentic } = await load<typeof Patterns>("patterns/index.js");
    const agents = ["researcher", "coder"].map(someone);
    return {
      setup: () => ({
        workflow: workflow(magentic({ name: "team", agents, manager: someone("manager"), reviewPlan: true })),
      }),
    };
  },
} satisfies Record<string, (load: Load) => Promise<ExploreOptions>>;

export type SubjectName = keyof typeof SUBJECTS;
