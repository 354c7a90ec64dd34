// Mermaid diagrams show in both themes, stay readable on a phone, and load nothing.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Project, launch, opener, violations } from "./harness.js";

const SOURCES = [
  "graph TD\n A[\"Seed<br>and <b>soil</b> &amp; rain&nbsp;<hr>\"] --> B{Ripe?}",
  "sequenceDiagram\n Farm->>Mill: Wheat",
  "mindmap\n Crops\n  Wheat\n  Rye",
  "graph LR\n A --> B\n style A fill:#f96",
  `graph LR\n ${[..."ABCDEFGHIJKLMN"].map((id) => `${id}[Station ${id}]`).join(" --> ")}`,
];

const browser = await launch();
const project = new Project({
  "site.toml": "[[source]]\nname = 'guide'\npath = 'guide'\n",
  "guide/plans.md": `# Plans\n\n${SOURCES.map((source) => `\`\`\`mermaid\n${source}\n\`\`\`\n`).join("\n")}`,
});
const roots = { built: project.build(), served: await project.serve() };
after(() => Promise.all([browser.close(), project.close()]));

/** The class of each drawing that is shown. One that is not well-formed fails to decode. */
const shown = (page) => page.locator(".drawing img:visible").evaluateAll((all) => Promise.all(all.map((own) => own.decode().then(() => own.className))));

for (const [name, root] of Object.entries(roots)) {
  const open = opener(browser, root);
  for (const [colorScheme, other] of [["light", "dark"], ["dark", "light"]]) {
    test(`${name}: diagrams follow a ${colorScheme} system, and then the switch`, () =>
      open("guide/plans.html", async (page) => {
        const classes = (scheme) => SOURCES.map((source) => (source.includes("fill:") ? "" : `only-${scheme}`));
        assert.deepEqual(await shown(page), classes(colorScheme));
        await page.locator(".diagram summary").first().click();
        assert.match(await page.locator(".diagram pre").first().innerText(), /B\{Ripe\?\}/);
        assert.deepEqual(await violations(page), []);
        await page.locator(".bar .theme").click();
        assert.deepEqual(await shown(page), classes(other));
      }, { colorScheme }));
  }

  test(`${name}: on a phone a wide diagram scrolls, and the page doesn't`, () =>
    open("guide/plans.html", async (page) => {
      await page.locator(".drawing.wide[tabindex='0']").waitFor();
      assert.ok((await page.locator(".wide img:visible").boundingBox()).width > 780);
      assert.equal(await page.locator(".drawing[tabindex]").count(), 1);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
      assert.deepEqual(await violations(page), []);
    }, { viewport: { width: 390, height: 800 } }));
}
