import type { Model } from "@waystate/core";
import type { ScriptedReply } from "@waystate/testing";
import { call, type Cue, reply, standIn } from "../stand-in.js";
import { count } from "../wording.js";
import type { Finding, Role } from "./agents.js";
import type { Source } from "./library.js";

const CONCLUSION = "## Conclusion";

const rules: Record<Role, (cue: Cue) => ScriptedReply> = {
  planner({ text }) {
    const { request, feedback } = JSON.parse(text) as { request: string; feedback: string[] };
    // These questions would put findings on vans under any title, so another request is researched as it stands.
    const title = request.trim() || "Electric vans";
    const questions = /\b(vans?|electric|fleet)\b/i.test(title)
      ? ["What does it cost?", "How did the pilot go?", "What are the risks?"]
      : [title];
    return { output: { title, questions: [...questions, ...feedback].slice(0, 8) } };
  },

  researcher({ text, result }) {
    if (result === undefined) return call("search", { query: text });
    const { results = [] } = result as { results?: Source[] };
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
    const answered = answers.filter(({ findings }) => findings.length > 0).length;
    const conclusion = reply(
      `${CONCLUSION}\n\nThe library has findings for ${answered} of ${count(answers.length, "question")}.`,
    );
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
