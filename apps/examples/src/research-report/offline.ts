import type { Model } from "@waystate/core";
import type { ScriptedReply } from "@waystate/testing";
import { type Cue, standIn } from "../stand-in.js";
import type { Finding, Role } from "./agents.js";
import type { Source } from "./library.js";

const CONCLUSION = "## Conclusion";

const rules: Record<Role, (cue: Cue) => ScriptedReply> = {
  planner({ text }) {
    const { request, feedback } = JSON.parse(text) as { request: string; feedback: string[] };
    const questions = [
      "What does it cost?",
      "How did the pilot go?",
      "What are the risks?",
      ...feedback,
    ].slice(0, 8);
    return { output: { title: request.trim() || "Electric vans", questions } };
  },

  researcher({ text, result }) {
    if (result === undefined) return { toolCalls: [{ name: "search", args: { query: text } }] };
    const { results } = result as { results: Source[] };
    return { output: { findings: results.map(({ id, text: claim }) => ({ claim, sourceId: id })) } };
  },

  // The first draft lacks a conclusion, so that the critic has something to send back.
  writer({ text }) {
    const [brief = ""] = text.split("\n");
    const { answers } = JSON.parse(brief) as { answers: { question: string; findings: Finding[] }[] };
    const sections = answers.map(({ question, findings }) => {
      const claims = findings.map(({ claim, sourceId }) => `${claim} [@${sourceId}]`);
      return `## ${question}\n\n${claims.join(" ") || "This stays open."}`;
    });
    const conclusion = `${CONCLUSION}\n\nThe sample library is all about electric vans. (offline stand-in)`;
    return [...sections, ...(text.includes("[critic]") ? [conclusion] : [])].join("\n\n");
  },

  critic({ text }) {
    const approved = text.includes(CONCLUSION);
    return { output: { approved, problems: approved ? [] : ["It has no conclusion."] } };
  },
};

export function offlineResearchModel(role: Role): Model {
  return standIn(rules[role]);
}
