import { fileURLToPath } from "node:url";
import { EffectRefusedError, memoryStore, type Model, OutcomeUnknownError } from "@waystate/core";
import { harness, scriptedModel, simulatedClock } from "@waystate/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { incidentResponse } from "../../apps/examples/dist/incident-response/incident-response.js";
import { offlineIncidentModel } from "../../apps/examples/dist/incident-response/offline.js";
import { type Platform, samplePlatform } from "../../apps/examples/dist/incident-response/platform.js";
import { openRecords } from "../../apps/examples/dist/records.js";
import { cite } from "../../apps/examples/dist/research-report/citations.js";
import { sampleLibrary } from "../../apps/examples/dist/research-report/library.js";
import { offlineResearchModel } from "../../apps/examples/dist/research-report/offline.js";
import { researchReport } from "../../apps/examples/dist/research-report/research-report.js";
import { sampleHelpdesk } from "../../apps/examples/dist/support-desk/helpdesk.js";
import { offlineSupportModel } from "../../apps/examples/dist/support-desk/offline.js";
import { supportDesk } from "../../apps/examples/dist/support-desk/support-desk.js";
import { connect } from "../support/client.js";
import { drive, only } from "../support/drive.js";
import { startProcess } from "../support/server-process.js";
import { tempDir } from "../support/temp-dir.js";
import { deploy, expectLegal } from "./rig.js";

/** Sample systems, and models that list who was called and insist on legal requests. */
function backstage<Role extends string>(
  offline: (role: Role) => Model,
  models: Partial<Record<Role, Model>> = {},
) {
  const records = openRecords(":memory:");
  const calls: Role[] = [];
  const requests: Parameters<Model["stream"]>[0][] = [];
  onTestFinished(() => requests.forEach(expectLegal));
  const modelFor = (role: Role): Model => {
    const model = models[role] ?? offline(role);
    return {
      ...model,
      stream: (request) => (calls.push(role), requests.push(request), model.stream(request)),
    };
  };
  return { records, calls, modelFor };
}

describe("the support desk", () => {
  async function desk() {
    const { records, calls, modelFor } = backstage(offlineSupportModel);
    return {
      records,
      calls,
      client: await deploy(supportDesk({ modelFor, helpdesk: sampleHelpdesk(records) })),
    };
  }

  test("billing takes over, changes the plan once after a restart, and keeps the thread", async () => {
    const { client, records, calls } = await desk();
    const paused = await client.send("Move me to the team plan");
    expect(paused.interrupts).toMatchObject([{ message: "Move to the team plan, at $49 a month?" }]);
    await client.restart();
    expect((await client.approve()).text).toContain("You are on the team plan now");
    expect((await client.send("What does it cost?")).text).toContain(
      "You are on the team plan. A month costs",
    );
    expect(calls).toEqual(["triage", "billing", "billing", "billing", "billing", "billing"]);
    expect(records.list("plan")).toMatchObject([{ user: "customer", plan: "team" }]);

    const other = await client.send("Also, I forgot my password");
    expect([other.state.activeAgent, other.text]).toEqual([
      "technical",
      expect.stringContaining("Forgot password"),
    ]);
  });

  test.for(["before", "after"])(
    "a connection that breaks %s the plan changes ends in one change",
    async (when) => {
      const { records, modelFor } = backstage(offlineSupportModel);
      const helpdesk = sampleHelpdesk(records);
      vi.spyOn(helpdesk, "changePlan").mockImplementationOnce((user, plan, idempotencyKey) => {
        if (when === "after") records.add("plan", { user, plan });
        throw new OutcomeUnknownError({ effect: "changePlan", idempotencyKey });
      });
      // The wait before `reconcile` passes at once.
      const clock = { ...simulatedClock(), sleep: async () => {} };
      const thread = await harness(supportDesk({ modelFor, helpdesk }), { clock });
      onTestFinished(() => thread.close());
      await thread.send("Move me to the team plan");
      expect((await thread.approve()).text).toContain("You are on the team plan now");
      expect(records.list("plan")).toHaveLength(1);
    },
  );

  test("a declined change changes nothing", async () => {
    const { client, records } = await desk();
    await client.send("Upgrade to business");
    expect((await client.answer({ approved: false })).text).toContain("Your plan is as it was.");
    expect(records.list("plan")).toEqual([]);
  });

  test("what the help centre lacks becomes one ticket, and the agent has the thread back", async () => {
    const { client, records } = await desk();
    expect((await client.send("Hello")).text).toContain("Is this about your plan");
    expect((await client.send("The app crashes")).interrupts).toMatchObject([{ reason: "input_required" }]);
    await client.restart();
    const filed = await client.answer({ email: "me@example.com" });
    expect([filed.text, filed.value]).toEqual([
      "Ticket 1 is open. We will reply to me@example.com.",
      { technical: "waiting" },
    ]);
    expect((await client.send("Thanks")).text).toContain("You are welcome.");
    expect(records.list("ticket")).toMatchObject([{ problem: "The app crashes" }]);
  });
});

