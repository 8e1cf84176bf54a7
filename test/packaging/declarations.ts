// Reads what the entry points export from their built declarations, through the compiler.
import { SyntaxKind } from "typescript/ast";
import { API, ModuleKind, SymbolFlags, TypeFormatFlags } from "typescript/sync";

const WHOLE_TYPE =
  TypeFormatFlags.NoTruncation | TypeFormatFlags.InTypeAlias | TypeFormatFlags.MultilineObjectLiterals;
const NAMED_TYPE = SymbolFlags.Interface | SymbolFlags.TypeAlias | SymbolFlags.Class;

/** Opens a program of declaration files. Close it when done. */
export function openDeclarations(files) {
  const api = new API();
  const program = api.createProgram(files, { module: ModuleKind.NodeNext, strict: true, types: ["node"] });
  const { checker } = program.getProject();

  const resolve = (symbol) => (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const nodesOf = (symbol) => symbol.declarations.map((handle) => handle.resolve());
  const isOurs = (symbol) =>
    nodesOf(symbol).every((node) => !node.getSourceFile().fileName.includes("/node_modules/"));
  const isInferred = (node) =>
    node.kind === SyntaxKind.TypeAliasDeclaration && /\bz\.(input|output|infer)</.test(node.getText());
  const isPicked = (node) =>
    node.kind === SyntaxKind.TypeAliasDeclaration && /type \w+ = Pick<.*\btypeof\b/.test(node.getText());

  function print(symbol, node) {
    // The schema that a type is inferred from is no part of the API, but its outcome is.
    if (isInferred(node)) {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      return `type ${symbol.name} = ${checker.typeToString(type, undefined, WHOLE_TYPE)};`;
    }
    const text = node
      .getText()
      .replace(/\s*\/\*\*.*?\*\//gs, "")
      .replace(/import\("[^"]+"\)\./g, "")
      .replace(/^(export )?(default )?(declare )?/, "");
    if (node.kind === SyntaxKind.VariableDeclaration) return `const ${text};`;
    if (!isPicked(node)) return text;
    // Its text does not say which members a private table picks.
    const members = checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol));
    return [text, ...members.map(({ name }) => `// .${name}`).sort()].join("\n");
  }

  function typesIn(node) {
    const symbol = node.kind === SyntaxKind.Identifier && checker.getSymbolAtLocation(node);
    const found = symbol ? [resolve(symbol)] : [];
    node.forEachChild((child) => void found.push(...typesIn(child)));
    return found;
  }

  return {
    /** Each exported name with its symbol, by name. */
    exportsOf: (file) =>
      checker
        .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
        .map((symbol) => ({ name: symbol.name, symbol: resolve(symbol) }))
        .sort((a, b) => a.name.localeCompare(b.name, "en")),
    /** A symbol's declarations, without comments. */
    textOf: (symbol) =>
      nodesOf(symbol)
        .map((node) => print(symbol, node))
        .join("\n"),
    /** Our own named types that a symbol's declarations mention. */
    mentionedBy: (symbol) =>
      nodesOf(symbol)
        .filter((node) => !isInferred(node) && !isPicked(node))
        .flatMap(typesIn)
        .filter((type) => type.flags & NAMED_TYPE && isOurs(type)),
    /** The names that lack TSDoc, of a symbol and the methods of its interface. */
    undocumented: (symbol) => {
      const members = symbol.flags & SymbolFlags.Interface ? [...symbol.getMembers().values()] : [];
      return [symbol, ...members.filter(({ flags }) => flags & SymbolFlags.Method)]
        .filter((each) => !checker.getDocumentationCommentOfSymbol(each))
        .map((each) => (each === symbol ? symbol.name : `${symbol.name}.${each.name}`));
    },
    close: () => api.close(),
  };
}
