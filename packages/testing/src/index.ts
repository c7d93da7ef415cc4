export { modelConformance } from "./conformance/model/model-conformance.js";
export type { ModelRig, ProviderFailure, ProviderReply, SentRequest } from "./conformance/model/model-rig.js";
export { type ConformanceCase, storeConformance } from "./conformance/store-conformance.js";
export type { Harness, HarnessOptions, Target } from "./harness-types.js";
export { harness } from "./harness.js";
export { collectRun, type PublishedState, type RunResult } from "./run-result.js";
export { scriptedModel, type ScriptedModel, type ScriptedReply, type ScriptStep } from "./scripted-model.js";
export { type SimulatedClock, simulatedClock } from "./simulated-clock.js";
