// The results page: its total, filters and pages, from disk, served, and served without JavaScript.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { announced, box, launch, opener, violations } from "./harness.js";
import { mill } from "./mill.js";

const project = mill();
const roots = { disk: project.build(), served: await project.serve() };
const browser = await launch();
after(() => Promise.all([browser.close(), project.close()]));

/** Waits for the counts. */
const settled = (page) => page.locator("main:not(:has([inert], [aria-busy])) :is(.search-filters, .search-active) a").first().waitFor();
const texts = (page, selector) => page.locator(selector).allTextContents();
const total = async (page) => parseInt(await page.locator(".search-count").textContent());
const choice = (page, group, label) => page.getByRole("list", { name: group }).getByRole("link", { name: label });
const parameters = (page) => Object.fromEntries(new URL(page.url()).searchParams);

async function follow(page, link) {
  const before = page.url();
  await link.click();
  await page.waitForURL((address) => address.href !== before);
  await settled(page);
}

/** All that the page says and offers. */
async function view(page) {
  await settled(page);
  const links = await page.locator(":is(.search-filters, .search-active, .search-pages) a").all();
  const described = links.map(async (link) => [
    await link.textContent(),
    await link.getAttribute("aria-current"),
    Object.fromEntries(new URL(await link.getAttribute("href"), page.url()).searchParams),
  ]);
  return { said: await texts(page, ".search-count, .search-notes p"), links: await Promise.all(described) };
}

const ways = { "from disk": [roots.disk, {}], served: [roots.served, {}], "without JavaScript": [roots.served, { javaScriptEnabled: false }] };
for (const [how, [root, options]] of Object.entries(ways)) {
  const on = (address, use) => opener(browser, root)(address, (page) => settled(page).then(() => use(page)), options);

  describe(how, () => {
    test("the pages hold every hit once, and Back returns", () => on("search.html?q=sail", async (page) => {
      const [all, seen] = [await total(page), []];
      for (const number of [1, 2, 3]) {
        if (number > 1) await follow(page, page.getByRole("link", { name: "Next" }));
        assert.equal(await page.locator(".search-count").textContent(), `${all} results, page ${number} of 3`);
        seen.push(...await texts(page, ".hit-name"));
      }
      assert.deepEqual([seen.length, new Set(seen).size, parameters(page).page], [all, all, "3"]);
      assert.equal(await page.getByRole("link", { name: "Next" }).count(), 0);
      await page.goBack();
      await page.getByText("page 2 of 3").waitFor();
      assert.deepEqual(await texts(page, ".hit-name"), seen.slice(20, 40));
      await page.goto(`${root}search.html?q=sail&page=99`);
      await page.getByText("page 3 of 3").waitFor();
      assert.deepEqual(await texts(page, ".hit-name"), seen.slice(40));
    }));

    test("each filter gives its count, and can be removed", () => on("search.html?q=sail", async (page) => {
      assert.equal(await page.getByRole("list", { name: "Version" }).count(), 0);
      assert.equal(await choice(page, "Kind", "keyword").count(), 0);
      for (const [group, label] of [["Source", "Guides"], ["Source", "Mill API"], ["Version", "1.0"], ["Kind", "function"]]) {
        const promised = Number(await choice(page, group, label).locator("span").textContent());
        await follow(page, choice(page, group, label));
        assert.deepEqual([await total(page), await page.locator(".hit").count()], [promised, Math.min(promised, 20)], label);
        assert.equal(await choice(page, group, label).getAttribute("aria-current"), "true");
      }
      assert.deepEqual(await texts(page, ".hit-source"), Array(5).fill("Mill API 1.0"));
      assert.deepEqual(await texts(page, ".search-active a"), ["Source: Mill API", "Version: 1.0", "Kind: function"]);
      await follow(page, page.getByRole("link", { name: "Remove Version: 1.0" }));
      assert.deepEqual([parameters(page), await total(page)], [{ q: "sail", source: "mill/", kind: "function" }, 45]);
      await box(page).fill("grinds");
      await box(page).press("Enter");
      await page.getByText("1 result", { exact: true }).waitFor();
      assert.deepEqual(parameters(page), { q: "grinds", source: "mill/", kind: "function" });
    }));

    test("a choice replaces a typed filter", () => on("search.html?q=in:guide+sail", async (page) => {
      assert.deepEqual([await texts(page, ".search-active a"), await total(page)], [["in:guide"], 1]);
      await follow(page, choice(page, "Source", "Mill API"));
      assert.deepEqual([parameters(page), await box(page).inputValue()], [{ q: "sail", source: "mill/" }, "sail"]);
    }));

    test("the empty page has examples that can be chosen", () => opener(browser, root)("search.html", async (page) => {
      if (!("javaScriptEnabled" in options)) await page.locator("input:focus").waitFor();
      await follow(page, page.locator(".search-examples a").first());
      assert.deepEqual([await box(page).inputValue(), (await texts(page, ".hit-name"))[0]], ["millCreateFlour", "millCreateFlour"]);
      assert.ok(await page.locator(".search-examples").isHidden());
    }, options));
  });
}

