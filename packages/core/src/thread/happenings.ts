import type { Json } from "../base/index.js";
import type { Report } from "../contracts/index.js";
import type { ActorNode, TakenTransition } from "../statechart/index.js";
import type { Transition } from "./journal.js";
import { subagentIdOf, type View } from "./view.js";

/** Something that a move did, for the journal, the transcript and the client. */
export type Happening =
  | { type: "view"; view: View }
  | { type: "transition"; transition: Transition }
  | { type: "report"; report: Report; node: ActorNode; subagentRunId: string | undefined }
  /** A tagged state has spent a grant. */
  | { type: "spent" };

function pathTo(node: ActorNode): ActorNode["listing"][] {
  return node.parent ? [...pathTo(node.parent.owner), node.listing] : [];
}

/** Gathers what one move does, with the view after each step. */
export class Happenings {
  readonly list: Happening[] = [];
  view: View;
  readonly #look: () => View;

  constructor(view: View, look: () => View) {
    this.view = view;
    this.#look = look;
  }

  noteView(): void {
    this.view = this.#look();
    this.list.push({ type: "view", view: this.view });
  }

  noteTransition(node: ActorNode, event: string | undefined, taken: TakenTransition[]): void {
    if (event !== undefined && !node.hidden && !node.traits.inline) {
      const value = node.value as Json;
      const transition: Transition = node.parent
        ? { machine: node.place, path: pathTo(node), subagentRunId: node.id, event, value }
        : { event, value };
      if (taken.length > 0) transition.taken = taken;
      this.list.push({ type: "transition", transition });
    }
    this.noteView();
  }

  noteReport(node: ActorNode, report: Report): void {
    const isOpen = (id: string): boolean => this.view.spans.some((span) => span.key === id);
    let speaker = node.owner;
    // A subagent must have started before it speaks, and its entry actions run before any view has it.
    if (speaker.parent && speaker.status === "active" && !speaker.hidden && !isOpen(speaker.id))
      this.noteView();
    while (speaker.parent && !isOpen(speaker.id)) speaker = speaker.parent.owner;
    this.list.push({ type: "report", report, node, subagentRunId: subagentIdOf(speaker) });
  }
}
