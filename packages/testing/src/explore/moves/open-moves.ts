import { answerMoves } from "./answer-moves.js";
import { effectMoves, type Scene } from "./effect-moves.js";
import { modelMoves, remoteMoves } from "./model-moves.js";
import { type Move, namer } from "./move.js";
import { operatorMoves } from "./operator-moves.js";
import { eventMoves, ownerMoves, startMoves } from "./owner-moves.js";
import { timeMoves } from "./time-moves.js";

/** All that can happen next. */
export function openMoves(scene: Scene): Move[] {
  const { stage } = scene;
  const [root] = stage.threads;
  if (!root) return startMoves(stage);
  const [callName, pauseName, eventName, stepName] = [namer(), namer(), namer(), namer()];
  const moves = stage.calls.flatMap((call) => {
    const name = callName(call.name);
    if (call.type === "model") return modelMoves(stage, call, name);
    return call.type === "remote" ? remoteMoves(stage, call, name) : effectMoves(scene, call, name);
  });
  for (const thread of stage.threads) {
    const { status, isLive, isHalted, pauses } = thread;
    moves.push(...operatorMoves(scene, thread, stepName));
    // A run that has failed, and only waits for its effects, makes input wait for the next.
    if (status === "finished" || status === "held" || (isLive && isHalted)) continue;
    for (const pause of pauses) moves.push(...answerMoves(stage, thread, pause, pauseName(pause.name)));
    moves.push(...eventMoves(stage, thread, eventName));
  }
  return [...moves, ...ownerMoves(stage, root), ...timeMoves(stage)];
}