describe("the research report", () => {
  async function research(
    models: Parameters<typeof backstage<Parameters<typeof offlineResearchModel>[0]>>[1] = {},
    request = "Electric vans",
  ) {
    const { records, calls, modelFor } = backstage(offlineResearchModel, models);
    const client = await deploy(researchReport({ modelFor, library: sampleLibrary(records) }));
    await client.send(request);
    return { records, calls, client };
  }

  test("a plan is sent back and edited, a draft is revised, and the cited report is published once", async () => {
    const { client, records, calls } = await research();
    const second = await client.answer({ approved: false, comment: "What about charging?" });
    expect(second.interrupts[0]?.metadata?.data.questions).toContain("What about charging?");
    await client.restart();
    const written = await client.approve({
      title: "Vans",
      questions: ["What does it cost?", "And in winter?"],
    });
    expect(written.interrupts).toMatchObject([{ message: 'Publish "Vans"?' }]);
    expect(records.list("report")).toEqual([]);
    await client.restart();
    const done = await client.approve();

    expect(calls.join(" ")).toBe(
      "planner planner researcher researcher researcher researcher writer critic writer critic",
    );
    expect([done.value, done.state.sources]).toMatchObject([
      "published",
      [{ id: "costs" }, { id: "winter" }],
    ]);
    expect(records.list("report")).toMatchObject([
      {
        title: "Vans",
        approvedBy: ["customer"],
        body: expect.stringMatching(/to run\. \[1\].*routes\. \[2\].*Conclusion.*2\. Winter risk log/s),
      },
    ]);
  });

  test("the drafts stay out of the chat, and the report is read with its citations numbered", async () => {
    const { client } = await research();
    const written = await client.approve();
    expect(written.text).toBe("The critic has passed draft 2.");
    expect(written.interrupts[0]?.metadata?.data.body).toContain("less to run. [1]");
    expect(JSON.stringify([written.events, (await client.approve()).messages])).not.toContain("[@");
  });

  test("a blank title or question is refused in plain words", async () => {
    const { client } = await research();
    const run = await client.approve({ title: " ", questions: ["Cost?", " "] });
    expect(run.interrupts[0]?.metadata?.error).toBe(
      "editedArgs.title: Give the report a title; editedArgs.questions[1]: Write a question, or remove this one",
    );
  });

  test("a subject that the library lacks gets no report on another", async () => {
    const { client } = await research({}, "Where is the best pizza?");
    expect((await client.approve()).value).toBe("unanswered");
  });

  test("researchers who make up their sources leave nothing to report", async () => {
    const researcher = scriptedModel(() => ({
      output: { findings: [{ claim: "Vans fly.", sourceId: "made-up" }] },
    }));
    const { client, calls } = await research({ researcher });
    expect((await client.approve()).value).toBe("unanswered");
    expect(calls).not.toContain("writer");
  });

  test("a critic who is never content stops after three drafts, and a no publishes nothing", async () => {
    const critic = scriptedModel(() => ({ output: { approved: false, problems: ["Dull."] } }));
    const { client, records } = await research({ critic });
    expect((await client.approve()).text).toContain("The critic still objects");
    expect(critic.requests).toHaveLength(3);
    expect([(await client.answer({ approved: false })).value, records.list("report")]).toEqual([
      "dropped",
      [],
    ]);
  });

  test("citations are numbered by first use, and one without a source is flagged", () => {
    const found = ["a", "b", "unused"].map((id) => ({ id, title: id.toUpperCase(), url: `u/${id}` }));
    expect(cite("One [@b]. Two [@a; @b]. Three [@c].", found).body).toBe(
      "One [1]. Two [2][1]. Three [no source].\n\n## Sources\n\n1. B, u/b\n2. A, u/a",
    );
  });
});

