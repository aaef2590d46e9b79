/**
 * Fails if the page uses a feature that Safari 16.4 lacks, by MDN's data. That is the oldest Safari
 * that Pyodide supports. TypeScript tells what each name in a script refers to.
 * Usage: node scripts/safari.js [FOLDER]   (default: the page's folder)
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import * as css from "css-tree";
import * as ast from "typescript/ast";
import { API } from "typescript/sync";

/** @import { CompatData, Identifier } from "@mdn/browser-compat-data" */
/** @import { Checker, Type } from "typescript/sync" */
/** @typedef {{ line: number, feature: string }} Use  A feature is a path in MDN's data. */

const OLDEST = 16.4;
/** @type {CompatData} */
const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** MDN's entry for a feature, such as "api.Window.fetch", if it has one.
 * @param {string} feature @returns {Identifier | undefined} */
function lookUp(feature) {
  /** @type {any} */
  let entry = mdn;
  for (const key of feature.split(".")) entry = entry?.[key];
  return entry;
}

/** Whether the oldest Safari has the feature under this prefix. One unknown to MDN needs no prefix.
 * @param {string} feature @param {string} [prefix] */
function works(feature, prefix) {
  const support = lookUp(feature)?.__compat?.support.safari;
  if (!support) return prefix === undefined;
  return [support].flat().some((span) => {
    const added = Number.parseFloat(String(span.version_added).replace("≤", ""));
    const removed = Number.parseFloat(String(span.version_removed));
    const plain = span.prefix === prefix && !span.alternative_name && !span.flags;
    return plain && added <= OLDEST && !(removed <= OLDEST);
  });
}

/** The paths where MDN may list a member of a type: under the type, and all that it extends.
 * @param {Checker} checker @param {Type} type @param {string} member @returns {string[]} */
function places(checker, type, member) {
  if (type.isUnionType() || type.isIntersectionType()) {
    return type.getTypes().flatMap((part) => places(checker, part, member));
  }
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const name = symbol.name
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^\w+\d+(Clamped)?Array$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator");
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [
    ...[name, symbol.name].flatMap((owner) => members(owner, member)),
    ...bases.flatMap((base) => places(checker, base, member)),
  ];
}

/** The paths where MDN may list this member of the named class.
 * @param {string} owner @param {string} member */
function members(owner, member) {
  return [
    `api.${owner}.${member}`,
    `api.${owner}.${member.replace(/^on/, "")}_event`,
    `javascript.builtins.${owner}.${member}`,
    `javascript.builtins.Intl.${owner}.${member}`,
  ];
}

/** The paths where MDN may list this global name. @param {string} name */
function globals(name) {
  return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
}

/** The paths in MDN's data that one node of a script may use. Wrong guesses are ignored later.
 * @param {Checker} checker @param {ast.Node} node @returns {string[]} */
function scriptFeatures(checker, node) {
  if (ast.isRegularExpressionLiteral(node)) {
    return /v\w*$/.test(node.text) ? ["javascript.builtins.RegExp.unicodeSets"] : [];
  }
  if (ast.isImportAttributes(node)) return ["javascript.statements.import.import_attributes"];
  if (ast.isBindingElement(node) && ast.isObjectBindingPattern(node.parent)) {
    const member = (node.propertyName ?? node.name)?.getText() ?? "";
    return places(checker, checker.getTypeAtLocation(node.parent), member);
  }
  if (!ast.isIdentifier(node)) return [];
  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
  if (!declarations.some(({ path }) => /lib\.[\w.]+\.d\.ts$/.test(path))) return [];
  const { parent, text } = node;
  if (!ast.isPropertyAccessExpression(parent) || parent.name !== node) {
    return ast.isPropertyAssignment(parent) && parent.name === node ? [] : globals(text);
  }
  const owner = parent.expression.getText();
  if (["globalThis", "self", "window"].includes(owner)) return globals(text);
  return [
    `api.${owner}.${text}_static`,
    `javascript.builtins.${owner}.${text}`,
    ...places(checker, checker.getTypeAtLocation(parent.expression), text),
  ];
}

/** Each feature that a script may use, with its line.
 * @param {Checker} checker @param {ast.SourceFile} file @returns {Use[]} */
function scriptUses(checker, file) {
  /** @type {Use[]} */
  const uses = [];
  /** @param {ast.Node} node */
  function visit(node) {
    for (const feature of scriptFeatures(checker, node)) {
      uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
    }
    node.forEachChild(visit);
  }
  visit(file);
  return uses;
}

/** The paths in MDN's data that one node of a style sheet may use.
 * @param {css.CssNode} node @param {css.WalkContext} around @returns {string[]} */
function styleFeatures(node, { atrule, rule, declaration }) {
  switch (node.type) {
    case "Declaration": {
      const feature = `css.properties.${node.property}`;
      const prefixed = rule?.block.children.some(
        (other) => other.type === "Declaration" && other.property === `-webkit-${node.property}`,
      );
      if (prefixed && works(feature, "-webkit-")) return [];
      return [rule ? feature : `css.at-rules.${atrule?.name}.${node.property}`];
    }
    case "Identifier":
      // A keyword of a property that needs a prefix is judged with its property.
      return works(`css.properties.${declaration?.property}`)
        ? [`css.properties.${declaration?.property}.${node.name}`]
        : [];
    case "Function":
      return ["", "color.", "image.", "gradient.", "basic-shape.", "easing-function."].map(
        (group) => `css.types.${group}${node.name}`,
      );
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Rule":
    case "Raw": // The parser leaves a nested rule with no "&" raw.
      return rule && !declaration ? ["css.selectors.nesting"] : [];
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule?.name}.${node.name}`];
    default:
      return [];
  }
}

/** Each feature that a style sheet may use, with its line. @param {string} path @returns {Use[]} */
function styleUses(path) {
  /** @type {Use[]} */
  const uses = [];
  const sheet = css.parse(readFileSync(path, "utf8"), {
    positions: true,
    parseCustomProperty: true,
  });
  css.walk(sheet, function (node) {
    for (const feature of styleFeatures(node, this)) {
      uses.push({ feature, line: node.loc?.start.line ?? 0 });
    }
  });
  return uses;
}

const folder = process.argv[2] ?? "pnp/web/page";
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => /\.(js|css|ts)$/.test(name))
  .map((name) => join(folder, name));
const typescript = new API();
const program = typescript.createProgram(
  paths.filter((path) => !path.endsWith(".css")).map((path) => resolve(path)),
  typescript.parseConfigFile(resolve("tsconfig.json")).options,
);
const faults = new Set();
for (const path of paths.filter((path) => !path.endsWith(".ts"))) {
  const script = path.endsWith(".js") && program.getSourceFile(resolve(path));
  const uses = script ? scriptUses(program.getProject().checker, script) : styleUses(path);
  for (const { line, feature } of uses.filter((use) => !works(use.feature))) {
    const lacks = works(feature, "-webkit-") ? "needs -webkit- for" : "lacks";
    faults.add(`${path}:${line}: Safari ${OLDEST} ${lacks} ${feature}`);
  }
}
typescript.close();
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
