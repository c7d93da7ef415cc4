import { statSync } from "node:fs";
import { CommanderError } from "commander";
import { describeFailure, EXIT } from "./failure.js";
import { createOutput, exit } from "./output.js";
import { createProgram } from "./program.js";

// Read before parsing, so that a mistake in the other arguments is reported as JSON too.
const output = createOutput(process.argv.includes("--json"));
// The reader has gone, as `head` does when it has enough.
process.stdout.on("error", () => process.exit(EXIT.failed));

try {
  // A folder of that name is a Python environment.
  if (statSync(".env", { throwIfNoEntry: false })?.isFile()) process.loadEnvFile();
  await createProgram(output).parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) {
    const failure = describeFailure(error);
    output.failure(failure);
    process.exitCode = failure.code === "USAGE" ? EXIT.usage : EXIT.failed;
  } else if (error.exitCode !== 0) {
    const message = error.code === "commander.help" ? "Name a command." : error.message;
    output.failure({ code: "USAGE", message: message.replace(/^error: /, "") });
    process.exitCode = EXIT.usage;
  }
}
await exit();
