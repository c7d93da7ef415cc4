import { Argument, type Command, Option } from "commander";
import { filled, headerOption, httpUrl, json, positive } from "../arguments.js";
import type { Output } from "../output.js";
import type { AnswerOptions, InboxOptions, Verdict } from "./inbox.js";
import type { Remote } from "./remote.js";
import type { ListOptions, Owned, StartOptions } from "./threads.js";

const WORKFLOW = ["<workflow>", "the workflow's name"] as const;
const INTERRUPT = ["<id>", "the id that inbox shows"] as const;
const LIMIT = ["--limit <count>", "the most to list", positive, 50] as const;
const EVERYONE = ["--user <user>", "for an operator: whose threads, or * for everyone's", filled] as const;

/** The commands that call a server which is running. */
export function addRemoteCommands(program: Command, output: Output): void {
  program.commandsGroup("Commands for a running server:");
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .addOption(
        new Option("--url <url>", "where the routes are, such as http://127.0.0.1:3000/agents")
          .argParser(httpUrl)
          .env("WAYSTATE_URL")
          .makeOptionMandatory(),
      )
      .addOption(headerOption().env("WAYSTATE_HEADER"));

  command("start", "start a thread")
    .argument(...WORKFLOW)
    .option("--thread <id>", "the same id again starts nothing (default: a new one)", filled)
    .option("--input <json>", "the machine's input, as JSON or @FILE", json)
    .option("--message <text>", "a first message", filled)
    .action(async (workflow: string, options: StartOptions) =>
      (await import("./threads.js")).start(workflow, options, output),
    );

  command("result", "wait for a thread's output")
    .argument(...WORKFLOW)
    .argument("<thread>", "the thread's id")
    .option("--user <user>", "for an operator: the thread's owner", filled)
    .action(async (workflow: string, threadId: string, options: Owned) =>
      (await import("./threads.js")).result(workflow, threadId, options, output),
    );

  command("threads", "list threads, newest first")
    .argument(...WORKFLOW)
    .option("--status <status>", "only those with this status, such as held", filled)
    .option("--state <state>", "only those in this state", filled)
    .option("--where <json>", 'conditions on indexed fields, such as {"amount":{"gte":1000}}', json)
    .option(...EVERYONE)
    .option(...LIMIT)
    .action(async (workflow: string, options: ListOptions) =>
      (await import("./threads.js")).list(workflow, options, output),
    );

  command("counts", "count the threads with each status, and in each state")
    .argument(...WORKFLOW)
    .option(...EVERYONE)
    .action(async (workflow: string, options: Owned) =>
      (await import("./threads.js")).counts(workflow, options, output),
    );

  command("inbox", "list what waits for your answer")
    .option("--workflow <name>", "only this workflow's", filled)
    .option("--requester <user>", "only this user's", filled)
    .addOption(new Option("--sort <order>", "which comes first").choices(["oldest", "deadline"]))
    .option(...LIMIT)
    .action(async (options: InboxOptions) => (await import("./inbox.js")).list(options, output));

  command("answer", "answer an item of your inbox")
    .argument(...INTERRUPT)
    .addArgument(new Argument("[verdict]", "for an approval").choices(["yes", "no", "cancel"]))
    .option("--comment <text>", "goes with yes or no")
    .addOption(
      new Option("--payload <json>", "in place of a verdict: the answer, as JSON or @FILE")
        .argParser(json)
        .conflicts("comment"),
    )
    .action(async (id: string, verdict: Verdict | undefined, options: AnswerOptions) =>
      (await import("./inbox.js")).answer(id, verdict, options, output),
    );

  command("delegate", "let another user answer an item in your place")
    .argument(...INTERRUPT)
    .argument("<user>", "who may answer it")
    .action(async (id: string, to: string, options: Remote) =>
      (await import("./inbox.js")).delegate(id, to, options, output),
    );

  command("schedules", "list the schedules, with their last and next runs").action(async (options: Remote) =>
    (await import("./tenant.js")).schedules(options, output),
  );

  command("erase", "erase a user's data for good")
    .argument("<user>", "whose data", filled)
    .requiredOption("--yes", "confirm it, since it cannot be undone")
    .action(async (user: string, options: Remote) =>
      (await import("./tenant.js")).erase(user, options, output),
    );
}
