export * from "./browser.js";
export type { RemoteAgentOptions } from "./remote-agent/options.js";
export { remoteAgent } from "./remote-agent/remote-agent.js";
export { copilotKitRunner, type CopilotKitRunnerOptions } from "./copilotkit-runner.js";
