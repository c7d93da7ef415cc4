import { agent, approval, type Approved, type Approvers, type InboxItem, task, tool } from "@waystate/core";
import { type HarnessOptions, scriptedModel } from "@waystate/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { drive, published } from "../support/drive.js";
import { asOperator, inboxOf } from "../support/organisation.js";

const Claim = z.object({
  amount: z.number(),
  payee: z.object({ name: z.string(), iban: z.string().optional() }),
});
type Claim = z.infer<typeof Claim>;
type Rule = Approvers | ((claim: Claim) => Approvers | undefined);
const claimOf = (amount: number): Claim => ({ amount, payee: { name: "Roofer" } });
const person = (user: string, ...roles: string[]) => ({ user, roles });
const [a1, a2, a3, senior] = [
  person("a1", "adjuster"),
  person("a2", "adjuster"),
  person("a3", "adjuster"),
  person("s1", "senior"),
];

function claims(approvers: Rule, outputs: Approved<Claim>[], amount = 9000) {
  const review = approval({ data: Claim, editable: true, approvers });
  return published(
    setup({ actors: { review } }).createMachine({
      initial: "reviewing",
      states: {
        reviewing: {
          invoke: {
            src: "review",
            input: claimOf(amount),
            onDone: { target: "approved", actions: ({ event }) => outputs.push(event.output) },
            onError: "declined",
          },
        },
        approved: {},
        declined: {},
      },
    }),
  );
}

async function asked(approvers: Rule, options?: HarnessOptions, amount?: number) {
  const outputs: Approved<Claim>[] = [];
  const thread = await drive(claims(approvers, outputs, amount), options);
  await thread.send("claim");
  async function deploy(next: Rule) {
    await thread.restart(claims(next, outputs, amount));
    await thread.engine.idle();
  }
  return { thread, outputs, deploy, as: (who: { user: string }) => inboxOf(thread, who) };
}

describe("an edit", () => {
  const byAmount: Rule = ({ amount }) => ({ roles: ["adjuster"], count: amount > 5000 ? 2 : 1 });

  test("does not lower the count, and the next approver sees it with its comment", async () => {
    const { thread, outputs, as } = await asked(byAmount);
    const editedArgs = { amount: 5000, payee: { name: "Roofer", iban: "DE1" } };
    expect(await as(a1).answer({ approved: true, editedArgs, comment: "Less excess" })).toBe("counted");
    await thread.restart();
    const first = {
      by: "a1",
      at: "2030-01-01T00:00:00.000Z",
      comment: "Less excess",
      edits: [
        { path: "amount", from: 9000, to: 5000 },
        { path: "payee.iban", to: "DE1" },
      ],
    };
    const [item] = await as(a2).list();
    expect([item?.needed, item?.metadata]).toEqual([2, { data: editedArgs, votes: [first] }]);
    expect(await as(a1).answer({ approved: true }, item!.id)).toBe("counted");
    await as(a2).answer({ approved: true, comment: "Agreed" });
    const { at } = first;
    expect(outputs).toEqual([
      {
        data: editedArgs,
        by: ["a1", "a2"],
        at,
        comment: "Agreed",
        votes: [first, { by: "a2", at, comment: "Agreed" }],
      },
    ]);
  });

  test("that calls for other people needs both them and the first", async () => {
    const { outputs, as } = await asked(({ amount }) => ({ roles: [amount > 5000 ? "senior" : "adjuster"] }));
    await as(senior).approve(claimOf(100));
    expect([outputs, await as(senior).list(), await as(a1).list()]).toMatchObject([
      [],
      [],
      [{ approvers: { roles: ["adjuster"] } }],
    ]);
    await as(a1).approve(claimOf(90));
    expect(outputs).toEqual([]);
    await as(senior).approve();
    expect(outputs).toMatchObject([
      { data: { amount: 90 }, by: ["s1", "a1"], votes: [{ by: "s1" }, { by: "a1" }, { by: "s1" }] },
    ]);
  });

  test("cannot add to the comments without end, and a no is still taken", async () => {
    const { as } = await asked({ roles: ["adjuster"], count: 2 }, { maxStateBytes: 2000 });
    const edit = (who: typeof a1, amount: number) =>
      as(who).answer({ approved: true, editedArgs: claimOf(amount), comment: "x".repeat(1500) });
    await edit(a1, 1);
    await edit(a2, 2);
    await expect(edit(a1, 3)).rejects.toThrow(/maxStateBytes/);
    expect(await as(a1).answer({ approved: false })).toBe("settled");
  });
});

