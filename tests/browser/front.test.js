// The front page of a project after `init`, and that of a site of one source.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Project, ask, hits, launch, opener, violations } from "./harness.js";

const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="40"><rect width="900" height="40"/></svg>';
const repository = new Project({
  "README.md": "# Acme Pump\n\n![The plan](art/plan.svg)\n\nIt never dribbles. Read [how to set it up](docs/setup.md).\n\n## Use\n\nSo.\n\n## Terms\n\nNone.\n",
  "art/plan.svg": picture,
  "docs/setup.md": "# Setup\n\nOpen the valve.\n",
  "include/pump.h": "/** Starts it. */\nvoid pump_start(void);\n",
});
const manual = new Project({
  "site.toml": "[[source]]\nname = 'manual'\npath = 'mkdocs.yml'\n",
  "mkdocs.yml": "site_name: Pump Manual\nnav:\n  - index.md\n  - Use:\n    - Priming: prime.md\n  - Forum: https://forum.example/\n",
  "docs/index.md": "# Welcome\n\nFirst words.\n",
  "docs/prime.md": "# Prime\n",
});
const mixed = new Project({
  "Doxyfile": "PROJECT_NAME = Pump\n",
  "pump.h": "/** \\mainpage\nIt hums. */\n/** \\page setup Setup\nOpen it. */\n/** Starts it. */\nvoid pump_start(void);\n",
});
let browser, projectRoot, manualRoot, mixedRoot;

before(async () => {
  repository.run("init");
  mixed.run("init");
  [projectRoot, manualRoot, mixedRoot] = [repository.build(), await manual.serve(), mixed.build()];
  browser = await launch();
});
after(() => Promise.all([browser?.close(), repository.close(), manual.close(), mixed.close()]));

const heading = (page, name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
const follow = (page, landmark, name) => page.getByRole("navigation", { name: landmark }).getByRole("link", { name, exact: true }).click();

for (const width of [390, 1280]) {
  const viewport = { width, height: 800 };

  test(`the guides and the API are one click from the README and from each other at ${width} px`, () =>
    opener(browser, projectRoot)("index.html", async (page) => {
      await heading(page, "Acme Pump");
      // The page's load doesn't wait for a lazy picture.
      assert.equal(await page.getByRole("img", { name: "The plan" }).evaluate((image) => image.decode().then(() => image.naturalWidth)), 900);
      await follow(page, "Start here", "Guides");
      await heading(page, "Guides");
      await page.goBack();
      await page.getByRole("link", { name: "how to set it up" }).click();
      await heading(page, "Setup");
      await follow(page, "Sections", "API");
      await page.getByRole("main").getByRole("link", { name: "pump_start" }).click();
      await heading(page, "pump_start");
      await follow(page, "Sections", "Guides");
      await heading(page, "Guides");
    }, { viewport }));

  test(`a site of one source opens on it, with its navigation, at ${width} px`, () =>
    opener(browser, manualRoot)("", async (page) => {
      await heading(page, "Pump Manual");
      if (width < 900) await page.getByRole("button", { name: "Contents" }).click();
      const sidebar = page.getByRole("navigation", { name: "Contents" });
      await sidebar.getByRole("button", { name: "Use" }).click();
      assert.equal(await sidebar.getByRole("link", { name: "Forum" }).getAttribute("href"), "https://forum.example/");
      await follow(page, "Contents", "Priming");
      await heading(page, "Prime");
    }, { viewport }));

  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing, and nothing overflows, at ${width} px in the ${colorScheme} theme`, async () => {
      const pages = [[projectRoot, "index.html"], [projectRoot, "guide/setup.html"], [manualRoot, ""], [mixedRoot, "index.html"], [mixedRoot, "pump/index.api.html"]];
      for (const [root, path] of pages) {
        await opener(browser, root)(path, async (page) => {
          assert.deepEqual(await violations(page), [], root + path);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, root + path);
        }, { viewport, colorScheme });
      }
    });
  }
}

test("the README is found once", () =>
  opener(browser, projectRoot)("index.html", async (page) => {
    await ask(page, "dribbles");
    assert.deepEqual((await hits(page, projectRoot)).map((hit) => hit.name), ["Acme Pump"]);
  }));