test("the template, the API and the browser's own counts give the same page", async () => {
  const addresses = ["q=sail&page=2", "q=sail&limit=3&page=8&prefer=guide", "q=sail&source=mill/1.0", "q=in:mill/1.0", "q=sail+in:nowhere", "q=&kind=type",
    "q=kind:macro+sail+in:mill+in:guide", "q=version:1.0+sail&source=mill", "q=grinds&source=guide/", "q=sail+%22in:guide+x%22&kind=page"];
  const views = [];
  for (const [root, isTyped] of [[roots.served, false], [roots.served, true], [roots.disk, false]]) {
    const own = [];
    await opener(browser, root)("index.html", async (page) => {
      for (const address of addresses) {
        await page.goto(`${root}search.html?${address}`);
        await page.locator(".search-count[role]").waitFor();
        // As after Back, the script writes the page anew.
        if (isTyped) await page.evaluate(() => dispatchEvent(new PopStateEvent("popstate")));
        own.push(await view(page));
      }
    });
    views.push(own);
  }
  assert.deepEqual(views[1], views[0]);
  assert.deepEqual(views[2], views[0]);
});

test("a parameter that names nothing is said to, and can be removed", () => opener(browser, roots.disk)("search.html?q=sail&kind=oar", async (page) => {
  await announced(page, "there is no kind `oar`");
  await follow(page, page.getByRole("link", { name: "Remove All filters" }));
  assert.deepEqual(parameters(page), { q: "sail" });
}));

for (const [look, options] of Object.entries({ light: {}, dark: { colorScheme: "dark" }, phone: { viewport: { width: 390, height: 800 } } })) {
  test(`axe finds nothing, and nothing sticks out: ${look}`, () => opener(browser, roots.served)("search.html", async (page) => {
    assert.deepEqual(await violations(page), []);
    for (const address of ["q=sail+in:nowhere&source=mill/&page=2", "q=millCreateFluor"]) {
      await page.goto(`${roots.served}search.html?${address}`);
      assert.deepEqual(await violations(page), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  }, options));
}

test("a template that knows only of hits gets the rest from the script", async (context) => {
  const site = mill({ "templates/search.html": `{% extends "base.html" %}{% block main %}<h1>Found</h1>
    <div id="search-results"{% if answered %} data-rendered{% endif %}>{% for hit in hits %}<p class="own">{{ hit.name }}</p>{% endfor %}</div>
    {% endblock main %}` });
  context.after(() => site.close());
  for (const [root, own] of [[site.build(), 0], [await site.serve(), 20]]) {
    await opener(browser, root)("search.html?q=sail", async (page) => {
      await settled(page);
      assert.deepEqual([await page.locator(".own").count(), await page.locator(".hit").count()], [own, 20 - own]);
      await follow(page, choice(page, "Source", "Guides"));
      assert.deepEqual(await texts(page, ".hit-name"), ["Wind"]);
    });
  }
});
