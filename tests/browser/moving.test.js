// Landing on a symbol: through the version switcher, a redirect and the sidebar's filter, served and from disk.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, describe, test } from "node:test";
import { Project, launch, opener, violations } from "./harness.js";

const refentry = (name) =>
  `<refentry><refnamediv><refname>${name}</refname><refpurpose>work on a ring</refpurpose></refnamediv><refsynopsisdiv><funcsynopsis>
   <funcprototype><funcdef>int <function>${name}</function></funcdef><void/></funcprototype></funcsynopsis></refsynopsisdiv></refentry>`;
const manpage = (name, body) =>
  `<html><head></head><body class="manpage"><div id=header><h1>${name}(3) Manual Page</h1><div class=sectionbody><p>${name} - Works on rings.</p></div></div>
   <div id=content><div class=sect1><h2>Description</h2><div class=sectionbody>${body}</div></div><div class=sect1><h2>Notes</h2><p>None.</div></div>`;
const row = (name) => `<tr><td><p>int <strong>${name}</strong>(void)<td><p>Does what ${name} says.`;
const LONG = "RING_PREFERRED_WIDTH_OF_THE_INNER_BAND_IN_MILLIMETRES";
const functions = [...Array.from({ length: 80 }, (_, n) => `fold${n}`), "foldAll", "fold", "twist", "untwist"];

const project = new Project({
  "site.toml": `[[source]]\nname = "ring"\nversion = "1"\npath = "v1"\n[[source]]\nname = "ring"\nversion = "2"\npath = "v2"\n
    [[source]]\nname = "bare"\npath = "bare"\ndialect = "cuda"\n[[source]]\nname = "kit"\ntitle = "Kit"\npath = "kit"\ndialect = "cuda"\n
    [[source]]\nname = "cl"\npath = "cl"\ndialect = "opencl"\n
    [[source]]\nname = "old"\npath = "old"\nlistings = true\ndoxygen_addresses = true\n`,
  "old/kiln.h": "/** @defgroup firing Firing\n@section warming Warming\nSlowly. */\n/** Fires. @ingroup firing */\nvoid fire(int hours);\n",
  "old/oven.h": "namespace hot { /** Bakes. */ template <int N> struct Oven; /** A pair. */ template <> struct Oven<2> { int shelves(); void operator()(); }; }\n",
  "v1/fold.xml": refentry("fold"),
  "v1/ringTwist.xml": refentry("twist"),
  "v2/ringFunctions.html": manpage("ringFunctions", `<table>${functions.map(row).join("")}</table>
    <ul><li><p><code>RING_IDLE</code> - nothing is turning</ul><dl><dt><code>RING_BUSY</code><dd>It turns.</dl>
    <table><tr><td><p><code>${LONG}</code><td><p><code>${LONG.toLowerCase()}</code><td><p>${"Says how wide it is. ".repeat(9)}</table>`),
  "v1/untwine.xml": refentry("untwine"),
  "v2/ropeFunctions.html": manpage("ropeFunctions", `<table>${row("untwine")}</table>`),
  "v2/.htaccess": "RewriteRule ^untwine.html$ ringFunctions.html\nRewriteRule ^fold.html$ ringFunctions.html\nRewriteRule ^ringTwist.html$ ringFunctions.html\n",
  "bare/a.h": "void __syncthreads();\n",
  "kit/a.h": "/** Waits for the block.\n\nEvery thread must reach it. */\nvoid __syncthreads();\n",
  "cl/barrier.xml": refentry("barrier"),
});
const roots = { "from disk": project.build(), served: await project.serve() };
const browser = await launch();
after(() => Promise.all([browser.close(), project.close()]));

const MERGED = "ring/2/ringFunctions.html";
const background = (page, selector) => page.$eval(selector, (element) => getComputedStyle(element).backgroundColor);

