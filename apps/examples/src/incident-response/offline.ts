import type { Model } from "@waystate/core";
import type { ScriptedReply } from "@waystate/testing";
import { call, type Cue, reply, standIn } from "../stand-in.js";
import { count } from "../wording.js";
import type { Findings, Role } from "./agents.js";

type Rule = (cue: Cue) => ScriptedReply;

const briefIn = (text: string): { service: string; findings: Findings } =>
  JSON.parse(text) as { service: string; findings: Findings };

const ago = (minutes: number): string =>
  `${minutes < 1440 ? count(minutes, "minute") : count(Math.floor(minutes / 1440), "day")} ago`;

function analyst<Reading>(judge: (reading: Reading) => [suspect: boolean, summary: string]): Rule {
  return ({ text, called, result }) => {
    if (result === undefined) return call("read", { service: briefIn(text).service });
    const [suspect, summary] = called?.error ? [false, "Could not be read."] : judge(result as Reading);
    return { output: { suspect, summary: reply(summary) } };
  };
}

const rules: Record<Role, Rule> = {
  logs: analyst<{ topError: string; perMinute: number }>(({ topError, perMinute }) => [
    perMinute > 100,
    `"${topError}", ${perMinute} times a minute.`,
  ]),
  metrics: analyst<{ cpu: number; replicas: number }>(({ cpu, replicas }) => [
    cpu > 0.85,
    `CPU is at ${Math.round(cpu * 100)}% on ${replicas} replicas.`,
  ]),
  releases: analyst<{ current: string; minutesAgo: number }>(({ current, minutesAgo }) => [
    minutesAgo < 60,
    `${current} went out ${ago(minutesAgo)}.`,
  ]),

  commander({ text, request }) {
    const offered = (name: string): boolean => request.tools.some((tool) => tool.name === name);
    if (offered("REDEPLOY")) return call("REDEPLOY");
    if (offered("SCALE") && briefIn(text).findings.metrics?.suspect) return call("SCALE", { replicas: 6 });
    return call("ESCALATE", { reason: "No fix is left that the findings support." });
  },

  spokesperson: ({ text }) => ({
    output: {
      text: reply(`Some requests to ${briefIn(text).service} failed earlier today. It is working again.`),
    },
  }),
};

export function offlineIncidentModel(role: Role): Model {
  return standIn(rules[role]);
}
