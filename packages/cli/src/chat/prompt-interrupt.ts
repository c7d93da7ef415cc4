import type { Interrupt } from "@ag-ui/core";
import type { Answer } from "@waystate/client";
import { type Field, fieldOf, hintOf, propertiesOf, readValue, yesOrNo } from "./read-value.js";
import type { Terminal } from "./terminal.js";

/** Leaves a form from any of its prompts. */
class Abandoned extends Error {
  /** Absent when the input has ended. */
  readonly answer: Answer | undefined;

  constructor(answer?: Answer) {
    super("The form was abandoned.");
    this.answer = answer;
  }
}

/** Shows an interrupt and asks for its answer. Resolves with nothing if the input ends first. */
export async function promptInterrupt(interrupt: Interrupt, terminal: Terminal): Promise<Answer | undefined> {
  const { message, reason, responseSchema, metadata } = interrupt;
  const { data, error, votes }: { data?: unknown; error?: unknown; votes?: unknown } = metadata ?? {};
  if (typeof error === "string") terminal.remark(`That answer was refused: ${error}`);
  terminal.remark(`? ${message ?? reason}`);
  if (data !== undefined) terminal.remark(JSON.stringify(data, undefined, 2).replace(/^/gm, "  "));
  if (Array.isArray(votes))
    for (const vote of votes) terminal.remark(`  Approved so far: ${JSON.stringify(vote)}`);

  const schema = fieldOf(responseSchema);
  const fields = propertiesOf(schema);
  const isApproval = responseSchema
    ? fields.get("approved")?.type === "boolean" &&
      [schema.required ?? []].flat().every((name) => name === "approved")
    : reason === "confirmation" || reason === "tool_call";
  try {
    return {
      payload: await (isApproval
        ? verdict(fields.get("editedArgs"), data, terminal)
        : fill("answer", schema, undefined, terminal)),
    };
  } catch (cause) {
    if (cause instanceof Abandoned) return cause.answer;
    throw cause;
  }
}

/** Only a line that is a yes and nothing else approves: "yes, but only 20" does not. */
async function verdict(editable: Field | undefined, shown: unknown, terminal: Terminal): Promise<object> {
  const choices = editable ? "y, n, e to edit" : "y, n";
  let editedArgs: unknown;
  for (;;) {
    const line = await ask(`Approve? (${choices}) `, terminal);
    if (yesOrNo(line)) return { approved: true, ...(editedArgs !== undefined && { editedArgs }) };
    const [no, comment] = /^no?(?:[\s,.:]+(.*))?$/i.exec(line) ?? [];
    if (no) return { approved: false, ...(comment && { comment }) };
    if (editable && /^e(dit)?$/i.test(line)) {
      editedArgs = await fill("data", editable, editedArgs ?? shown, terminal);
      terminal.remark(`Edited to ${JSON.stringify(editedArgs)}`);
    } else terminal.remark(`Answer ${choices}, or /cancel.`);
  }
}

/** Asks for an object field by field, and for anything else on one line. An empty line keeps `current`. */
async function fill(label: string, schema: Field, current: unknown, terminal: Terminal): Promise<unknown> {
  const fields = propertiesOf(schema);
  if (fields.size === 0) return one(label, schema, current, true, terminal);
  const values = new Map<string, unknown>(Object.entries(fieldOf(current)));
  for (const [name, field] of fields) {
    if (field.readOnly === true) continue;
    const required = [schema.required].flat().includes(name);
    const value = await one(name, field, values.get(name), required, terminal);
    if (value !== undefined) values.set(name, value);
  }
  return Object.fromEntries(values);
}

async function one(
  label: string,
  field: Field,
  current: unknown,
  required: boolean,
  terminal: Terminal,
): Promise<unknown> {
  const kept = current === undefined ? field.default : current;
  const about = typeof field.description === "string" ? `, ${field.description}` : "";
  const prompt = `${label} (${hintOf(field)}${about})${kept === undefined ? "" : ` [${JSON.stringify(kept)}]`}: `;
  for (;;) {
    const line = await ask(prompt, terminal);
    if (line === "" && (kept !== undefined || !required)) return kept;
    const value = line === "" ? undefined : readValue(line, field);
    if (value !== undefined) return value;
    terminal.remark(`${label} takes: ${hintOf(field)}`);
  }
}

async function ask(prompt: string, terminal: Terminal): Promise<string> {
  const line = await terminal.ask(prompt);
  if (line === undefined || line === "/exit") throw new Abandoned();
  if (line === "/cancel") throw new Abandoned({ cancelled: true });
  return line;
}
