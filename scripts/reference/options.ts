import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Node, SyntaxKind } from "typescript/ast";
import { type Checker, type Symbol as TsSymbol, SymbolFlags, type Type } from "typescript/sync";
import { type Built, entryPoints, original } from "../list-api.js";
import { type Package, root } from "../packages.js";
import { code, page, table } from "./markdown.js";

/** The options of one function, or the fields of an object that is itself an option. */
interface Section {
  title: string;
  summary: string;
  options: Option[];
}

interface Option {
  name: string;
  required: boolean;
  meaning: string;
  declaration: Node;
  /** The objects that its value may be, each of which has a section of its own. */
  objects: TsSymbol[];
}

/** Types that are whole implementations or data of the protocol, which an option only passes on. */
const OPAQUE = /^(Model|Store|\w*Clock|Logger|Workflow|Identity|Schema|Block|HostedTool|Tool|ToolOptions)$/;

/** Every option of every exported function, with its TSDoc. An option with none is an error. */
export function optionsPage(packages: Package[], built: Built): string {
  const listedIn = new Map<Node, string>();
  const nested = new Set<TsSymbol>();
  const coreFirst = packages.toSorted((a, b) => Number(b.id === "core") - Number(a.id === "core"));
  const groups = coreFirst.map((pkg) => ({ pkg, sections: sectionsOf(pkg, built, nested) }));

  const unexplained = groups
    .flatMap(({ sections }) => sections)
    .flatMap(({ title, options }) =>
      options.filter((each) => !each.meaning).map(({ name }) => `${title}: ${name}`),
    );
  if (unexplained.length > 0)
    throw new Error(`Give these options a TSDoc comment, with the default:\n${unexplained.join("\n")}`);

  return page("Options", "the TSDoc of the packages", [
    "An option that is misspelt or has a wrong value is refused at start-up. `undefined` is the same as leaving it out.",
    ...groups.flatMap(({ pkg, sections }) =>
      sections.length === 0
        ? []
        : [`## ${pkg.manifest.name}`, ...sections.flatMap((section) => render(section, listedIn))],
    ),
  ]);
}

function sectionsOf(pkg: Package, { checker, exportsOf }: Built, nested: Set<TsSymbol>): Section[] {
  const entry = entryPoints(pkg).find(({ name }) => name === pkg.manifest.name);
  const exported = entry ? exportsOf(entry.file).map((symbol) => original(checker, symbol)) : [];

  function withNested(title: string, symbol: TsSymbol, type: Type): Section[] {
    const options = optionsOf(type, checker);
    const inner = options.flatMap((option) => (isLimit(option) ? [] : option.objects));
    return [
      { title, summary: docOf(declarationsOf(symbol)[0]), options },
      ...inner.flatMap((each) => {
        if (nested.has(each)) return [];
        nested.add(each);
        return withNested(each.name, each, checker.getDeclaredTypeOfSymbol(each));
      }),
    ];
  }

  return exported
    .filter(({ flags }) => flags & SymbolFlags.Function)
    .toSorted((a, b) => a.name.localeCompare(b.name, "en"))
    .flatMap((symbol) => {
      const parameter = declarationsOf(symbol)
        .flatMap(childrenOf)
        .findLast(
          (node) =>
            node.kind === SyntaxKind.Parameter && /^(options|definition)\b|Options$/.test(node.getText()),
        );
      const type = parameter && checker.getTypeAtLocation(parameter);
      return type ? withNested(`${symbol.name}()`, symbol, type) : [];
    });
}

