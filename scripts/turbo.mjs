// Runs Turborepo with its telemetry off. It has no setting for that in turbo.json, and
// `NAME=value command` in a package script does not work on Windows.
process.env.TURBO_TELEMETRY_DISABLED = "1";
await import("../node_modules/turbo/bin/turbo");
