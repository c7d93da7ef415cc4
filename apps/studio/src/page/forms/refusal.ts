import { fieldIn, pathTo, pickedOf, type Problems } from "./draft.js";
import type { Shape } from "./shape.js";

/** The stock messages of Zod and Valibot. One that the workflow's author has written is shown as it is. */
const STOCK: [RegExp, string][] = [
  [/^Too small: .*/, "This is too small or too short."],
  [/^Too big: .*/, "This is too large or too long."],
  [/^Invalid input: expected \w+, received undefined.*/, "This is missing."],
  [/^Invalid input: expected (\w+), received.*/, "This must be of the type $1."],
  [/^Invalid (email address|URL|[UG]UID|ISO \w+)$/, "This is not in the expected form."],
  [
    /^Invalid (input|option|string|number)(: .*)?$|^Invalid \w+: (Expected|Received) .*/,
    "This value is not accepted.",
  ],
];
const CUT_SHORT = /; and \d+ more$/;

function plain(message: string, breach: string | undefined): string {
  const [stock, wording] = STOCK.find(([each]) => each.test(message)) ?? [];
  return stock && wording ? (breach ?? message.replace(stock, wording)) : message;
}

/**
 * Spreads the server's `path: message; path: message` over the fields. What names none has the path "". The
 * `breaches` that the page has found take the place of stock messages, and of those that the server left out.
 */
export function problemsIn(
  message: string,
  paths: readonly string[],
  breaches: Problems = new Map(),
): Problems {
  const texts = new Map<string, Set<string>>();
  for (const part of message.replace(CUT_SHORT, "").split(/; (?=\S+: )/)) {
    const path = paths.findLast((each) => each !== "" && part.startsWith(`${each}: `)) ?? "";
    const rest = path ? part.slice(path.length + 2) : part.replace(/^editedArgs(\.|: )/, "");
    // A part of a value that is typed as JSON has no field of its own.
    const [, inner = "", said = rest] = /^(\S+: )(.*)/s.exec(rest) ?? [];
    texts.set(path, (texts.get(path) ?? new Set<string>()).add(inner + plain(said, breaches.get(path))));
  }
  const named = [...texts].map(([path, all]) => [path, [...all].join(" ")] as const);
  return new Map([...(CUT_SHORT.test(message) ? breaches : []), ...named]);
}

/** The paths of the fields that a draft shows. */
export function pathsOf(shape: Shape, draft: unknown, path: string): string[] {
  if (shape.readOnly) return [path];
  if (shape.kind === "union") {
    const picked = pickedOf(shape.variants, draft);
    return shape.variants.flatMap((variant, index) =>
      index === picked.index ? pathsOf(variant, picked.draft, path) : [],
    );
  }
  if (shape.kind === "object")
    return [
      path,
      ...shape.fields.flatMap(({ name, shape }) => pathsOf(shape, fieldIn(draft, name), pathTo(path, name))),
    ];
  if (shape.kind === "list" && Array.isArray(draft))
    return [path, ...draft.flatMap((item, index) => pathsOf(shape.item, item, pathTo(path, index)))];
  return [path];
}
