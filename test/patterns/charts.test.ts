import { chartOf, workflow } from "@waystate/core";
import { groupChat, handoff } from "@waystate/patterns";
import { expect, test } from "vitest";
import { player } from "./rig.js";

const team = () => ({ name: "team", agents: [player("a", []), player("b", [])] });
const transitionsOf = (pattern) => chartOf(workflow(pattern)).machines[0].transitions;

test("a group chat with a manager shows no way to a speaker but through the manager", () => {
  const onward = transitionsOf(groupChat({ ...team(), manager: player("boss", []) }))
    .filter(({ source }) => source === "choosing")
    .flatMap(({ targets }) => targets);
  expect(onward).toEqual(["consulting", "done"]);
});

test("a handoff has one line to its end, however many take part", () => {
  expect(transitionsOf(handoff(team())).filter(({ targets }) => targets.includes("done"))).toMatchObject([
    { source: "", label: "[ended]" },
  ]);
});