describe("after a deploy", () => {
  const adjusters = (count: number) => ({ roles: ["adjuster"], count });

  test("a higher count holds, and the votes so far count towards it", async () => {
    const { outputs, deploy, as } = await asked(adjusters(2));
    await as(a1).approve();
    await deploy(adjusters(3));
    expect([await as(a1).list(), await as(a2).list()]).toMatchObject([[], [{ votes: ["a1"], needed: 3 }]]);
    expect([await as(a2).approve(), await as(a3).approve()]).toEqual(["counted", "settled"]);
    expect(outputs).toMatchObject([{ by: ["a1", "a2", "a3"] }]);
  });

  test("a lower count does not", async () => {
    const { deploy, as } = await asked(adjusters(2));
    await deploy(adjusters(1));
    expect(await as(a1).approve()).toBe("counted");
  });

  test("a new role finds it in the inbox and is told, under the same id", async () => {
    const told: InboxItem[] = [];
    const { thread, outputs, deploy, as } = await asked(adjusters(1), {
      onInterrupt: (item) => told.push(item),
    });
    await thread.advance(0);
    await deploy({ roles: ["senior"] });
    await thread.advance(0);
    expect(told.map(({ id }) => id)).toEqual(Array(2).fill((await as(senior).list())[0]!.id));
    expect([await as(senior).approve(), outputs.length, await as(a1).approve()]).toEqual([
      "counted",
      0,
      "settled",
    ]);
  });

  test("today's rule is also that for the data before an edit", async () => {
    const above =
      (count: number): Rule =>
      ({ amount }) =>
        adjusters(amount > 5000 ? count : 1);
    const { deploy, as } = await asked(above(2));
    await as(a1).approve(claimOf(10));
    await deploy(above(3));
    expect([await as(a2).approve(), await as(a3).approve()]).toEqual(["counted", "settled"]);
  });

  test("a rule that is taken back lapses, and the next yes ends the approval", async () => {
    const { deploy, as } = await asked(adjusters(1));
    await deploy({ roles: ["misspelt"] });
    expect(await as(a1).approve()).toBe("counted");
    await deploy(adjusters(1));
    expect(await as(a1).approve()).toBe("settled");
  });

  test("it lapses too if the data was edited meanwhile", async () => {
    const { deploy, as } = await asked(adjusters(1));
    await deploy({ roles: ["misspelt"] });
    await as(a1).approve(claimOf(10));
    await deploy(adjusters(1));
    expect(await as(a1).approve()).toBe("settled");
  });

  test("the owner's own approval becomes a case", async () => {
    const { thread, outputs, deploy, as } = await asked(() => undefined);
    await deploy(adjusters(1));
    await expect(
      thread.engine.threads.delete({ ...asOperator, identity: { user: "tester" } }),
    ).rejects.toMatchObject({ code: "FORBIDDEN" });
    await thread.approve();
    expect([outputs.length, await as(a1).approve()]).toEqual([0, "settled"]);
  });

  test("a look at a thread that is up to date writes nothing", async () => {
    const { thread, deploy } = await asked(adjusters(1));
    await deploy(() => undefined);
    const { revision } = await thread.engine.threads.get(asOperator);
    await thread.run();
    expect((await thread.engine.threads.get(asOperator)).revision).toBe(revision);
  });

  test("a rule that throws on the stored data makes a misfit", async () => {
    const { thread, deploy } = await asked(adjusters(1));
    await deploy((claim) => (claim as never as { payer: { rule: Approvers } }).payer.rule);
    expect(await thread.engine.verify()).toMatchObject([
      { message: expect.stringMatching(/approvers of "review" cannot be worked out/) },
    ]);
  });

  test("a tool's new approvers hold for a call that is open", async () => {
    const paid: unknown[] = [];
    const model = scriptedModel([{ toolCalls: [{ name: "pay" }] }, "Done"]);
    const clerk = (gate: object) =>
      published(
        agent({
          name: "clerk",
          model,
          tools: { pay: tool({ description: "Pay", run: () => paid.push(1), ...gate }) },
        }),
      );
    const thread = await drive(clerk({ needsApproval: true }));
    await thread.send("pay");
    await thread.restart(clerk({ approvers: adjusters(1) }));
    await thread.approve();
    expect(paid).toEqual([]);
    await inboxOf(thread, a1).approve();
    expect(paid).toEqual([1]);
  });
});

