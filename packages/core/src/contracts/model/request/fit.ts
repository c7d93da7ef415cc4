import type { ModelMessage } from "../model.js";
import type { Notebook } from "./notebook.js";
import type { Notice } from "./notice.js";
import { attachmentKeys, digest, keyOf } from "./omissions.js";
import type { Prompt, Summariser } from "./prompt.js";
import { type Cut, lastId, shorten } from "./shorten.js";
import { extendSummary } from "./summary.js";

/** What the thread brings to a request. */
export interface RequestSetting {
  notebook: Notebook;
  /** Tells the model apart in the notebook. */
  label: string;
  /** The name of the agent that asks. */
  agent: string;
  /** Tells apart the views that agents of one name have of the conversation. */
  scope: string;
  /** Whether somebody has asked for this very call again, after it failed. */
  insistent: boolean;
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
  { allowed: all, given }: { allowed: ModelMessage[]; given: ModelMessage[] },
  { essential, history = {}, transcript }: Prompt,
  { budget, reader }: { budget: number; reader: string },
  { notebook, summarise, notify }: RequestSetting,
): Promise<Fitted> {
  const wantsSummary = history.summarise;
  const horizon = transcript?.horizon ?? 0;
  const lacksStart = horizon > 0;
  const view = digest(String(history.include as string));
  function covered({ through }: Cut): string {
    // The start of a view with `last` moves on at every turn, and its summary is meant to outlast that.
    if (history.last !== undefined || !wantsSummary) return view;
    const before = given.slice(0, given.findIndex(({ id }) => id === through) + 1);
    const said = before.filter(({ role }) => role !== "reasoning");
    return digest([...said.map(keyOf.text), ...attachmentKeys(said)].join("\n"));
  }
  function moveTo(next: Cut): void {
    const position = transcript?.positionOf(next.through);
    const place = position !== undefined && { place: { position, view } };
    notebook.moveCut(reader, cut, (cut = { ...next, covers: covered(next), ...place }));
  }
  const holds = ({ through }: Cut): boolean => all.some(({ id }) => id === through);
  const cuts = notebook.cuts(reader).filter(({ place }) => !lacksStart || place?.view === view);
  let cut = lacksStart
    ? (cuts.findLast(holds) ?? cuts.findLast(({ place }) => place && place.position < horizon))
    : cuts.findLast((each) => holds(each) && each.covers === covered(each));
  let shortened = shorten(all, { budget, essential, cut, lacksStart });

  /** Returns whether the summary covers all that is dropped, which may take several requests. */
  async function summariseDropped(): Promise<boolean> {
    for (let owed = shortened.dropped; owed.length > 0;) {
      const next = await extendSummary(cut, owed, { budget, essential }, summarise);
      if (!next) return false;
      notify(historyNotice(next.summary === cut?.summary ? "left out" : "replaced by a summary"));
      // It has been paid for, so it is stored whatever becomes of the request.
      moveTo(next);
      owed = owed.slice(owed.findIndex((step) => lastId(step) === next.through) + 1);
    }
    return true;
  }
  for (let goesOn = wantsSummary; goesOn && shortened.dropped.length > 0;) {
    goesOn = await summariseDropped();
    shortened = shorten(all, { budget, essential, cut, lacksStart });
  }

  const { messages, dropped, clipped } = shortened;
  const last = dropped.at(-1);
  return {
    messages,
    taken() {
      if (last || (lacksStart && !(cut && holds(cut)))) notify(historyNotice("left out"));
      // A summary that has failed is tried again at the next turn, so the cut stays where it was.
      if (last && !wantsSummary) moveTo({ through: lastId(last) });
      for (const message of clipped) if (notebook.isNews(keyOf.text(message))) notify(cutNotice(message));
    },
  };
}

export function historyNotice(how: string): Notice {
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
