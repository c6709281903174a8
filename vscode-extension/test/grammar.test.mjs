// Tokenizes with the engine that VS Code uses.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const read = (path) => readFileSync(path, "utf8");
const wasm = createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm");
await oniguruma.loadWASM(readFileSync(wasm));
const { grammars } = JSON.parse(read("package.json")).contributes;
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) =>
    JSON.parse(read(grammars.find((each) => each.scopeName === scope).path)),
});

async function tokenize(text, scope = "source.lbj") {
  const grammar = await registry.loadGrammar(scope);
  let state = textmate.INITIAL;
  const tokens = text.split("\n").flatMap((line) => {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    return result.tokens.map((each) => ({
      text: line.slice(each.startIndex, each.endIndex),
      scope: each.scopes.slice(1).at(-1),
    }));
  });
  return { tokens, isClosed: state.depth === 1 };
}

/** Each of `«…»` must be one token, whose scope starts with `expected`. */
async function check(expected, marked, scope) {
  const { tokens } = await tokenize(marked.replace(/[«»]/g, ""), scope);
  for (const mark of marked.matchAll(/«(.*?)»/g)) {
    let before = marked.slice(0, mark.index).replace(/[«»\n]/g, "").length;
    const token = tokens.find((each) => (before -= each.text.length) < 0);
    assert.equal(token.text, mark[1]);
    assert.ok(token.scope?.startsWith(expected), `${mark[1]} is ${token.scope} in ${marked}`);
  }
}

test("declarations", async () => {
  await check("storage.type", "«discrete%» F(T x) <- («real») G");
  await check("storage.type", '«discrete»{"a"} F(T x) <- G\n«real»[] H(T x) <- G');
  await check("entity.name.function", "inference «Joint» head T x {} constraint «Größe»(T x) {}");
  await check(
    "keyword",
    "inference J «head» T x { «subjectto» {} «predict» F «on» x.a «against» G; }",
  );
  await check("keyword", "discrete F(T x) «<-» «scores» { return x.s; }");
  await check("keyword", "discrete F(T x) <- «learn» G «using» H «from» f(x) 5 «rounds» «end»");
});

test("formulas", async () => {
  await check("keyword.control", 'F(x) «::» "a" «=>» G(x) «!:» "b" «/\\» «@»C(x) «\\/» a «<=>» b;');
  await check(
    "keyword.control",
    "«soft» 1 : «atmost» 2 «of» (T x «in» xs) «weight» x.w : «exists» (",
  );
});

test("keywords that serve as names", async () => {
  await check("variable", "int «end» = x.«head», «from» = «weight» + «soft»; return e.«scores»;");
  await check("variable", "discrete F(T x) <- learn G from f(«end», «using») end");
  await check("keyword.operator", "if (a«<»-1) {}");
});

test("literals and comments", async () => {
  await check("constant.numeric", "x1 = «0x1F» + «1.5e-3f» + «1_000L» + «.5»;");
  await check("string", '"«forall // »"');
  await check("comment", "«// forall»\n/*« exists »*/");
  await check("keyword", 'a = "unclosed\n«return» a;');
});

test("fences in Markdown", async () => {
  const fence = "markdown.lbj.codeblock";
  await check("keyword", "```lbj title=a.lbj\n«forall» (T x in xs) b;\n```", fence);
  const { tokens } = await tokenize("```lbj\n/* open\n```\nforall (", fence);
  assert.deepEqual(tokens.at(-1), { text: "forall (", scope: undefined });
});

const examples = readdirSync("../examples", { recursive: true }).filter((name) =>
  /\.lbj$/.test(name),
);
assert.ok(examples.length);
for (const name of examples) {
  test(`every word of ${name} has a scope, and nothing stays open`, async () => {
    const { tokens, isClosed } = await tokenize(read(`../examples/${name}`));
    assert.ok(isClosed);
    assert.deepEqual(
      tokens.filter((each) => !each.scope && /[^\s.,;(){}[\]]/.test(each.text)),
      [],
    );
  });
}
