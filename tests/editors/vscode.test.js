// What `vsce package` makes of editors/vscode.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { Project, checkout } from "../browser/harness.js";

// VS Code's own module, which no package holds. Loading only takes classes from it, to extend them.
const project = new Project({ "node_modules/vscode.js": "module.exports = new Proxy({}, { get: () => class {} });" });
const packed = (name) => project.path(path.join("extension", name));

before(() => {
  const vsix = project.path("refsite.vsix");
  execFileSync("npm", ["run", "package", "--", "--out", vsix], { cwd: path.join(checkout, "editors/vscode"), stdio: "pipe" });
  execFileSync("unzip", ["-q", vsix], { cwd: project.folder });
});
after(() => project.close());

test("the package has each file that its manifest names, and nothing for development", () => {
  const { main, contributes, devDependencies } = JSON.parse(fs.readFileSync(packed("package.json"), "utf8"));
  const configurations = contributes.languages.flatMap((language) => language.configuration ?? []);
  for (const name of configurations) assert.equal(JSON.parse(fs.readFileSync(packed(name))).comments.lineComment, "//");
  for (const grammar of contributes.grammars) {
    assert.equal(JSON.parse(fs.readFileSync(packed(grammar.path))).scopeName, grammar.scopeName);
  }
  const expected = [main, "grammars", "language-configuration.json", "node_modules", "package.json", "readme.md"];
  assert.deepEqual(fs.readdirSync(packed(".")).sort(), expected.sort());
  assert.deepEqual(Object.keys(devDependencies).filter((name) => fs.existsSync(packed(`node_modules/${name}`))), []);
});

test("the packaged code finds all its modules", () => {
  const exported = execFileSync(process.execPath, ["-p", "Object.keys(require('./extension')).join()"], { cwd: project.folder });
  assert.equal(String(exported).trim(), "activate,deactivate");
});
