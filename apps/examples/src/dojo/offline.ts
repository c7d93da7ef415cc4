import type { ModelRequest } from "@waystate/core";
import type { ScriptedReply } from "@waystate/testing";
import type { Cue } from "../stand-in.js";
import type { Recipe } from "./shared-state.js";

const reply = (text: string): string => `${text} (offline stand-in)`;

/** Calls a tool, unless it is the front end's and this client has not sent it. */
function call(request: ModelRequest, name: string, args: object): ScriptedReply {
  return request.tools.some((tool) => tool.name === name)
    ? { toolCalls: [{ name, args }] }
    : reply(`This example needs the frontend tool ${name}, which the request does not offer.`);
}

/** `showState` puts the state on a line of its own in the instructions. */
function shownState<State>({ instructions }: ModelRequest): State {
  return JSON.parse(/sees too:\n(.+)/.exec(instructions)?.[1] ?? "{}") as State;
}

function fieldsOf(result: unknown): Record<string, unknown> {
  return typeof result === "object" && result !== null ? { ...result } : {};
}

const stepsFor = (task: string): string[] =>
  ["Research", "Draft", "Review"].map((verb) => `${verb}: ${task}`);

export function chat({ text, result, request }: Cue): ScriptedReply {
  if (result !== undefined) return reply(`The front end answered ${JSON.stringify(result)}.`);
  if (/background/i.test(text)) {
    const background = /\bto (.+?)[.!]?$/i.exec(text)?.[1] ?? "linear-gradient(teal, navy)";
    return call(request, "change_background", { background });
  }
  const context = /application:\n(.+)/s.exec(request.instructions)?.[1];
  return reply(`You said: ${text}${context ? `\n\nYour application told me: ${context}` : ""}`);
}

export function reasoning({ text }: Cue): ScriptedReply {
  const words = text.split(/\s+/).filter(Boolean).length;
  return {
    reasoning: `I cannot think about "${text}", but I can count its words.`,
    text: reply(`Your message has ${words} ${words === 1 ? "word" : "words"}.`),
  };
}

export function multimodal({ request }: Cue): ScriptedReply {
  const content = request.messages.findLast(({ role }) => role === "user")?.content;
  const attached = (Array.isArray(content) ? content : []).flatMap((part) =>
    part.type === "text" ? [] : (part.source.mimeType ?? part.type),
  );
  return reply(attached.length > 0 ? `I received ${attached.join(" and ")}.` : "Nothing is attached.");
}

export function weather({ text, result, request }: Cue): ScriptedReply {
  if (result !== undefined) {
    const { temperature, conditions } = fieldsOf(result);
    return reply(`It is ${String(temperature)} °C and ${String(conditions)}.`);
  }
  const location = /\b(?:in|at|for) ([^?.!]+)/i.exec(text)?.[1];
  return location ? call(request, "get_weather", { location }) : reply('Try "What is the weather in Oslo?"');
}

export function proposal({ text, result, request }: Cue): ScriptedReply {
  if (result === undefined) {
    const steps = stepsFor(text).map((description) => ({ description, status: "enabled" }));
    return call(request, "generate_task_steps", { steps });
  }
  const { accepted, steps } = fieldsOf(result);
  if (accepted !== true) return reply("What should I change?");
  const kept = (Array.isArray(steps) ? steps : [])
    .map(fieldsOf)
    .filter(({ status }) => status !== "disabled");
  return reply(`Going ahead with: ${kept.map(({ description }) => description).join("; ")}.`);
}

export function plan({ text, result, request }: Cue): ScriptedReply {
  return typeof result === "string" ? reply(result) : call(request, "carry_out", { steps: stepsFor(text) });
}

export function haiku({ text, result, request }: Cue): ScriptedReply {
  if (result !== undefined) return reply("There is your haiku.");
  const topic = /\babout ([^?.!]+)/i.exec(text)?.[1] ?? text;
  return call(request, "generate_haiku", {
    japanese: ["鍵なくて", "代役が詠む", "冬の朝"],
    english: ["With no key at hand", `a stand-in writes of ${topic}`, "this winter morning"],
    gradient: "linear-gradient(lavender, white)",
  });
}

export function cook({ text, result, request }: Cue): ScriptedReply {
  const { recipe } = shownState<{ recipe: Recipe }>(request);
  if (result !== undefined) return reply(`I have updated "${recipe.title}".`);
  const name = /\badd (?:some )?([^?.!]+)/i.exec(text)?.[1] ?? "fresh herbs";
  return call(request, "update_recipe", {
    recipe: {
      ...recipe,
      title: recipe.title || text,
      ingredients: [...recipe.ingredients, { icon: "🥄", name, amount: "to taste" }],
      instructions: [...recipe.instructions, `Add ${name}.`],
    },
  });
}

export function writer({ text, result, request }: Cue): ScriptedReply {
  if (result !== undefined) {
    return reply(fieldsOf(result).accepted === false ? "The document is as it was." : "The change is kept.");
  }
  const { document } = shownState<{ document: string }>(request);
  const section = `## ${text}\n\nAn offline stand-in wrote this section. Set an API key for a real one.`;
  return call(request, "write_document", { document: [document, section].filter(Boolean).join("\n\n") });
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

export function scheduler({ text, result, request }: Cue): ScriptedReply {
  if (result === undefined) return call(request, "schedule_meeting", { topic: text });
  const { chosen_label: label } = fieldsOf(result);
  return reply(typeof label === "string" ? `The meeting is set for ${label}.` : "No meeting is scheduled.");
}
