import { type Chat, groupChat } from "@waystate/patterns";
import { expect, test } from "vitest";
import { z } from "zod";
import { deploy, invoking, player } from "./rig.js";

const picking = (next: string | null, instruction = "") => ({ output: { next, instruction } });

test("speakers rotate, for three turns each by default, and the rounds are published", async () => {
  const run = await (
    await deploy(
      groupChat({ name: "chat", agents: [player("a", ["1", "3", "5"]), player("b", ["2", "4", "6"])] }),
    )
  ).send("go");
  expect([run.text, run.state.rounds, run.value]).toEqual(["1\n2\n3\n4\n5\n6", 6, "done"]);
});

test.each([undefined, "The task"])(
  "until ends it, also on the last round, and resultFrom picks the result (input: %s)",
  async (input) => {
    const writer = player("writer", ["Draft", "Final"]);
    const critic = player("critic", [{ output: { ok: false } }, { output: { ok: true } }], {
      output: z.object({ ok: z.boolean() }),
    });
    const chat = groupChat({
      name: "chat",
      agents: [writer, critic],
      until: ({ last: { output } }) => typeof output !== "string" && output.ok,
      maxRounds: 4,
      resultFrom: "writer",
    });
    const run = await (await deploy(invoking(chat, input))).send("go");
    expect(run.state.output).toEqual({ text: "Final", author: "writer", rounds: 4, ended: "finished" });
    expect(writer.saw(1)).toMatch(/Draft.*\[critic\] \{"ok":false\}/s);
  },
);

test("a function picks each speaker from the chat, and ends it by picking nobody", async () => {
  const seen: Chat[] = [];
  const next = (chat: Chat) => ["b", "b", "a"][seen.push(chat) - 1];
  const run = await (
    await deploy(groupChat({ name: "chat", agents: [player("a", ["3"]), player("b", ["1", "2"])], next }))
  ).send("go");
  expect(run.text).toBe("1\n2\n3");
  expect(seen[1]).toEqual({
    rounds: 1,
    last: { name: "b", output: "1", text: "1" },
    messages: [
      { role: "user", text: "go" },
      { role: "assistant", author: "b", text: "1" },
    ],
  });
});

test("a function that names a stranger is an error", async () => {
  const run = await (
    await deploy(groupChat({ name: "chat", agents: [player("a", [])], next: () => "z" }))
  ).send("go");
  expect(run.error).toEqual({
    code: "DECISION_FAILED",
    message: 'The "next" function of "chat" chose someone who is not a participant.',
  });
});

test("a manager picks and instructs, unseen, and is corrected when it names a stranger", async () => {
  const manager = player("chair", [picking("nobody"), picking("b", "Be brief"), picking(null)]);
  const b = player("b", ["Short"], { description: "Terse" });
  const run = await (
    await deploy(invoking(groupChat({ name: "chat", agents: [player("a", []), b], manager })))
  ).send("go");
  expect(run.state.output).toEqual({ text: "Short", author: "b", rounds: 1, ended: "finished" });
  expect([b.contents(0), manager.saw(0)]).toEqual([
    ["go", "Be brief"],
    expect.stringContaining("- b: Terse"),
  ]);
  expect(JSON.stringify(run.events)).not.toMatch(/chair|Be brief/);
});

test("a manager that never ends it is not asked past maxRounds", async () => {
  const chat = groupChat({
    name: "chat",
    agents: [player("a", ["1", "2"])],
    manager: player("chair", [picking("a"), picking("a")]),
    maxRounds: 2,
  });
  expect((await (await deploy(invoking(chat))).send("go")).state.output).toMatchObject({ ended: "limit" });
});
