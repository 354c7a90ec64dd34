// The sidebar of an API: what is under a namespace, and how long names wrap.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Project, launch, opener, violations } from "./harness.js";

const LONG = ["PredicatedTileAccessIteratorWithResidualLastParams", "compute_threadblock_offset_of_the_next_tile_in_order"];
const project = new Project({
  "site.toml": '[[source]]\nname = "lib"\npath = "include"\n',
  "include/lib.hpp": `namespace lib {\n${["void apply();", "struct Bolt {};", "enum Colour { red };", "namespace zone { void in(); }", "class Axle {};",
    `struct ${LONG[0]} {};`, `void ${LONG[1]}();`].map((code) => `/** Text. */\n${code}\n`).join("")}}\n`,
});
const browser = await launch();
const on = opener(browser, project.build());
after(() => Promise.all([browser.close(), project.close()]));

test("what is under a namespace is listed by kind", () =>
  on("lib/lib.Bolt.html", async (page) => {
    const rows = await page.locator(".tree ul:has(> li > [aria-current]) > li").allTextContents();
    assert.deepEqual(rows, ["Namespaces", "zone", "Classes", "Axle", "Bolt", LONG[0], "Enumerations", "Colour", "Functions", "apply", LONG[1]]);
    assert.equal(await page.textContent(".tree [aria-current]"), "Bolt");
    assert.deepEqual(await violations(page), []);
  }));

test("a long name wraps between its parts", () =>
  on("lib/lib.Bolt.html", async (page) => {
    for (const name of LONG) {
      const parts = await page.locator(".tree a", { hasText: name }).evaluate((link) => [...link.childNodes].filter((node) => node.data).map((node) => {
        const range = document.createRange();
        range.selectNode(node);
        return { text: node.data, lines: [...range.getClientRects()].map((line) => line.top) };
      }));
      assert.deepEqual(parts.map((part) => part.text), name.split(/(?<=_)|(?=[A-Z])/));
      assert.ok(parts.every((part) => part.lines.length === 1), name);
      assert.ok(parts.at(-1).lines[0] > parts[0].lines[0], name);
    }
  }));