/** Of a union, the options of all its members. One is required if each member requires it. */
function optionsOf(type: Type, checker: Checker): Option[] {
  const whole = checker.getNonNullableType(type);
  const members = (whole.isUnionType() ? whole.getTypes() : [whole]).map((each) =>
    checker.getPropertiesOfType(each),
  );
  const requires = (name: string) => (properties: readonly TsSymbol[]) =>
    properties.some((each) => each.name === name && !(each.flags & SymbolFlags.Optional));
  return [...new Set(members.flat().map(({ name }) => name))].flatMap((name) => {
    const declarations = members.flat().flatMap((each) => (each.name === name ? declarationsOf(each) : []));
    const declaration = declarations.find(docOf) ?? declarations[0];
    if (!declaration) return [];
    const required = members.every(requires(name));
    return {
      name,
      required,
      meaning: docOf(declaration),
      declaration,
      objects: objectsNamedBy(declaration, checker),
    };
  });
}

/** The object types of ours that an option's value may be. What a callback is given does not count. */
function objectsNamedBy(node: Node, checker: Checker): TsSymbol[] {
  if (node.kind === SyntaxKind.FunctionType || node.kind === SyntaxKind.MethodSignature) return [];
  const within = childrenOf(node);
  if (node.kind !== SyntaxKind.TypeReference)
    return within.flatMap((child) => objectsNamedBy(child, checker));
  const found = within[0] && checker.getSymbolAtLocation(within[0]);
  const symbol = found && original(checker, found);
  const ours = symbol && !declarationsOf(symbol)[0]?.getSourceFile().fileName.includes("node_modules");
  if (!ours) return within.flatMap((child) => objectsNamedBy(child, checker));
  const isLiteral = (each: Node): boolean => childrenOf(each).at(-1)?.kind === SyntaxKind.TypeLiteral;
  const isObject = symbol.flags & SymbolFlags.Interface || declarationsOf(symbol).some(isLiteral);
  return isObject && !OPAQUE.test(symbol.name) ? [symbol] : [];
}

/** A limit's value stands only in the table of limits. */
const LIMITS = readFileSync(join(root, "docs/security.md"), "utf8").split("## Limits")[1] ?? "";
const isLimit = ({ name, declaration }: Option): boolean =>
  /packages\/(core|server)\//.test(declaration.getSourceFile().fileName) &&
  LIMITS.includes(`\n| ${code(name)} `);

const linkTo = (title: string): string => `[${code(title)}](#${title.replace("()", "").toLowerCase()})`;

/** An option that an earlier section has listed is only named. */
function render({ title, summary, options }: Section, listedIn: Map<Node, string>): string[] {
  const rows: string[][] = [];
  const elsewhere = new Map<string, string[]>();
  for (const option of options) {
    const { name, required, meaning, declaration, objects } = option;
    const place = isLimit(option) ? "[Limits](../security.md#limits)" : listedIn.get(declaration);
    if (place) elsewhere.set(place, [...(elsewhere.get(place) ?? []), code(name)]);
    else {
      listedIn.set(declaration, linkTo(title));
      const mark = required && !meaning.startsWith("Required") ? ["Required."] : [];
      rows.push([
        code(name),
        [...mark, meaning, ...objects.map((each) => `See ${linkTo(each.name)}.`)].join(" "),
      ]);
    }
  }
  return [
    `### ${title}`,
    summary,
    table(["Option", "Meaning"], rows),
    [...elsewhere].map(([place, names]) => `See ${place} for ${names.join(", ")}.`).join("\n"),
  ];
}

/** The first paragraph of the TSDoc before `node`, as Markdown. */
function docOf(node: Node | undefined): string {
  const before = node?.getFullText().slice(0, -node.getText().length) ?? "";
  const [, comment = ""] = /\/\*\*((?:(?!\/\*\*)[^])*?)\*\/\s*$/.exec(before) ?? [];
  const [paragraph = ""] = comment.replaceAll(/^\s*\* ?/gm, "").split(/\n\n|\n@/);
  return paragraph
    .replaceAll(/\{@link (.+?)\}/g, "`$1`")
    .replaceAll(/\s+/g, " ")
    .trim();
}

function declarationsOf(symbol: TsSymbol): Node[] {
  return symbol.declarations.flatMap((handle) => handle.resolve() ?? []);
}

function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  node.forEachChild((child) => void children.push(child));
  return children;
}
