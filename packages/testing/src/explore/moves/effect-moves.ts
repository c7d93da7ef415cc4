import {
  EffectRefusedError,
  type Json,
  type Outcome,
  OutcomeUnknownError,
  WaystateError,
} from "@waystate/core";
import { INJECTED, injected } from "../failure.js";
import type { Acts } from "../judge/acts.js";
import type { Call } from "../stage/calls.js";
import type { Stage } from "../stage/stage.js";
import type { Move } from "./move.js";
import type { StandIns, Way } from "./stand-ins.js";

type EffectCall = Extract<Call, { type: "effect" }>;
type PromiseCall = Extract<Call, { type: "promise" }>;

export interface Scene {
  stage: Stage;
  acts: Acts;
  /** Present if no effect may really run. */
  standIns: StandIns | undefined;
}

const failed = (error: unknown): Outcome => ({ status: "error", error });

/** What can become of a task, a tool, a `reconcile` or a plain promise. */
export function effectMoves(scene: Scene, call: EffectCall | PromiseCall, name: string): Move[] {
  const { stage, acts, standIns } = scene;
  const attempt = call.type === "effect" ? call.attempt : undefined;
  const end = (outcome: Outcome): void => {
    if (attempt && outcome.status === "done") acts.hear(attempt);
    call.end(outcome);
  };
  const ending = (label: string, weight: number, outcome: () => Outcome): Move => ({
    label,
    weight,
    isMishap: true,
    take: () => (end(outcome()), stage.settle()),
  });
  /** Has it act, and gives `then` how that went. */
  const acting = (way: Way, label: string, then: (outcome: Outcome) => void): Move => ({
    label,
    weight: way.share,
    draw: way.draw,
    take(value) {
      const release = stage.quiet.hold(call.name);
      const act = attempt?.step === "perform" ? acts.begin(attempt) : undefined;
      call.hangs = true;
      void way
        .run(value)
        .then((output): Outcome => ({ status: "done", output }), failed)
        .then((outcome) => {
          if (!release()) return;
          call.hangs = false;
          if (act) acts.end(act, outcome);
          then(outcome);
        });
      return stage.settle();
    },
  });
  const { reply, hangs } = call;
  if (hangs) return [];
  if (reply)
    return [{ ...ending(`the reply of ${name} arrives`, 3, () => reply), isMishap: false, finishes: name }];

  const real: Way = { share: 1, run: () => (call.type === "effect" ? call.attempt.run() : call.run()) };
  if (attempt?.step === "reconcile") {
    const way = standIns ? { share: 1, run: async () => acts.truthAbout(attempt) } : real;
    return [
      { ...acting(way, `reconcile looks up ${name}`, end), weight: 10, finishes: name },
      ending(
        `reconcile cannot look up ${name}`,
        2,
        () => (stage.outOfReach.add(attempt.id), failed(injected())),
      ),
    ];
  }

  const ways = standIns?.waysOf(call) ?? [real];
  const runs = `${name} runs`;
  const moves = ways.map((way, index): Move => ({
    ...acting(way, way.draw ? `${name} returns` : runs, end),
    weight: 10 * way.share,
    finishes: index === 0 ? name : undefined,
    plainer: [runs],
  }));
  const { policy, idempotencyKey = "" } = attempt ?? {};
  moves.push(ending(`${name} fails before it acts`, 1, () => failed(injected())));
  if (policy?.readOnly) return moves;

  const mishap = (what: string, weight: number, then: (outcome: Outcome) => void): Move => ({
    ...acting(ways[0] ?? real, `${name} acts, ${what}`, then),
    weight,
    isMishap: true,
    plainer: [runs, `${name} acts, and then fails`],
  });
  /** If its own code has thrown, it has not acted, and that error is the one to hear. */
  const spoiled = (error: () => Error) => (outcome: Outcome) =>
    end(outcome.status === "done" ? failed(error()) : outcome);
  const unknown = (): Error =>
    new OutcomeUnknownError({ effect: call.name, idempotencyKey, cause: injected() });
  moves.push(
    mishap("and then fails", 1.5, spoiled(injected)),
    mishap("and its reply is held up", 2, (outcome) => void (call.reply = outcome)),
  );
  if (!policy) return moves;
  moves.push(
    mishap("and then loses its connection", 1.5, spoiled(unknown)),
    ending(`${name} loses its connection before it acts`, 0.7, () => failed(unknown())),
    ending(`${name} is refused`, 1, () => failed(new EffectRefusedError(INJECTED))),
  );
  // A claim is taken before the first attempt, and kept for the others.
  if (policy.once && attempt && acts.isFirst(attempt)) {
    const taken = (): Json => ({ effect: call.name, idempotencyKey });
    moves.push(
      ending(`another thread has claimed the key of ${name}`, 1, () =>
        failed(Object.assign(new WaystateError("ALREADY_DONE", INJECTED), taken())),
      ),
    );
  }
  return moves;
}
