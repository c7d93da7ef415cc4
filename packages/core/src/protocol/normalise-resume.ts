import { isRecord, WaystateError } from "../base/index.js";

// Before AG-UI 1.0 settled on a list of entries, Microsoft Agent Framework had its own shapes, which its server
// still takes. These only move an answer to its place. Whether it is a yes is for its question to say.

type Fields = Record<string, unknown>;

const LISTS = ["interrupts", "interrupt"];
const CALL_IDS = ["toolCallId", "tool_call_id"];
const IDS = ["interruptId", "interrupt_id", "id", ...CALL_IDS];
const ANSWERS = ["payload", "value", "response"];
const ENVELOPE = new Set([...IDS, "status", "type", "metadata"]);

/** A request's answers as a list of entries. What has no known shape is left for validation to name. */
export function normaliseResume(resume: unknown, props: unknown): unknown {
  const own = entriesOf(resume);
  if (!isRecord(props) || (Array.isArray(own) ? own.length > 0 : own !== undefined)) return own;
  return (
    forwarded(isRecord(props.command) ? props.command.resume : undefined) ?? forwarded(props.resume) ?? own
  );
}

/** The props are the application's, so a member of this name that is no list of answers is left to it. */
function forwarded(resume: unknown): unknown[] | undefined {
  try {
    const entries = entriesOf(resume);
    return Array.isArray(entries) && entries.length > 0 && entries.every(isEntry) ? entries : undefined;
  } catch {
    return undefined;
  }
}

function isEntry(entry: unknown): boolean {
  return (
    isRecord(entry) &&
    typeof entry.interruptId === "string" &&
    (entry.status === "resolved" || entry.status === "cancelled")
  );
}

function entriesOf(resume: unknown): unknown {
  const list = isRecord(resume) ? unwrap(resume) : resume;
  return Array.isArray(list)
    ? list.map((raw: unknown, index) => (isRecord(raw) ? entryOf(raw, index) : raw))
    : list;
}

function unwrap(resume: Fields): unknown {
  const names = present(resume);
  const list = LISTS.find((name) => names.includes(name));
  if (list === undefined) return names.length === 0 ? [] : [resume];
  assertAlone(list, names, "resume");
  return resume[list];
}

function entryOf(raw: Fields, index: number): Fields {
  const idName = IDS.find((name) => raw[name]) ?? "interruptId";
  const names = present(raw).filter((name) => !ENVELOPE.has(name));
  const answer = ANSWERS.find((name) => names.includes(name));
  const isCurrent = answer === "payload" && raw.status && (raw.interruptId ?? raw.interrupt_id);
  if (answer && !isCurrent) assertAlone(answer, names, `resume[${index}]`);
  // With no member for it, the answer is the rest of the entry.
  const payload = answer ? raw[answer] : Object.fromEntries(names.map((name) => [name, raw[name]]));
  return {
    interruptId: raw[idName],
    ...(CALL_IDS.includes(idName) && { metadata: { namesCall: true } }),
    status: raw.status === "" ? "resolved" : (raw.status ?? "resolved"),
    ...(names.length > 0 && { payload }),
  };
}

function present(fields: Fields): string[] {
  return Object.keys(fields).filter((name) => fields[name] !== null && fields[name] !== undefined);
}

/** A member beside the answer might take back its yes, or correct its data. */
function assertAlone(name: string, names: string[], path: string): void {
  const other = names.find((each) => each !== name);
  if (other === undefined) return;
  throw new WaystateError(
    "INVALID_REQUEST",
    `${path}: holds ${JSON.stringify(other.slice(0, 40))} beside ${name}, so its answer is not clear. Send [{ interruptId, status, payload }].`,
  );
}
