import type { Identity, InboxAnswer, Json, JsonSchema } from "@waystate/core";
import { awaits, isRecord, type Sight } from "@waystate/core/extend";
import type { Stage } from "../stage/stage.js";
import type { Move } from "./move.js";
import { asClient } from "./owner-moves.js";

type Pause = Sight["pauses"][number];

/** People beyond the first of a kind show what one who has voted elsewhere cannot. */
const SPARE_PEOPLE = 1;

/** Those whose answer would count: the users that its rules name, people with each role, and the owner. */
export function peopleFor({ question }: Pause, { key }: Sight, owner: Identity): Identity[] {
  const rules = [question, ...(question.also ?? [])].flatMap(({ approvers }) => approvers ?? []);
  const needed = Math.max(1, ...rules.map(({ count = 1 }) => count)) + (question.excluded?.length ?? 0);
  const some = (stem: string, roles?: string[]): Identity[] =>
    Array.from({ length: needed + SPARE_PEOPLE }, (_, index) => ({ user: `${stem}-${index + 1}`, roles }));
  const named = [...rules, ...(question.escalation ?? [])].flatMap(({ users, roles }) =>
    users || roles
      ? [...(users ?? []).map((user) => ({ user })), ...(roles ?? []).flatMap((role) => some(role, [role]))]
      : some("approver"),
  );
  const people = new Map(
    [...named, owner].map((person) => [person.user, { ...person, tenant: owner.tenant }]),
  );
  return [...people.values()].filter((person) => awaits(question, person, key));
}

/** Every way in which somebody can answer an approval, a question or a call to a frontend tool. */
export function answerMoves(stage: Stage, thread: Sight, pause: Pause, name: string): Move[] {
  const { id: interruptId, question, responseSchema } = pause;
  if (question.reason === "frontend_tool") return resultMoves(stage, thread, pause, name);
  const { owner } = stage;
  const people = peopleFor(pause, thread, owner);
  const isQuestion = question.reason === "input_required";
  const answer = async (identity: Identity, given: InboxAnswer): Promise<{ refused?: string }> => ({
    refused: await stage.give(() => stage.engine.inbox.answer({ identity, interruptId, ...given })),
  });

  const moves = people.flatMap((person): Move[] => {
    const who = person.user === owner.user ? "the owner" : person.user;
    const resolve = (payload: unknown): ReturnType<typeof answer> =>
      answer(person, { status: "resolved", payload });
    if (isQuestion)
      return [
        {
          label: `${who} answers ${name}`,
          weight: 10,
          draw: (values) => values.about(question.data).of(responseSchema),
          take: resolve,
        },
      ];
    const [approves, declines] = [`${who} approves ${name}`, `${who} declines ${name}`];
    const verdicts: Move[] = [
      { label: approves, weight: 10, isYes: true, take: () => resolve({ approved: true }) },
      { label: declines, weight: 1.5, take: () => resolve({ approved: false }) },
      {
        label: `${declines} with a comment`,
        weight: 1.5,
        plainer: [declines],
        draw: (values) => values.text(),
        take: (comment) => resolve({ approved: false, comment }),
      },
    ];
    const edits = editsOf(responseSchema);
    if (!edits) return verdicts;
    const { data } = question;
    return verdicts.concat({
      label: `${approves} with an edit`,
      weight: 4,
      isYes: true,
      plainer: [approves],
      draw: (values) => values.about(data).change(edits, responseSchema),
      take: (change) =>
        resolve({
          approved: true,
          editedArgs: isRecord(data) && isRecord(change) ? { ...data, ...change } : change,
        }),
    });
  });
  return [
    ...moves.map((move) => ({ ...move, weight: move.weight / people.length })),
    { label: `the owner cancels ${name}`, weight: 1, take: () => answer(owner, { status: "cancelled" }) },
  ];
}

function editsOf({ properties }: JsonSchema): JsonSchema | undefined {
  return isRecord(properties) && isRecord(properties.editedArgs) ? properties.editedArgs : undefined;
}

function resultMoves(stage: Stage, thread: Sight, { question }: Pause, name: string): Move[] {
  const give = (result: Json | undefined, error?: string): ReturnType<typeof asClient> => {
    const content = typeof result === "string" ? result : JSON.stringify(result);
    const toolCallId = question.callId ?? "";
    return asClient(stage, thread.key, {
      messages: [{ id: stage.newId(), role: "tool", toolCallId, content, error }],
    });
  };
  return [
    {
      label: `the client runs ${name}`,
      weight: 10,
      draw: (values) => values.pick<Json>([{ accepted: true }, { accepted: false }, values.text()]),
      take: give,
    },
    {
      label: `the client fails to run ${name}`,
      weight: 1,
      isMishap: true,
      take: () => give("", "It failed."),
    },
  ];
}
