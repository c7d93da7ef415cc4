import type { Argument, Command, Option } from "commander";
import { createOutput } from "../../packages/cli/dist/output.js";
import { createProgram } from "../../packages/cli/dist/program.js";
import { code, page, sentence, table } from "./markdown.js";

/** Each command with its arguments and options, as `--help` has them. */
export function commandsPage(): string {
  const program = createProgram(createOutput(false));
  return page("Commands", "packages/cli/src", [
    "Every command also takes `--help` and `--json`. [The command line](../cli.md) shows them at work.",
    ...program.commands.flatMap(section),
  ]);
}

function section(command: Command): string[] {
  const rows = [
    ...command.registeredArguments.map((each) => [code(each.name()), meaningOf(each)]),
    ...command.options.filter(({ hidden }) => !hidden).map((each) => [code(each.flags), meaningOf(each)]),
  ];
  return [
    `## ${command.name()}`,
    `${code(`waystate ${command.name()} ${command.usage()}`)}: ${command.description()}.`,
    table(["Argument", "Meaning"], rows),
  ];
}

function meaningOf(given: Argument | Option): string {
  const { description, argChoices } = given;
  const { mandatory, envVar } = given as Partial<Option>;
  const fallback = given.defaultValue as string | number | undefined;
  return [
    mandatory && "Required.",
    sentence(description.replaceAll("*", "`*`")),
    argChoices && `One of ${argChoices.map(code).join(", ")}.`,
    envVar && `Also read from ${code(envVar)}.`,
    fallback !== undefined && `Default ${code(String(fallback))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
