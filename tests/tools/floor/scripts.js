/** The built-ins and Web APIs that scripts use. TypeScript tells whose member each name is. */

import { relative } from "node:path";
import ts from "typescript";
import { attributeFeatures } from "./html.js";
import { isKnown } from "./support.js";

const OPTIONS = {
  allowJs: true,
  strict: true,
  target: ts.ScriptTarget.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  lib: ["lib.esnext.full.d.ts", "lib.webworker.d.ts"],
  types: [],
};
const ROOTS = ["javascript.builtins", "javascript.builtins.Intl", "api", "webassembly.api"];
const TAG_NAME = /keyof (HTML|SVG)ElementTagNameMap/;

/** MDN's names for one of TypeScript's interfaces. */
function mdnNames(name) {
  const plain = name.replace(/^Readonly|Constructor$/g, "").replace("IteratorObject", "Iterator");
  return /\d.*Array$/.test(plain) ? [plain, "TypedArray"] : [plain];
}

/** The feature for the first of the owners that has one of the names. */
function lookUp(owners, names) {
  const paths = owners.flatMap(mdnNames).flatMap((owner) => names.map((n) => `${owner}.${n}`));
  return paths.flatMap((path) => ROOTS.map((root) => `${root}.${path}`)).find(isKnown);
}

const globalFeature = (name) =>
  [...ROOTS, "api.Window"].map((root) => `${root}.${name}`).find(isKnown);

/** The keys of the objects that are written out in a call, each with its value if that is text. */
function keys(call) {
  const objects = call.arguments?.filter(ts.isObjectLiteralExpression) ?? [];
  const properties = objects.flatMap((object) => object.properties).filter(({ name }) => name);
  const text = (value) => (value && ts.isStringLiteral(value) ? value.text : "");
  return properties.map(({ name, initializer }) => [name.text, text(initializer)]);
}

function optionFeatures(callee, key, value) {
  const isModuleWorker = callee === "api.ServiceWorkerContainer.register" && value === "module";
  if (isModuleWorker) return ["api.ServiceWorker.ecmascript_modules"];
  return [`${callee}.options_${key}_parameter`, `${callee}.options_parameter.${key}_option`];
}

export function usesInScripts(files) {
  const host = ts.createCompilerHost(OPTIONS);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeInfo; // Skips the libraries' comments.
  const program = ts.createProgram(files, OPTIONS, host);
  const checker = program.getTypeChecker();

  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

  /** A type's name and its ancestors', since MDN files a mixin's members under its users. */
  function lineage(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
    const { symbol } = checker.getApparentType(type);
    if (!symbol) return [];
    const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
    return [...(isBuiltIn(symbol) ? [symbol.name] : []), ...bases.flatMap(lineage)];
  }

  function member(object, name) {
    const type = checker.getTypeAtLocation(object).getNonNullableType();
    const symbol = checker.getApparentType(type).getProperty(name);
    if (!isBuiltIn(symbol)) return undefined;
    // A static member of a Web API is declared as in `declare var URL: { canParse… }`.
    const holder = ts.findAncestor(symbol.declarations[0].parent, ts.isVariableDeclaration);
    if (holder) return lookUp([holder.name.text], [`${name}_static`]);
    const owners = lineage(type);
    const feature = lookUp(owners, [name, `${name}_static`, name.replace(/^on(.+)/, "$1_event")]);
    const isGlobal = owners.includes("Window") || type.symbol?.name === "globalThis";
    return feature ?? (isGlobal ? globalFeature(name) : undefined);
  }

  /** What `a.name`, `const { name } = a` or a bare `name` stands for. */
  function named(node) {
    if (ts.isPropertyAccessExpression(node)) return member(node.expression, node.name.text);
    if (ts.isBindingElement(node)) {
      return member(node.parent, (node.propertyName ?? node.name).getText());
    }
    const isBare = ts.isIdentifier(node) && node.parent.name !== node;
    if (isBare && isBuiltIn(checker.getSymbolAtLocation(node))) return globalFeature(node.text);
  }

  function options(call) {
    const callee = named(call.expression);
    if (!callee) return [];
    const feature = ts.isNewExpression(call) ? `${callee}.${callee.split(".").at(-1)}` : callee;
    return [feature, ...keys(call).flatMap((key) => optionFeatures(feature, ...key))];
  }

  function event({ expression: callee, arguments: [type] }) {
    if ((callee.name ?? callee).text !== "addEventListener" || !type) return undefined;
    const target = callee.expression && checker.getTypeAtLocation(callee.expression);
    return lookUp(target ? lineage(target) : ["Window", "Element"], [`${type.text}_event`]);
  }

  /** What `createElement("dialog")` makes, or a helper that is typed like it. */
  function element(call) {
    const [tag] = call.arguments;
    if (!tag || !ts.isStringLiteral(tag)) return [];
    const callee = checker.getResolvedSignature(call)?.declaration;
    const [parameter] = callee ? ts.getEffectiveTypeParameterDeclarations(callee) : [];
    const constraint = parameter && ts.getEffectiveConstraintOfTypeParameter(parameter);
    const language = constraint?.getText().match(TAG_NAME)?.[1].toLowerCase();
    if (!language) return [];
    const attributes = keys(call).flatMap((key) => attributeFeatures(language, tag.text, ...key));
    return [`${language}.elements.${tag.text}`, ...attributes];
  }

  function features(node) {
    if (ts.isCallExpression(node)) return [...options(node), event(node), ...element(node)];
    return ts.isNewExpression(node) ? options(node) : [named(node)];
  }

  const uses = [];
  function visit(node) {
    for (const feature of features(node).filter(Boolean)) {
      const source = node.getSourceFile();
      // In a chain of calls over several lines, the last name is the one in question.
      const name = node.name ?? node.expression?.name ?? node;
      const line = source.getLineAndCharacterOfPosition(name.getStart()).line + 1;
      uses.push({ file: relative(".", source.fileName), line, feature });
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return uses;
}