describe("incident response", () => {
  function incident(faults: Partial<Platform> = {}) {
    const { records, calls, modelFor } = backstage(offlineIncidentModel);
    return {
      records,
      calls,
      flow: incidentResponse({ modelFor, platform: { ...samplePlatform(records), ...faults } }),
    };
  }
  const failing = (error: Error) => () => Promise.reject(error);

  test("the fix and the notice each take their own approval, across restarts", async () => {
    const { flow, records, calls } = incident();
    const client = await deploy(flow);
    const diagnosed = await client.send("Checkout is returning errors!");
    expect(only(diagnosed, "SUBAGENT_STARTED").map(({ name }) => name)).toEqual([
      "diagnosis",
      "logs",
      "metrics",
      "releases",
    ]);
    expect(diagnosed.interrupts[0]?.message).toMatch(/^Deploy the previous release of checkout\?/);
    expect(records.list("change")).toEqual([]);
    await client.restart();
    expect((await client.approve()).interrupts).toMatchObject([{ message: "Post this to the status page?" }]);
    expect(records.list("notice")).toEqual([]);
    await client.restart();
    expect((await client.approve({ text: "All is well." })).value).toBe("resolved");
    expect([records.list("change"), records.list("notice")]).toMatchObject([
      [{ action: "redeploy" }],
      [{ text: "All is well." }],
    ]);
    expect(calls).toHaveLength(8);
  });

  test("a fix that does not help is rolled back, is not offered again, and a person is paged", async () => {
    const { flow, records } = incident();
    const client = await deploy(flow);
    expect((await client.send("Is it search or the mailer?")).value).toBe("clarifying");
    await client.send("mailer");
    const run = await client.approve();
    expect([run.value, run.state.tried]).toEqual(["escalated", ["scale"]]);
    expect(records.list<{ undone?: true }>("change").map(({ undone }) => undone)).toEqual([undefined, true]);
    expect(records.list("page")).toHaveLength(1);
  });

  test("the approver gets the findings, and the engineer also the alert and the reason for a no", async () => {
    const { flow, records } = incident();
    const client = await deploy(flow);
    await client.send("Something is wrong");
    const { findings } = (await client.send("checkout, since noon")).interrupts[0]!.metadata!.data;
    expect(findings).toContainEqual(expect.stringContaining("v212 went out 12 minutes ago"));
    await client.answer({ approved: false, comment: "Not during the sale" });
    expect(records.list("page")).toMatchObject([
      {
        reason: 'The fix was not approved: "Not during the sale".',
        alert: "Something is wrong\ncheckout, since noon",
        findings,
      },
    ]);
  });

  test.each([
    [{ apply: failing(new Error("broke off")) }, 1, "No fix is left"],
    [{ apply: failing(new EffectRefusedError("Deploys are frozen.")) }, 0, "refused the fix"],
    [
      { apply: failing(new OutcomeUnknownError({ effect: "apply", idempotencyKey: "key" })) },
      0,
      "It is not known whether",
    ],
    [{ healthy: failing(new Error("down")) }, 0, "could not be checked"],
    [{ healthy: () => false, undo: failing(new Error("stuck")) }, 0, "so did its rollback"],
  ])("a failure on the way ends with a page that says why (%#)", async (faults, rollbacks, reason) => {
    const { flow, records } = incident(faults);
    const client = await deploy(flow);
    await client.send("search is slow");
    await client.approve();
    expect(records.list<{ undone?: true }>("change").filter(({ undone }) => undone)).toHaveLength(rollbacks);
    expect(records.list("page")).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  });

  test("two alerts for one incident apply its fix once, and the next incident gets it again", async () => {
    let id = "first";
    const { flow, records } = incident({ incidentOf: () => id });
    const store = memoryStore();
    async function respond(threadId: string) {
      const thread = await harness(flow, { store, threadId });
      onTestFinished(() => thread.close());
      await thread.send("checkout is returning errors");
      return (await thread.approve()).value;
    }
    expect([await respond("one"), await respond("two")]).toEqual(["reviewingNotice", "duplicate"]);
    expect(records.list("change")).toHaveLength(1);
    id = "second";
    expect(await respond("three")).toBe("reviewingNotice");
  });

  test("a monitor starts it, a signal is missing, and nobody approves in time", async () => {
    const { flow, records } = incident({
      read: (_, signal) =>
        signal === "logs" ? Promise.reject(new Error("down")) : { cpu: 1, replicas: 2, minutesAgo: 99 },
    });
    const thread = await drive(flow);
    const run = await thread.run({ forwardedProps: { input: { service: "search", status: 503 } } });
    expect([run.value, run.text]).toEqual([
      "reviewingFix",
      expect.stringContaining("- logs: Could not be read."),
    ]);
    expect((await thread.advance(900_000)).value).toBe("escalated");
    expect(records.list("change")).toEqual([]);
  });
});

test("the example server runs each example offline up to its first approval, and serves the Dojo", async () => {
  const main = fileURLToPath(new URL("../../apps/examples/dist/main.js", import.meta.url));
  const { base, stderr } = await startProcess(main, { PORT: "0", DATA_DIR: tempDir() });
  for (const [name, text] of Object.entries({
    support: "Move me to the team plan",
    research: "Should we switch to electric vans?",
    incident: "checkout is returning errors",
  })) {
    expect((await connect(`${base}/${name}`).send(text)).interrupts).toHaveLength(1);
  }
  expect((await connect(`${base}/agentic_chat`).send("Hi")).text).toContain("You said: Hi");
  expect(stderr()).toBe("");
});