test("whatever is edited and deployed, a yes meets the rule for every amount that was shown, and today's", async () => {
  const PEOPLE = [a1, a2, a3, senior, person("both", "adjuster", "senior"), person("s2", "senior")];
  const rule = fc.record({
    roles: fc.subarray(["adjuster", "senior"], { minLength: 1 }),
    count: fc.integer({ min: 1, max: 3 }),
  });
  const policy = fc.array(rule, { minLength: 3, maxLength: 3 });
  const step = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({
        who: fc.constantFrom(...PEOPLE),
        edit: fc.option(fc.nat(2), { nil: undefined, freq: 2 }),
      }),
    },
    { weight: 1, arbitrary: fc.record({ policy }) },
  );
  await fc.assert(
    fc.asyncProperty(policy, fc.array(step, { maxLength: 8 }), async (first, steps) => {
      let [today, amount, yeses] = [first, 0, new Set<(typeof PEOPLE)[number]>()];
      const [owed, shown] = [[first[0]!], [0]];
      const { thread, outputs, deploy, as } = await asked((claim) => first[claim.amount], undefined, 0);
      async function vote(who: (typeof PEOPLE)[number], edit = amount) {
        if ((await as(who).list()).length === 0) return;
        await as(who).approve(claimOf(edit));
        if (edit !== amount)
          [amount, yeses] = [edit, (shown.push(edit), today === first && owed.push(first[edit]!), new Set())];
        yeses.add(who);
      }
      for (const each of steps) {
        if (outputs.length > 0) break;
        if ("who" in each) await vote(each.who, each.edit);
        else await deploy(((today = each.policy), (claim) => each.policy[claim.amount]));
      }
      // Enough people are left to meet any rule, so nothing may be stuck.
      for (const who of [...PEOPLE, ...PEOPLE, ...PEOPLE]) if (outputs.length === 0) await vote(who);

      expect(outputs).toMatchObject([{ data: { amount } }]);
      for (const { roles, count } of [...owed, ...shown.map((each) => today[each]!)])
        expect(
          [...yeses].filter((who) => who.roles.some((role) => roles.includes(role))).length,
        ).toBeGreaterThanOrEqual(count);
      await thread.close();
    }),
    { numRuns: 150 },
  );
});

