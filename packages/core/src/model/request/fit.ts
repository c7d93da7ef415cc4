import type { ModelMessage } from "../model.js";
import type { Notebook } from "./notebook.js";
import type { Notice } from "./notice.js";
import { keyOf } from "./omissions.js";
import type { Prompt, Summariser } from "./prompt.js";
import { lastId, shorten } from "./shorten.js";
import { extendSummary } from "./summary.js";

/** What the thread brings to a request. */
export interface RequestSetting {
  notebook: Notebook;
  /** The name of the agent that asks. */
  agent: string;
  /** Tells apart the views that agents of one name have of the conversation. */
  scope: string;
  summarise: Summariser;
  notify: (notice: Notice) => void;
  signal: AbortSignal;
}

export interface Fitted {
  messages: ModelMessage[];
  /** Call it once the provider has taken the request. It stores the new cut, and says what was left out. */
  taken?: () => void;
}

/** Shortens messages to `budget` tokens from where `reader` last cut them, with a summary if the agent wants one. */
export async function fit(
  all: ModelMessage[],
  { essential, history: { summarise: wantsSummary } = {} }: Prompt,
  { budget, reader }: { budget: number; reader: string },
  { notebook, summarise, notify }: RequestSetting,
): Promise<Fitted> {
  let cut = notebook.cut(reader, new Set(all.map(({ id }) => id)));
  let shortened = shorten(all, { budget, essential, cut });
  // What the summary has yet to cover may take several requests.
  for (let owed = shortened.dropped; wantsSummary && owed.length > 0;) {
    const next = await extendSummary(cut, owed, { budget, essential }, summarise);
    if (!next) break;
    // It has been paid for, so it is stored whatever becomes of the request.
    notebook.moveCut(reader, cut, next);
    notify(historyNotice("replaced by a summary"));
    cut = next;
    shortened = shorten(all, { budget, essential, cut });
    const rest = owed.slice(owed.findIndex((step) => lastId(step) === next.through) + 1);
    owed = rest.length > 0 ? rest : shortened.dropped;
  }

  const { messages, dropped, clipped } = shortened;
  const last = dropped.at(-1);
  return {
    messages,
    taken() {
      if (last) notify(historyNotice("left out"));
      // A summary that has failed is tried again at the next turn, so the cut stays where it was.
      if (last && !wantsSummary) notebook.moveCut(reader, cut, { through: lastId(last) });
      for (const message of clipped) if (notebook.isNews(keyOf.text(message))) notify(cutNotice(message));
    },
  };
}

function historyNotice(how: string): Notice {
  return {
    code: "HISTORY_SHORTENED",
    message: `The conversation is too long for the model, so its start is ${how}. The thread keeps all of it.`,
  };
}

function cutNotice({ role }: ModelMessage): Notice {
  return {
    code: "MESSAGE_CUT",
    message: `${role === "tool" ? "A tool's result" : "A message"} is too long for the model, so its middle is left out. The thread keeps all of it.`,
  };
}
