import type { Json } from "@waystate/core";
import {
  Ban,
  Check,
  Forward,
  GitBranch,
  KeyRound,
  MessageCircle,
  Pencil,
  SearchCheck,
  Wrench,
  X,
  Zap,
} from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { DataView } from "../forms/data-view.js";
import { Edits, editsBetween } from "../forms/edits.js";
import { isRecord } from "../parts/json.js";
import { namesText, shortId } from "../parts/wording.js";
import type { Entry } from "./moments.js";
import type { Setting, Telling } from "./telling.js";

const RELEASES: Record<string, string> = {
  rerun: "had the thread try again",
  output: "released the thread, and supplied the step’s result",
  fail: "released the thread by failing the step",
  dismiss: "released the thread, and dismissed an effect’s outcome",
};

const FINDINGS: Record<string, string> = { done: "had happened", absent: "had not happened" };

const who = ({ by }: Entry): ReactNode => (by === "" ? "The engine" : <b>{by}</b>);
const effectOf = ({ effect }: Entry, otherwise: string): ReactNode => (effect ? <b>{effect}</b> : otherwise);

/** Ends a sentence. A question brings its own stop. */
const about = (question: string | undefined, otherwise: string): ReactNode =>
  question ? <q>{question}</q> : `${otherwise}.`;

const remark = (text: unknown): ReactNode =>
  typeof text === "string" && text !== "" && <blockquote>{text}</blockquote>;

const keyLine = (key: string | undefined): ReactNode =>
  key !== undefined && (
    <small>
      Its key is <code>{key}</code>.
    </small>
  );

function folded(label: string, value: Json | undefined): ReactNode {
  return (
    value !== undefined && (
      <details>
        <summary>{label}</summary>
        <DataView value={value} />
      </details>
    )
  );
}

/** What a thread that was ended never heard of. */
function unheard({ effects, events }: Entry): ReactNode {
  return (
    <>
      {effects && <small>Still under way: {namesText(effects.map(({ name }) => name))}.</small>}
      {events && <small>Events that were not taken: {namesText(events)}.</small>}
    </>
  );
}

const TELLERS: Record<string, (entry: Entry, setting: Setting) => Telling> = {
  answer: tellAnswer,
  spend: tellSpend,
  delegate: (entry, { questionOf }) => ({
    icon: Forward,
    sentence: (
      <>
        {who(entry)}{" "}
        {entry.to === entry.by ? (
          "took back their seat on"
        ) : (
          <>
            asked <b>{entry.to}</b> to stand in on
          </>
        )}{" "}
        {about(questionOf(entry.interruptId), "a request")}
      </>
    ),
  }),
  retry: (entry) => ({
    icon: Wrench,
    tone: "warn",
    sentence: (
      <>
        {who(entry)} {RELEASES[entry.release ?? "rerun"]}.
      </>
    ),
    details: (
      <>
        {entry.code && (
          <small>
            It had stopped with <code>{entry.code}</code>.
          </small>
        )}
        {remark(entry.comment)}
        {folded("The result", entry.output)}
      </>
    ),
  }),
  terminate: (entry) => ({
    icon: Ban,
    tone: "bad",
    sentence: <>{who(entry)} terminated the thread.</>,
    details: (
      <>
        {remark(entry.reason)}
        {unheard(entry)}
      </>
    ),
  }),
  end: (entry) => ({
    icon: Ban,
    tone: "bad",
    sentence: "The workflow could not go on after that.",
    details: unheard(entry),
  }),
  fork: (entry, { workflow, hrefTo }) => ({
    icon: GitBranch,
    tone: "link",
    sentence: (
      <>
        {who(entry)} forked it from{" "}
        {entry.from === undefined ? (
          "another thread"
        ) : (
          <a href={hrefTo({ workflow, threadId: entry.from })}>{shortId(entry.from)}</a>
        )}
        {entry.revision !== undefined && `, at step ${entry.revision}`}
        {entry.repeatEffects && ", and allowed its effects to run again"}.
      </>
    ),
  }),
  reconcile: (entry) => ({
    icon: SearchCheck,
    sentence: (
      <>
        A check found that {effectOf(entry, "an effect")} {FINDINGS[entry.found ?? ""]}
        {entry.found === "absent" && ", so it was safe to try again"}.
      </>
    ),
    details: keyLine(entry.idempotencyKey),
  }),
  outcome: (entry) => ({
    icon: SearchCheck,
    sentence: (
      <>
        Word came late that {effectOf(entry, "an effect")} {FINDINGS[entry.found ?? ""] ?? "had failed"}
        {entry.taken === false && ", after the thread had moved on"}.
      </>
    ),
    details: keyLine(entry.idempotencyKey),
  }),
  "free-claim": (entry) => ({
    icon: KeyRound,
    tone: "warn",
    sentence: (
      <>
        {who(entry)} freed the claim of {effectOf(entry, "an effect")}, which may now run again.
      </>
    ),
    details: (
      <>
        {keyLine(entry.key)}
        {remark(entry.reason)}
      </>
    ),
  }),
};

/** Tells an entry of the audit trail. */
export function tellEntry(entry: Entry, setting: Setting): Telling {
  // A server may be newer than its page.
  return (
    TELLERS[entry.action]?.(entry, setting) ?? {
      icon: Wrench,
      sentence: (
        <>
          {who(entry)}: {entry.action}.
        </>
      ),
    }
  );
}

function verdictOf({ status, approved, edited }: Entry): Pick<Telling, "icon" | "tone"> & { verb: string } {
  if (status === "cancelled") return { icon: Ban, verb: "cancelled" };
  if (approved === undefined) return { icon: MessageCircle, verb: "answered" };
  if (!approved) return { icon: X, tone: "bad", verb: "declined" };
  if (edited === undefined) return { icon: Check, tone: "good", verb: "approved" };
  return { icon: Pencil, tone: "good", verb: "edited and approved" };
}

function tellAnswer(entry: Entry): Telling {
  const { question, onBehalfOf, approved, shown, edited, payload, result } = entry;
  const { verb, ...look } = verdictOf(entry);
  const isApproval = approved !== undefined;
  return {
    ...look,
    sentence: (
      <>
        {who(entry)}
        {onBehalfOf && `, standing in for ${namesText(onBehalfOf)},`} {verb}{" "}
        {about(question, isApproval ? "a request" : "a question")}
      </>
    ),
    details: (
      <>
        {edited !== undefined && <Edits edits={editsBetween(shown, edited)} />}
        {isApproval && isRecord(payload) && remark(payload.comment)}
        {result === "counted" && <small>The vote was counted, and more were needed.</small>}
        {folded("What they were shown", shown)}
        {!isApproval && folded("Their answer", payload)}
      </>
    ),
  };
}

function tellSpend(entry: Entry, { questionOf }: Setting): Telling {
  const yeses = entry.grants?.map(({ interruptId, approval, by }, index) => (
    <Fragment key={index}>
      {index > 0 && " It also had"} the yes of {by.length > 0 ? <b>{namesText(by)}</b> : "an approver"} to{" "}
      {about(questionOf(interruptId), approval ?? "an earlier request")}
    </Fragment>
  ));
  return {
    icon: Zap,
    tone: "good",
    sentence: (
      <>
        {effectOf(entry, "An effect")} started on{yeses ?? " the yes that it needed."}
      </>
    ),
    details: keyLine(entry.idempotencyKey),
  };
}
