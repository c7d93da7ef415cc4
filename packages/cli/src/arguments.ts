import { readFileSync } from "node:fs";
import { InvalidArgumentError, Option } from "commander";

export const DB = "a SQLite file, or a postgres:// URL";

export function headerOption(): Option {
  return new Option("-H, --header <header>", 'send "Name: value" with each request (repeatable)').argParser(
    repeated(header),
  );
}

/** It is wrapped, since Commander makes an empty string of a bare `null`. */
export interface Parsed<Value = unknown> {
  value: Value;
}

/** JSON, or with `@FILE` the JSON in that file. */
export function json(text: string): Parsed {
  try {
    const file = text.startsWith("@") && readFileSync(text.slice(1));
    return { value: JSON.parse(file ? new TextDecoder("utf-8", { fatal: true }).decode(file) : text) };
  } catch (error) {
    throw new InvalidArgumentError(
      `Give JSON, or @FILE for a file of JSON in UTF-8. ${(error as Error).message}`,
    );
  }
}

export function positive(text: string): number {
  if (/^\s*0*[1-9]\d*\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 up.");
}

export function whole(text: string): number {
  if (/^\s*\d{1,15}\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number of up to 15 digits.");
}

/** JSON if it is that, and otherwise the text itself. */
export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** An unset shell variable must not pass for an option that was left out. */
export function filled(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("It cannot be empty.");
}

export function repeated<Value>(
  parse: (text: string) => Value,
): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export function port(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a number from 0 to 65535.");
}

/** SQLite takes an empty path for a temporary file, which is what an unset shell variable would ask for. */
export function database(text: string): string {
  if (text.trim() !== "") return text.trim();
  throw new InvalidArgumentError(`Give ${DB}.`);
}

export function httpUrl(text: string): string {
  if (/^\s*https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError("Give a URL that starts with http:// or https://.");
}

function header(text: string): [name: string, value: string] {
  const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:\s*([\t -~]*?)\s*$/.exec(text) ?? [];
  if (name !== undefined && value !== undefined) return [name, value];
  throw new InvalidArgumentError('Write a header as "Name: value", in ASCII.');
}
