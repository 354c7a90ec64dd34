// Reading and finding one's way, served and from disk, on the built-in reference and a small versioned API.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, describe, test } from "node:test";
import { Project, ask, launch, opener, violations, withPage } from "./harness.js";

const prototype = (name, type) =>
  `<funcprototype><funcdef>void <function>${name}</function></funcdef><paramdef>${type} <parameter>lane</parameter></paramdef></funcprototype>`;
const refentry = (names, type = "int") =>
  `<refentry><refnamediv>${names.map((name) => `<refname>${name}</refname>`).join("")}<refpurpose>work on a lane</refpurpose></refnamediv>
   <refsynopsisdiv><funcsynopsis>${names.map((name) => prototype(name, type)).join("")}</funcsynopsis></refsynopsisdiv></refentry>`;
const source = (name, keys) => `[[source]]\nname = "${name}"\n${keys}\n`;

const project = new Project({
  "site.toml": [
    source("cl", 'builtin = "opencl"\ndialect = "opencl"'),
    source("cuda", 'builtin = "cuda"\ndialect = "cuda"'),
    source("qx", 'version = "1.0"\npath = "v1"'),
    source("qx", 'version = "2.0"\npath = "v2"'),
    source("lib", 'path = "include"\nlistings = true'),
    source("guide", 'path = "guide"'),
  ].join(""),
  "v1/qxOpen.xml": refentry(["qxOpen"]),
  "v1/qxOld.xml": refentry(["qxOld", "qxClose"]),
  "v2/qxOpen.xml": refentry(["qxOpen", "qxClose", "qxReopen"], "long"),
  "include/pool.hpp": `/** @file\n * Pools. */\nnamespace lib {\n/** A pool. */\nclass Pool {\npublic:\n/** Its size.\n@deprecated Count. */\nint size() const;\n};\n
    /** Drains a pool.\n@param pool which one */\nvoid drain(Pool &pool);\n${Array.from({ length: 30 }, (_, n) => `void drain(Kind${n} kind);`).join("\n")}\n}\n`,
  "guide/start.md": `# Start\n\n> [!WARNING]\n> Call [\`drain\`] first.[^1]\n\n- [x] done\n\n## Table\n\n|${" heading |".repeat(14)}\n|${"-|".repeat(14)}\n|${" unbreakable |".repeat(14)}\n
## Code\n\n\`\`\`python\nprint("${"wide ".repeat(40)}") # why\n\`\`\`\n\n$$\\sqrt{\\frac{a}{b}}$$\n\n[^1]: Always.\n`,
  "guide/then.md": "# Then\n\n## Search input\n\nMore.\n",
  "guide/valves/README.md": "# Valves\n",
  "guide/valves/ball.md": "# Ball\n",
});
const roots = { "from disk": project.build(), served: await project.serve() };
const browser = await launch();
after(() => Promise.all([browser.close(), project.close()]));

const PHONE = { viewport: { width: 390, height: 800 } };
const comparison = fs.readdirSync(project.path("public/compare")).find((name) => name.includes("recip") || name.includes("rsqrt"));
const listing = fs.readdirSync(project.path("public/lib/source"))[0];
const EACH_KIND = [
  "index.html", "cl/index.html", "cl/index.functions.html", "cl/sin.html", "cuda/rsqrt.html", "qx/2.0/index.html", "qx/2.0/qxOpen.html",
  "qx/2.0/index.since-1.0.html", "lib/lib.Pool.html", "lib/lib.drain.html", `lib/source/${listing}`, "guide/start.html", "porting.html",
  `compare/${comparison}`, "search.html?q=clamp", "404.html",
];

const isDark = (page) => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 128);

