import type { ModelRequest } from "@waystate/core";
import type { ScriptedReply } from "@waystate/testing";
import { call, type Cue, fieldsOf, isSmallTalk, reply } from "../stand-in.js";
import { count } from "../wording.js";
import type { Recipe } from "./shared-state.js";

/** Calls a tool of the front end, if this client has sent it. */
function callFrontEnd(request: ModelRequest, name: string, args: object): ScriptedReply {
  return request.tools.some((tool) => tool.name === name)
    ? call(name, args)
    : reply(`This example needs the frontend tool ${name}, which this front end does not offer.`);
}

/** What to say of the call that was just made: `success`, unless it failed. */
const report = ({ called }: Cue, success: string): string =>
  reply(called?.error ? `That did not work: ${called.error}` : success);

/** `showState` puts the state on a line of its own in the instructions. */
function shownState<State>({ instructions }: ModelRequest): State {
  return JSON.parse(/sees too:\n(.+)/.exec(instructions)?.[1] ?? "{}") as State;
}

const stepsFor = (task: string): string[] =>
  ["Research", "Draft", "Review"].map((verb) => `${verb}: ${task}`);

export function chat({ text, result, request }: Cue): ScriptedReply {
  if (result !== undefined) return reply(`The front end answered ${JSON.stringify(result)}.`);
  if (/background/i.test(text)) {
    const background = /\bto (.+?)[.!]?$/i.exec(text)?.[1] ?? "linear-gradient(teal, navy)";
    return callFrontEnd(request, "change_background", { background });
  }
  const context = /application:\n(.+)/s.exec(request.instructions)?.[1];
  return reply(`You said: ${text}${context ? `\n\nYour application told me: ${context}` : ""}`);
}

export function reasoning({ text }: Cue): ScriptedReply {
  const words = text.split(/\s+/).filter(Boolean).length;
  return {
    reasoning: `I cannot think about "${text}", but I can count its words.`,
    text: reply(`Your message has ${count(words, "word")}.`),
  };
}

export function multimodal({ request }: Cue): ScriptedReply {
  const content = request.messages.findLast(({ role }) => role === "user")?.content;
  const attached = (Array.isArray(content) ? content : []).flatMap((part) =>
    part.type === "text" ? [] : (part.source.mimeType ?? part.type),
  );
  return reply(attached.length > 0 ? `I received ${attached.join(" and ")}.` : "Nothing is attached.");
}

export function weather(cue: Cue): ScriptedReply {
  const { text, result } = cue;
  if (result !== undefined) {
    const { temperature, conditions } = fieldsOf(result);
    return report(cue, `The sample weather is ${String(temperature)} °C and ${String(conditions)}.`);
  }
  const location = /(?:weather|forecast|temperature|rain|warm|cold).*?\b(?:in|at|for) ([^?.!]+)/i.exec(
    text,
  )?.[1];
  return location ? call("get_weather", { location }) : reply('Try "What is the weather in Oslo?"');
}

export function proposal({ text, result, request }: Cue): ScriptedReply {
  if (result === undefined) {
    const steps = stepsFor(text).map((description) => ({ description, status: "enabled" }));
    return callFrontEnd(request, "generate_task_steps", { steps });
  }
  const { accepted, steps } = fieldsOf(result);
  if (accepted !== true) return reply("What should I change?");
  const kept = (Array.isArray(steps) ? steps : [])
    .map(fieldsOf)
    .filter(({ status }) => status !== "disabled");
  if (kept.length === 0) return reply("No step is left, so I will do nothing.");
  return reply(`Going ahead with: ${kept.map(({ description }) => description).join("; ")}.`);
}

export function plan(cue: Cue): ScriptedReply {
  const { text, result } = cue;
  if (result !== undefined) return report(cue, typeof result === "string" ? result : "");
  return isSmallTalk(text)
    ? reply('Try "Plan a product launch".')
    : call("carry_out", { steps: stepsFor(text) });
}

export function haiku(cue: Cue): ScriptedReply {
  const { text, result, request } = cue;
  if (result !== undefined) return report(cue, "There is your haiku.");
  const topic = /\babout ([^?.!]+)/i.exec(text)?.[1] ?? text;
  return callFrontEnd(request, "generate_haiku", {
    japanese: ["鍵なくて", "代役が詠む", "冬の朝"],
    english: ["With no key at hand", `a stand-in writes of ${topic}`, "this winter morning"],
    gradient: "linear-gradient(lavender, white)",
  });
}

export function cook(cue: Cue): ScriptedReply {
  const { text, result, request } = cue;
  const { recipe } = shownState<{ recipe: Recipe }>(request);
  if (result !== undefined)
    return report(cue, `I have added ${recipe.ingredients.at(-1)?.name} to "${recipe.title}".`);
  const name = /\badd (?:some )?([^?.!]+)/i.exec(text)?.[1] ?? (/improve/i.test(text) && "fresh herbs");
  if (!name) return reply('I can only add ingredients. Try "Add ginger".');
  return call("update_recipe", {
    recipe: {
      ...recipe,
      title: recipe.title || "New recipe",
      ingredients: [...recipe.ingredients, { icon: "🥄", name, amount: "to taste" }],
      instructions: [...recipe.instructions, `Add ${name}.`],
    },
  });
}

export function writer(cue: Cue): ScriptedReply {
  const { text, result, request } = cue;
  if (result !== undefined) {
    const { accepted, approved } = fieldsOf(result);
    return report(
      cue,
      accepted === false || approved === false ? "The document is as it was." : "The change is kept.",
    );
  }
  const { document } = shownState<{ document: string }>(request);
  const section = `## ${text}\n\nAn offline stand-in wrote this section. Set an API key for a real one.`;
  return callFrontEnd(request, "write_document", {
    document: [document, section].filter(Boolean).join("\n\n"),
  });
}

export function travel({ text }: Cue): ScriptedReply {
  type Offer = { airline?: string; name?: string };
  const { offers, itinerary = {} } = JSON.parse(text) as {
    offers?: Offer[];
    itinerary?: Record<string, Offer>;
  };
  const names = (offers ?? Object.values(itinerary)).map((offer) => offer.airline ?? offer.name);
  return reply(offers ? `I recommend ${names[0]}.` : `Your trip: ${names.join(", ") || "nothing chosen"}.`);
}

export function scheduler({ text, called }: Cue): ScriptedReply {
  if (called) {
    const { chosen_label: label, chosen_time: time } = fieldsOf(called.value);
    const when = label || time;
    return reply(typeof when === "string" ? `The meeting is set for ${when}.` : "No meeting is scheduled.");
  }
  if (isSmallTalk(text)) return reply('Try "Schedule a budget review".');
  return call("schedule_meeting", { topic: text.replace(/^(schedule|book) (an? )?(?=\S)/i, "") });
}
