import type { AuditItem, HistoryItem, Json, ModelCallRecord, Relative, ThreadStatus } from "@waystate/core";
import { valueText } from "../parts/wording.js";

/** An entry of the audit trail. Any field may be missing: the owner of a case reads few, and an erasure leaves fewer. */
export interface Entry {
  action: string;
  by: string;
  interruptId?: string;
  onBehalfOf?: string[];
  question?: string;
  status?: "resolved" | "cancelled";
  result?: "counted" | "settled";
  approved?: boolean;
  shown?: Json;
  edited?: Json;
  payload?: Json;
  to?: string;
  effect?: string;
  idempotencyKey?: string;
  key?: string;
  grants?: { interruptId: string; approval?: string; by: string[] }[];
  release?: string;
  code?: string;
  output?: Json;
  comment?: string;
  reason?: string;
  found?: string;
  taken?: boolean;
  from?: string;
  revision?: number;
  repeatEffects?: boolean;
  effects?: { name: string }[];
  events?: string[];
}

type Told =
  | { type: "start" }
  | { type: "rewind"; to: number }
  | { type: "call"; call: ModelCallRecord }
  | { type: "children"; children: Relative[]; first: number }
  | { type: "rest"; status: Exclude<ThreadStatus, "running">; state: string }
  | { type: "entry"; entry: Entry };

/** One line of a story. */
export type Moment = Told & { id: string; at: string };

/** Of what one commit holds, these come before its audit entries. */
const CAUSES = new Set<Moment["type"]>(["start", "rewind", "call"]);

/** Finds what is worth telling in a thread's commits, which it is given in order. */
export class Chronicle {
  /** Each `follows` that many of the audit entries that have the same time. */
  readonly moments: (Moment & { follows: number })[] = [];
  /** How many audit entries the commits of each time have. */
  readonly #audited = new Map<string, number>();
  #status: ThreadStatus | undefined;
  #state = "";
  #waitedIn: string | undefined;
  #children = 0;

  add({
    revision,
    at,
    status,
    transitions,
    modelCalls = [],
    children,
    rewoundTo,
    audited = 0,
  }: HistoryItem): void {
    const told: Told[] = [];
    if (this.#status === undefined) told.push({ type: "start" });
    if (rewoundTo !== undefined) told.push({ type: "rewind", to: rewoundTo });
    for (const call of modelCalls) told.push({ type: "call", call });
    if (children) told.push({ type: "children", children, first: this.#children + 1 });
    this.#children += children?.length ?? 0;

    const move = transitions.findLast(({ machine }) => machine === undefined);
    if (move) this.#state = valueText(move.value);
    // A poll comes to rest in the same state again and again.
    const isNews = status === "waiting" ? this.#waitedIn !== this.#state : status !== this.#status;
    if (status !== "running" && isNews) {
      if (status === "finished") this.#dropLastEnd();
      told.push({ type: "rest", status, state: this.#state });
      this.#waitedIn = status === "waiting" ? this.#state : undefined;
    }
    this.#status = status;
    const earlier = this.#audited.get(at) ?? 0;
    if (audited > 0) this.#audited.set(at, earlier + audited);
    for (const [index, each] of told.entries()) {
      const follows = CAUSES.has(each.type) ? earlier : earlier + audited;
      this.moments.push({ ...each, at, id: `${revision}.${index}`, follows });
    }
  }

  /** Its moments and the audit trail's in one, by time. Each keeps its own order. */
  interleave(entries: readonly Moment[]): Moment[] {
    const all: Moment[] = [];
    let next = 0;
    let placed = { at: "", count: 0 };
    for (const moment of this.moments) {
      // The commits of 0.1.0 do not count their entries.
      const follows = this.#audited.has(moment.at) || CAUSES.has(moment.type) ? moment.follows : Infinity;
      if (placed.at !== moment.at) placed = { at: moment.at, count: 0 };
      for (let entry = entries[next]; entry && entry.at <= moment.at; entry = entries[++next]) {
        if (entry.at === moment.at && placed.count >= follows) break;
        if (entry.at === moment.at) placed.count++;
        all.push(entry);
      }
      all.push(moment);
    }
    return all.concat(entries.slice(next));
  }

  /** A chat finishes with each reply, and only its latest end is one. */
  #dropLastEnd(): void {
    const index = this.moments.findLastIndex(({ type }) => type !== "call");
    const last = this.moments[index];
    if (last?.type === "rest" && last.status === "finished" && last.state === this.#state)
      this.moments.splice(index, 1);
  }
}

export function momentOf(item: AuditItem, index: number): Moment {
  return { type: "entry", entry: item, at: item.at, id: String(index) };
}