for (const [how, root] of Object.entries(roots)) {
  const on = opener(browser, root);

  describe(how, () => {
    for (const javaScriptEnabled of [true, false]) {
      const scripts = javaScriptEnabled ? "with JavaScript" : "without JavaScript";

      test(`${scripts}, the switcher lands on the symbol in a page that has many`, () =>
        on("ring/1/fold.html#synopsis", async (page) => {
          await page.click(".versions summary");
          await page.click(".versions a:has(b:text('2'))");
          await page.waitForURL(`${root}${MERGED}#fold`);
          const { y } = await page.locator("#fold").boundingBox();
          assert.ok(y > 0 && y < 900, `${y}`);
        }, { javaScriptEnabled }));

      test(`${scripts}, a redirect lands on its symbol, or on that of the page that it was`, () =>
        on("ring/2/fold.html", async (page) => {
          await page.waitForURL(`${root}${MERGED}#fold`);
          await page.goto(`${root}ring/2/ringTwist.html`);
          await page.waitForURL(`${root}${MERGED}#twist`);
        }, { javaScriptEnabled }));
    }

    test("a redirect that its symbol has left behind leads on to it", () =>
      on("ring/2/untwine.html", (page) => page.waitForURL(`${root}ring/2/ropeFunctions.html#untwine`)));

    test("a redirect keeps the fragment that it was given", () =>
      on("ring/2/fold.html#untwist", (page) => page.waitForURL(`${root}${MERGED}#untwist`)));

    test("an address of Doxygen's lands on its member, section or line", () =>
      on("index.html", async (page) => {
        const member = createHash("md5").update("void firefire(int hours)").digest("hex");
        for (const [old, now] of [
          [`group__firing.html#ga${member}`, "old/fire.html"],
          [`group__firing.html#ga${"0".repeat(32)}`, "old/groups/firing.html"],
          ["group__firing.html#warming", "old/groups/firing.html#warming"],
          ["kiln_8h_source.html#l00005", "old/source/kiln.h.html#L5"],
        ]) {
          await page.goto(root + old);
          await page.waitForURL(root + now);
        }
      }));

    test("the switcher follows the symbol back, and claims no more than is known of one that it can't", () =>
      on(`${MERGED}#twist`, async (page) => {
        assert.match(await page.getAttribute(".versions a:has(b:text('1'))", "href"), /ring\/1\/ringTwist\.html#twist$/);
        await page.goto(`${root}${MERGED}#untwist`);
        await page.waitForSelector(".versions span:text('untwist: not in the 1 pages')", { state: "attached" });
      }));

    for (const colorScheme of ["light", "dark"]) {
      test(`a target is highlighted, and only while it is one, in the ${colorScheme} theme`, () =>
        on(MERGED, async (page) => {
          const places = { fold: "tr:has(#fold)", RING_IDLE: "li:has(#RING_IDLE)", RING_BUSY: "dl > div:has(#RING_BUSY)", notes: "#notes" };
          for (const [id, selector] of Object.entries(places)) {
            const before = await background(page, selector);
            await page.goto(`${root}${MERGED}#${id}`);
            assert.notEqual(await background(page, selector), before, id);
            assert.deepEqual(await violations(page), []);
          }
          assert.equal(await background(page, places.fold), await background(page, "tr:has(#twist)"));
        }, { colorScheme }));
    }

    test("long names leave a row's description in sight, and can still be found and copied whole", () =>
      on(MERGED, async (page) => {
        assert.ok(await page.$eval(`.table:has(#${LONG})`, (table) => table.scrollWidth <= table.clientWidth));
        assert.equal(await page.evaluate((name) => window.find(name, true) && String(window.getSelection()), LONG), LONG);
      }));

    test("the filter loads the symbols only when it is used, and lists the exact one first", () =>
      on("ring/2/index.html", async (page) => {
        assert.equal(await page.evaluate(() => "refsiteSymbols" in window), false);
        await page.fill(".filter", "twist");
        await page.waitForSelector(".tree a[href$='#untwist']");
        assert.deepEqual(await page.locator(".tree a").allTextContents(), ["twist", "untwist"]);
      }));

    test("Enter takes the exact symbol, even before the symbols are loaded", async () => {
      for (const [typed, id] of [["fold", "fold"], ["ring_idle", "RING_IDLE"]]) {
        await on("ring/2/index.html", async (page) => {
          await page.fill(".filter", typed);
          await page.keyboard.press("Enter");
          await page.waitForURL(`${root}${MERGED}#${id}`);
        });
      }
    });

    test("the filter finds a member under its whole name, and leads to its row", () =>
      on("old/index.html", async (page) => {
        await page.fill(".filter", "oven<2>::");
        await page.waitForSelector(".tree a[href$='.shelves']");
        assert.deepEqual(await page.locator(".tree a").allTextContents(), ["hot::Oven<2>::shelves", "hot::Oven<2>::operator()"]);
        await page.keyboard.press("Enter");
        assert.match(await page.locator(":target").innerText(), /int shelves\(\)/);
      }));

    test("on a phone, the drawer closes over a symbol of the same page", () =>
      on(MERGED, async (page) => {
        await page.click(".menu");
        await page.fill(".filter", "twist");
        await page.keyboard.press("Enter");
        await page.waitForSelector(".sidebar", { state: "hidden" });
      }, { viewport: { width: 390, height: 800 } }));

    test("a bare declaration quotes its explanation, and its card names it", () =>
      on("bare/__syncthreads.html", async (page) => {
        assert.match(await page.innerText(".explanation"), /^Kit explains __syncthreads\s+Waits for the block\.\s+Every thread must reach it\.\s*$/);
        assert.equal(await page.textContent(".counterparts .topic code"), "__syncthreads");
        assert.deepEqual(await violations(page), []);
        await page.click(".explanation figcaption a");
        await page.waitForURL(/kit\/__syncthreads\.html/);
      }));
  });
}