describe("distinctFrom", () => {
  const both = person("both", "adjuster", "senior");

  function twoApprovals({ parallel = false, distinct = true, child = false, count = 1 } = {}) {
    const adjusting = approval({ message: "Adjust", approvers: { roles: ["adjuster"], count } });
    const signing = approval({
      message: "Sign",
      approvers: { roles: ["senior"] },
      distinctFrom: distinct ? [adjusting] : [],
    });
    const desk = setup({ actors: { adjusting } }).createMachine({
      initial: "asking",
      states: { asking: { invoke: { src: "adjusting", onDone: "done" } }, done: { type: "final" } },
    });
    const first = child ? "desk" : "adjusting";
    const region = (src: typeof first | "signing") => ({
      initial: "asking",
      states: { asking: { invoke: { src, onDone: "done" } }, done: { type: "final" as const } },
    });
    return published(
      setup({
        actors: { ...(child ? { desk } : { adjusting }), signing } as Record<string, never>,
      }).createMachine({
        initial: "first",
        states: {
          first: parallel
            ? { type: "parallel", states: { a: region(first), b: region("signing") }, onDone: "paid" }
            : { invoke: { src: first, onDone: "second" } },
          second: { invoke: { src: "signing", onDone: "paid" } },
          paid: {},
        },
      } as never),
    );
  }

  test.for([false, true])(
    "keeps one person from giving both, and says why (in a child machine: %s)",
    async (child) => {
      const thread = await drive(twoApprovals({ child }));
      await thread.send("claim");
      await inboxOf(thread, both).approve();
      await thread.restart();
      const [item] = await inboxOf(thread, senior).list();
      expect([item?.excluded, await inboxOf(thread, both).list()]).toEqual([["both"], []]);
      await expect(inboxOf(thread, both).answer({ approved: true }, item!.id)).rejects.toMatchObject({
        code: "FORBIDDEN",
        message: expect.stringContaining("another approval"),
      });
      await inboxOf(thread, senior).approve();
      expect((await thread.run()).value).toBe("paid");
    },
  );

  test.for([
    ["Adjust", 1],
    ["Adjust", 2],
    ["Sign", 1],
  ] as const)("holds for two that are open at once, after a yes to %s of %i", async ([message, count]) => {
    const thread = await drive(twoApprovals({ parallel: true, count }));
    await thread.send("claim");
    const inbox = inboxOf(thread, both);
    await inbox.answer({ approved: true }, (await inbox.list()).find((item) => item.message === message)!.id);
    expect(await inbox.list()).toEqual([]);
  });

  test("holds when both answers are sent at the same moment", async () => {
    const thread = await drive(twoApprovals({ parallel: true }));
    await thread.send("claim");
    const inbox = inboxOf(thread, both);
    const results = await Promise.allSettled(
      (await inbox.list()).map(({ id }) => inbox.answer({ approved: true }, id)),
    );
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
  });

  test("holds after a deploy has renamed the one that was given", async () => {
    function named(name: string) {
      const adjusting = approval({ approvers: { roles: ["adjuster"] } });
      const actors = {
        adjusting,
        [name]: approval({ approvers: { roles: ["senior"] }, distinctFrom: [adjusting] }),
      };
      return published(
        setup({ actors }).createMachine({
          initial: "first",
          states: {
            first: { invoke: { src: name as "adjusting", onDone: "second" } },
            second: { invoke: { src: "adjusting" } },
          },
        }),
      );
    }
    const thread = await drive(named("signing"));
    await thread.send("claim");
    await inboxOf(thread, both).approve();
    await thread.restart(named("signOff"));
    expect([await inboxOf(thread, both).list(), await inboxOf(thread, a1).list()]).toMatchObject([[], [{}]]);
  });

  test("holds once a deploy adds it, and in a fork", async () => {
    const thread = await drive(twoApprovals({ distinct: false }));
    await thread.send("claim");
    await inboxOf(thread, both).approve();
    await thread.restart(twoApprovals());
    await thread.engine.threads.fork(asOperator);
    expect([await inboxOf(thread, both).list(), await inboxOf(thread, senior).list()]).toMatchObject([
      [],
      [{}, {}],
    ]);
  });

  test.for([[task({ run() {} })], ["adjusting"], [undefined]])(
    "takes only approvals (%#)",
    (distinctFrom) => {
      expect(() => approval({ distinctFrom: distinctFrom as never })).toThrow(
        /distinctFrom.*a list of approvals/,
      );
    },
  );
});
