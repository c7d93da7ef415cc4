// CopilotKit reads this as it loads, so it is set before the runtime is imported.
process.env.COPILOTKIT_TELEMETRY_DISABLED = "true";