for (const [how, root] of Object.entries(roots)) {
  const on = opener(browser, root);

  describe(how, () => {
    test("the home page leads through a category to a page, which the sidebar marks", () =>
      on("index.html", async (page) => {
        await page.click(".cards a[href='cl/index.html']");
        await page.locator(".tree").getByRole("button", { name: "Math functions" }).click();
        await page.click(".tree a[href$='/sin.html']");
        await page.waitForURL(`${root}cl/sin.html`);
        assert.match(await page.textContent(".tree [aria-current=page]"), /^sin/);
        await page.click(".breadcrumbs li:last-child a");
        assert.equal(await page.textContent(":target"), "Math functions");
      }));

    test("the sidebar's filter narrows it to what matches", () =>
      on("qx/1.0/index.html", async (page) => {
        await page.fill(".filter", "open");
        assert.deepEqual(await page.locator(".tree a").allTextContents(), ["qxOpen"]);
      }));

    test("Enter in the filter opens the page that matches, even if it has pages under it", () =>
      on("guide/start.html", async (page) => {
        await page.fill(".filter", "valves");
        await page.keyboard.press("Enter");
        await page.waitForURL(/valves\//);
        assert.equal(await page.textContent("h1"), "Valves");
      }));

    test("the frame takes no id that a heading could have", () =>
      on("guide/then.html#search-input", async (page) => {
        assert.equal(await page.textContent(":target"), "Search input");
      }));

    test("the outline leads to a heading", () =>
      on("guide/start.html", async (page) => {
        await page.click(".outline >> text=Code");
        assert.equal(await page.textContent(":target"), "Code");
      }));

    test("the version switch stays on the symbol, wherever that version has it", () =>
      on("qx/2.0/qxOpen.html#qxClose", async (page) => {
        await page.click(".versions summary");
        await page.click(".versions a:has(b:text('1.0'))");
        await page.waitForURL(`${root}qx/1.0/qxOld.html#qxClose`);
      }));

    test("the version switch says where a symbol doesn't exist", () =>
      on("qx/2.0/qxOpen.html#qxReopen", async (page) => {
        assert.equal(await page.textContent(".versions a:has(b:text('1.0')) span"), "qxReopen: not in the 1.0 pages");
        assert.equal(await page.textContent("#qxReopen .badge"), "Not in the 1.0 pages");
      }));

    test("a function is one click from its counterparts side by side", () =>
      on("cuda/rsqrt.html", async (page) => {
        await page.locator("text=Compare side by side").first().click();
        await page.waitForURL(/compare/);
        const sides = await page.locator(".sides section:has(.signature) h2").all();
        const [left, right] = await Promise.all(sides.map((side) => side.boundingBox()));
        assert.ok(left.y === right.y && left.x < right.x);
      }));

    test("a generic type opens to its members", () =>
      on("cl/sin.html", async (page) => {
        await page.locator(".signature button", { hasText: "gentype" }).first().click();
        assert.match(await page.textContent(":popover-open"), /float4/);
      }));

    test("a signature is copied as it is shown", () =>
      on("qx/1.0/qxOpen.html", async (page) => {
        // The button is marked only for a moment, which a busy machine could miss.
        await page.$eval(".signature .copy", (button) =>
          new MutationObserver(() => (window.wasCopied ||= button.matches(".done"))).observe(button, { attributes: true }));
        await page.click(".signature .copy");
        await page.waitForFunction(() => window.wasCopied);
        await page.focus(".filter");
        await page.keyboard.press("ControlOrMeta+V");
        assert.equal(await page.inputValue(".filter"), "void qxOpen(int lane)");
      }));

    test("the theme follows the system until the switch is used, and then stays", () =>
      on("guide/start.html", async (page) => {
        assert.equal(await isDark(page), true);
        await page.click(".theme");
        await page.goto(`${root}guide/then.html`);
        assert.equal(await isDark(page), false);
      }, { colorScheme: "dark" }));

    test("formulas are set in the site's own font", () =>
      on("guide/start.html", async (page) => {
        assert.deepEqual(await page.evaluate(async () => [...(await document.fonts.ready)].map((font) => font.status)), ["loaded"]);
      }));

    test("on a phone, the sidebar is a drawer and a wide table scrolls inside itself", () =>
      on("guide/start.html", async (page) => {
        assert.ok(await page.$eval(".table", (table) => table.scrollWidth > table.clientWidth));
        assert.equal(await page.isVisible(".sidebar"), false);
        await page.click(".menu");
        await page.click(".tree >> text=Then");
        await page.waitForURL(/then/);
      }, PHONE));

    test("on a phone, no kind of page scrolls sideways", () =>
      on("index.html", async (page) => {
        for (const path of EACH_KIND) {
          await page.goto(root + path);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, path);
        }
      }, PHONE));

    test("without JavaScript, the sidebar still leads to the categories", () =>
      on("cl/sin.html", async (page) => {
        await page.click(".tree >> text=Integer functions");
        await page.waitForURL(/cl\/index\.html#/);
      }, { javaScriptEnabled: false }));

    test("on paper, only the page's own content is left", () =>
      on("cl/sin.html", async (page) => {
        const visible = () => Promise.all([".bar", ".sidebar", "main"].map((part) => page.isVisible(part)));
        assert.deepEqual(await visible(), [true, true, true]);
        await page.emulateMedia({ media: "print" });
        assert.deepEqual(await visible(), [false, false, true]);
      }));
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds no violation on any kind of page in the ${colorScheme} theme`, () =>
    withPage(browser, roots.served, async (page) => {
      const found = [];
      for (const path of EACH_KIND) {
        await page.goto(roots.served + path);
        found.push(...(await violations(page)).map((violation) => `${path}: ${violation}`));
      }
      assert.deepEqual(found, []);
    }, { colorScheme }));
}

test("a missing page suggests names", () =>
  withPage(browser, roots.served, async (page) => {
    await page.goto(`${roots.served}qx/2.0/qxReopn.html`);
    await page.locator("#suggestions a").first().click();
    await page.waitForURL(/qxOpen\.html#qxReopen/);
  }, { expected: /404/ }));

test("search works on a page whose address holds a password", async () => {
  const root = roots.served.replace("//", "//reader:secret@");
  const page = await browser.newPage();
  await page.goto(`${root}guide/start.html`);
  await ask(page, "qxReopen");
  assert.match(await page.locator(".search-status").textContent(), /\d result/);
  await page.close();
});

test("a typical page's HTML, CSS and JavaScript are under 100 KB", () =>
  withPage(browser, roots.served, async (page) => {
    const bodies = [];
    page.on("response", (response) => response.url().endsWith(".otf") || bodies.push(response.body()));
    await page.goto(`${roots.served}cl/sin.html`);
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + body.length, 0);
    assert.ok(bodies.length > 5 && bytes < 100_000, `${bytes} bytes`);
  }));
