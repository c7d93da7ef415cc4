import { join, resolve, sep } from "node:path";
import { type Node, SyntaxKind } from "typescript/ast";
import { API, type Checker, ModuleKind, type Symbol as TsSymbol, SymbolFlags } from "typescript/sync";
import type { Package, Target } from "./packages.js";

const DECLARED =
  SymbolFlags.Class |
  SymbolFlags.Interface |
  SymbolFlags.TypeAlias |
  SymbolFlags.Function |
  SymbolFlags.BlockScopedVariable;

/** The declarations of the built packages. */
export interface Built {
  checker: Checker;
  exportsOf: (file: string) => readonly TsSymbol[];
}

/** Keeps a compiler open for as long as `read` takes. */
export function readBuilt<Result>(packages: Package[], read: (built: Built) => Result): Result {
  const api = new API();
  try {
    const files = packages.flatMap((pkg) => entryPoints(pkg).map(({ file }) => file));
    const program = api.createProgram(files, { module: ModuleKind.NodeNext, strict: true, types: [] });
    const { checker } = program.getProject();
    return read({
      checker,
      exportsOf(file) {
        const source = program.getSourceFile(file);
        const module = source && checker.getSymbolAtLocation(source);
        if (!module) throw new Error(`${file} is missing. Run npm run build first.`);
        return checker.getExportsOfModule(module);
      },
    });
  } finally {
    api.close();
  }
}

/**
 * A listing for each package that can be imported, by its path: what each entry point exports, and then the
 * declarations of those exports and of the package's types that they mention. Comments are left out.
 */
export function listApi(packages: Package[], { checker, exportsOf }: Built): Map<string, string> {
  const listings = new Map<string, string>();
  for (const pkg of packages) {
    const reached = new Set<TsSymbol>();
    const sections = entryPoints(pkg).map(({ name, file }) => {
      const lines = exportsOf(file).map((exported) => {
        const symbol = original(checker, exported);
        reached.add(symbol);
        return `${exported.name}${symbol.flags & SymbolFlags.Value ? "" : " (type)"}`;
      });
      return `# ${name}\n\n${lines.sort().join("\n")}\n`;
    });
    if (sections.length === 0) continue;
    const declarations = declarationsOf(reached, checker, join(pkg.folder, "dist") + sep);
    listings.set(
      `api/${pkg.id}.txt`,
      [...sections, `# Declarations\n\n${declarations.join("\n\n")}\n`].join("\n"),
    );
  }
  return listings;
}

export function entryPoints({ folder, manifest }: Package): { name: string; file: string }[] {
  const within = (name: string, target: Target): { name: string; file: string }[] =>
    Object.entries(typeof target === "string" ? {} : target).flatMap(([condition, inner]) =>
      condition === "types" && typeof inner === "string"
        ? [{ name, file: join(folder, inner) }]
        : within(`${name} (${condition})`, inner),
    );
  return Object.entries(manifest.exports).flatMap(([path, target]) =>
    within(manifest.name + path.slice(1), target),
  );
}

/** Follows `symbols` to all that they mention under `folder`. They come by name, so moving a file changes nothing. */
function declarationsOf(symbols: Set<TsSymbol>, checker: Checker, folder: string): string[] {
  function follow(node: Node): void {
    const found = node.kind === SyntaxKind.Identifier ? checker.getSymbolAtLocation(node) : undefined;
    const symbol = found && original(checker, found);
    if (symbol && symbol.flags & DECLARED) symbols.add(symbol);
    node.forEachChild(follow);
  }

  const texts: string[] = [];
  for (const symbol of symbols) {
    const nodes = symbol.declarations
      .flatMap((handle) => handle.resolve() ?? [])
      .filter((node) => resolve(node.getSourceFile().fileName).startsWith(folder));
    nodes.forEach(follow);
    if (nodes.length > 0) texts.push(`${symbol.name}\0${nodes.map(textOf).join("\n")}`);
  }
  return texts.sort().map((text) => text.slice(text.indexOf("\0") + 1));
}

function textOf(node: Node): string {
  return `${node.kind === SyntaxKind.VariableDeclaration ? "const " : ""}${node.getText()}`
    .replace(/^(export )?(declare )?/, "")
    .replaceAll(/\s*\/\*\*[^]*?\*\//g, "")
    .replaceAll(/import\("\.[^"]*"\)\./g, "");
}

export function original(checker: Checker, symbol: TsSymbol): TsSymbol {
  return symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}
