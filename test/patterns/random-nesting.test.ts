import { agent, agentTool, type ModelRequest, tool, workflow } from "@waystate/core";
import { concurrent, groupChat, handoff, magentic, mapEach, sequential } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { AnyActorLogic } from "xstate";
import { connect } from "../support/client.js";
import { serve } from "../support/serve.js";
import { calling, expectLegal, ledger, plan } from "./rig.js";

const KINDS = ["sequential", "concurrent", "mapEach", "handoff", "groupChat", "magentic", "tool"] as const;

type Team =
  | "talker"
  | "payer"
  | { kind: (typeof KINDS)[number]; show: "all" | "result"; review: boolean; members: [Team, Team] };

const teams = (depth: number): fc.Arbitrary<Team> => {
  const alone = fc.constantFrom<Team>("payer", "talker");
  const member = depth === 1 ? alone : fc.oneof(alone, teams(depth - 1));
  return fc.record({
    kind: fc.constantFrom(...KINDS),
    show: fc.constantFrom("all", "result"),
    review: fc.boolean(),
    members: fc.tuple(member, member),
  });
};

/** Every model answers from its request alone, and `done` lists each model call and each payment. */
function build(team: Team) {
  const done: string[] = [];
  const requests: ModelRequest[] = [];
  let count = 0;

  function player(name: string, reply: (request: ModelRequest) => unknown, tools = {}) {
    const model = scriptedModel((request) => {
      requests.push(request);
      done.push(`${name} called`);
      return reply(request) as never;
    });
    return agent({ name, model, tools });
  }
  const callsOnce =
    (name: string, args = {}) =>
    ({ messages }: ModelRequest) =>
      messages.at(-1)?.role === "tool" ? `${name} is done` : calling(name, args);

  function logicOf(each: Team): [name: string, logic: AnyActorLogic] {
    const name = `n${count++}`;
    if (each === "talker") return [name, player(name, () => `${name} spoke`)];
    if (each === "payer") {
      const pay = tool({ description: "Pay", needsApproval: true, run: () => done.push(`${name} paid`) });
      return [name, player(name, callsOnce("pay"), { pay })];
    }
    const [[first, a], [second, b]] = [logicOf(each.members[0]), logicOf(each.members[1])];
    const common = { name, show: each.show, review: each.review ? [first] : [] };
    let assessments = 0;
    const manage = (request: ModelRequest) => {
      if (!request.output) return "All done";
      if (!JSON.stringify(request.output).includes("satisfied")) return plan("Work");
      return ledger([first, second, null][assessments++ % 3]!);
    };
    const built = {
      sequential: () => sequential({ ...common, agents: [a, b] }),
      concurrent: () => concurrent({ ...common, agents: [a, b] }),
      mapEach: () => mapEach({ ...common, agent: a, items: () => ["x", "y"], aggregate: b }),
      groupChat: () => groupChat({ ...common, agents: [a, b], maxRounds: 2 }),
      magentic: () => magentic({ ...common, agents: [a, b], manager: player(`${name}-boss`, manage) }),
      handoff: () => {
        const front = player("front", () => calling(`transfer_to_${first}`));
        return handoff({ ...common, agents: [front, a], handoffs: { front: [first], [first]: [] } });
      },
      tool: () =>
        player(name, callsOnce("team", { request: "Work" }), { team: agentTool(a, { description: "Team" }) }),
    };
    return [name, built[each.kind]()];
  }
  return { flow: workflow(logicOf(team)[1] as never), done, requests };
}

const VERDICTS = [{ approved: true }, { approved: false, comment: "Again" }, { approved: false }];

/** Two messages. The first pauses get `verdicts`, and the rest a yes. */
async function play(team: Team, verdicts: typeof VERDICTS, restarts: boolean) {
  const { flow, done, requests } = build(team);
  const server = await serve(flow);
  const client = connect(server.url);
  const left = [...verdicts];
  let allowed = 0;
  const ends = [];
  for (const text of ["Go", "Once more"]) {
    let run = await client.send(text);
    while (run.interrupts.length > 0) {
      if (restarts) await server.restart();
      const verdict = left.shift() ?? { approved: true };
      if (verdict.approved)
        allowed += run.interrupts.filter(({ message }) => message?.includes("pay")).length;
      run = await client.answer(verdict);
    }
    expect(run.error).toBeUndefined();
    const said = run.messages.flatMap(({ role, content }) => (role === "assistant" && content) || []);
    ends.push({ value: run.value, said: (said as string[]).sort() });
  }
  requests.forEach(expectLegal);
  expect(done.filter((entry) => entry.endsWith("paid"))).toHaveLength(allowed);
  return { done: done.sort(), ends };
}

test("patterns nested at random do the same work with a restart at every pause as with none", async () => {
  await fc.assert(
    fc.asyncProperty(
      teams(3),
      fc.array(fc.constantFrom(...VERDICTS), { maxLength: 4 }),
      async (team, verdicts) => {
        expect(await play(team, verdicts, true)).toEqual(await play(team, verdicts, false));
      },
    ),
    { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.TEAMS ?? 8), endOnFailure: true },
  );
}, 600_000);
