import { Command, Option } from "commander";
import {
  database,
  DB,
  filled,
  headerOption,
  httpUrl,
  json,
  jsonOrText,
  port,
  positive,
  repeated,
  whole,
} from "./arguments.js";
import type { ChatOptions } from "./chat/chat.js";
import type { CheckOptions } from "./check.js";
import type { DevOptions } from "./dev/dev.js";
import type { ExploreFlags } from "./explore/explore.js";
import { installed } from "./failure.js";
import type { GraphOptions } from "./graph.js";
import { manifest } from "./manifest.js";
import type { Output } from "./output.js";
import { addRemoteCommands } from "./remote/commands.js";
import type { ServeOptions } from "./serve/serve.js";
import type { Database } from "./store-at.js";

const FILES = "TypeScript or JavaScript files that export workflows";
const SCHEMA = ["--schema <name>", 'the PostgreSQL schema (default: "waystate")'] as const;
const EXIT_CODES = `
Exit codes:
  0  done
  1  failed, check or explore found a fault, or move a conflict
  2  a mistake in the command line
  3  chat ended with an interrupt unanswered`;

/** The command line. Each command is imported when it is called, so that none pays for another's start-up. */
export function createProgram(output: Output): Command {
  const program = new Command("waystate")
    .description("Serve XState machines as AG-UI agents.")
    .version(manifest.version)
    .option("--json", "print one JSON object a line")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError() {} })
    .addHelpText("after", EXIT_CODES)
    .exitOverride();

  program
    .command("init")
    .description("create a project with a workflow and its test, which needs no API key")
    .argument("[folder]", "where to put it", ".")
    .action(async (folder: string) => (await import("./init/init.js")).init(folder, output));

  program
    .command("dev")
    .description("serve workflows and the Studio on loopback, and reload on change")
    .argument("<file...>", FILES)
    .addOption(portOption())
    .option("--db <db>", DB, database, ".waystate/dev.db")
    .option(...SCHEMA)
    .addOption(originOption())
    .option("--inspect", "show every actor, private context included, in the Stately Inspector")
    .addOption(
      new Option("--inspector-url <url>", "the Inspector's page")
        .argParser(httpUrl)
        .default("https://stately.ai/inspect")
        .implies({ inspect: true }),
    )
    .action(async (files: string[], options: DevOptions) =>
      (await import("./dev/dev.js")).dev(files, options, output),
    );

  program
    .command("serve")
    .description("serve workflows in production")
    .argument("<file...>", FILES)
    .addOption(portOption())
    .option("--host <host>", "beyond loopback, a file must export authenticate", "127.0.0.1")
    .addOption(new Option("--db <db>", DB).argParser(database).env("WAYSTATE_DB").default("waystate.db"))
    .option(...SCHEMA)
    .addOption(originOption())
    .option("--studio", "serve the Studio too")
    .action(async (files: string[], options: ServeOptions) =>
      (await import("./serve/serve.js")).serve(files, options, output),
    );

  program
    .command("chat")
    .description("talk to any AG-UI endpoint, and answer its interrupts")
    .argument("<url>", "the endpoint, such as http://127.0.0.1:3000/agents/refund", httpUrl)
    .option("--thread <id>", "continue this thread (default: a new one)")
    .addOption(headerOption())
    .action(async (url: string, options: ChatOptions) =>
      (await import("./chat/chat.js")).chat(url, options, output),
    );

  program
    .command("check")
    .description("look for a way around an approval, and for other faults in the chart")
    .argument("<file...>", FILES)
    .option("--db <db>", `also check the threads stored in ${DB}`, database)
    .option(...SCHEMA)
    .option("--strict", "fail on warnings too")
    .action(async (files: string[], options: CheckOptions) =>
      (await import("./check.js")).check(files, options, output),
    );

  program
    .command("explore")
    .description("search workflows for faults, with stand-ins for every model, task and tool")
    .argument("<file...>", FILES)
    .option("--workflow <name>", "only this one (default: all)", filled)
    .option("--message <text>", "the first message (default: generated)", filled)
    .option("--input <json>", "the input, or @FILE (default: generated from its schema)", json)
    .option(
      "--value <value>",
      "an id, an amount or other JSON that is worth trying (repeatable)",
      repeated(jsonOrText),
    )
    .option("--runs <count>", "how many runs to make of each workflow", positive, 500)
    .option("--seed <number>", "the same seed gives the same report", whole, 1)
    .option("--max-steps <count>", "a run ends after this many steps", positive, 100)
    .option("--save", "keep a failing thread in .waystate/, for the Studio")
    .option("--strict", "also fail if no run enters some state")
    .action(async (files: string[], options: ExploreFlags) =>
      (await installed(import("./explore/explore.js"), "To explore, install @waystate/testing.")).explore(
        files,
        options,
        output,
      ),
    );

  program
    .command("graph")
    .description("print a workflow's statechart")
    .argument("<file>", "a file that exports the workflow")
    .option("--workflow <name>", "which one, if the file exports several")
    .addOption(
      new Option("--format <format>", "xstate is createMachine source for Stately's editor")
        .choices(["mermaid", "xstate", "json"])
        .default(output.json ? "json" : "mermaid"),
    )
    .action(async (file: string, options: GraphOptions) =>
      (await import("./graph.js")).graph(file, options, output),
    );

  program
    .command("move")
    .description("copy every thread from SQLite to PostgreSQL")
    .argument("<file>", "the SQLite file, which no server may be using")
    .addOption(
      new Option("--db <url>", "the postgres:// URL to move to")
        .argParser(database)
        .env("WAYSTATE_DB")
        .makeOptionMandatory(),
    )
    .option(...SCHEMA)
    .action(async (file: string, options: Database) =>
      (await import("./move.js")).move(file, options, output),
    );

  addRemoteCommands(program, output);
  return program;
}

function portOption(): Option {
  return new Option("-p, --port <port>", "0 takes any free one").argParser(port).env("PORT").default(3000);
}

function originOption(): Option {
  return new Option(
    "--allow-origin <origin>",
    "let pages of this origin call the server (repeatable)",
  ).argParser(repeated((text) => new URL(httpUrl(text)).origin));
}
