import { type Exit, traitsOf } from "@waystate/core/extend";
import { z } from "zod";
import type { Member } from "./cast.js";
import { badDefinition, checkChoice, checkNames } from "./definition.js";

/** The target that ends the pattern. No participant can have this name. */
export const DONE = "done";
export const END_TOOL = "end_conversation";
export const RETURN_TOOL = "return_to_user";

/** One participant's way out. */
export interface Routes {
  /** By the name of the tool that leads to each. */
  targets: Map<string, Member>;
  mayEnd: boolean;
  /** Only an agent can be given tools to choose with. */
  chooses: boolean;
  /** Whether the thread goes back to whoever handed it over. */
  returns: boolean;
}

export type Graph = Readonly<Record<string, readonly string[] | undefined>>;

const Reason = z.object({ reason: z.string().optional().describe("What they need to know to take over") });

/** Checks the graph, and gives each member's routes. Without a graph, every agent reaches everyone else. */
export function routesOf(
  pattern: string,
  members: Member[],
  start: Member,
  graph: Graph | undefined,
): Map<Member, Routes> {
  const names = members.map(({ name }) => name);
  const declared = new Map(Object.entries(graph ?? {}));
  for (const [from, targets = []] of declared) {
    checkChoice(pattern, "handoffs", from, names);
    checkNames(pattern, `handoffs.${from}`, targets, [...names.filter((name) => name !== from), DONE]);
  }

  const routes = new Map(
    members.map((member): [Member, Routes] => {
      const chooses = traitsOf(member.source).agent !== undefined;
      const own = declared.get(member.name);
      const allowed = own ?? (graph || !chooses ? [] : names);
      if (!chooses && allowed.length > 1) {
        throw badDefinition(
          pattern,
          `lets "${member.name}" choose between targets, which only an agent can do. Give it one at most.`,
        );
      }
      const targets = new Map<string, Member>();
      for (const target of members.filter((other) => other !== member && allowed.includes(other.name))) {
        const tool = `transfer_to_${target.key.replace(/[^\w-]/g, "_").slice(0, 48)}`;
        targets.set(targets.has(tool) ? `${tool}_${members.indexOf(target)}` : tool, target);
      }
      return [member, { targets, mayEnd: allowed.includes(DONE), chooses, returns: !chooses && !own }];
    }),
  );

  const reached = new Set([start]);
  for (const member of reached)
    for (const target of routes.get(member)?.targets.values() ?? []) reached.add(target);
  const stranded = members.find((member) => !reached.has(member));
  if (stranded)
    throw badDefinition(
      pattern,
      `has no way from "${start.name}" to "${stranded.name}". Add one to "handoffs".`,
    );
  return routes;
}

/** The tools with which an agent takes its routes. */
export function exitsOf({ targets, mayEnd }: Routes, autonomous: boolean): Record<string, Exit> {
  const exits: Record<string, Exit> = {};
  for (const [tool, { name, description }] of targets) {
    exits[tool] = {
      description: `Hand the conversation to ${name}${description ? `: ${description}` : "."}`,
      input: Reason,
      result: `${name} has the conversation now.`,
    };
  }
  if (mayEnd)
    exits[END_TOOL] = {
      description: "End the conversation, once nothing is left to do.",
      result: "The conversation has ended.",
    };
  if (autonomous) {
    exits[RETURN_TOOL] = {
      description:
        "Stop working, because the request is met or only the user can take it further. Give your answer with this call.",
      result: "It is the user's turn.",
    };
  }
  return exits;
}
