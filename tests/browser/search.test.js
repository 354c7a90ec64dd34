// The table of queries and the search box, served and from disk.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, describe, test } from "node:test";
import { Project, announced, answered, ask, box, checkout, hits, launch, violations, withPage } from "./harness.js";

const table = JSON.parse(fs.readFileSync(path.join(checkout, "tests/search/queries.json"), "utf8"));
const project = new Project().copy("tests/search/site");
const roots = { "from disk": project.build(), served: await project.serve() };
const browser = await launch();
after(() => Promise.all([browser.close(), project.close()]));

const START = "guide/herding.html";
const PHONE = { viewport: { width: 390, height: 800 } };
const selected = (page) => page.locator('[role="option"][aria-selected="true"] .hit-name');

for (const [how, root] of Object.entries(roots)) {
  const on = (address, use, options) => withPage(browser, root, (page) => page.goto(root + address).then(() => use(page)), options);

  describe(how, () => {
    for (const [topic, cases] of Object.entries(table)) {
      test(topic, () => on("index.html", async (page) => {
        for (const { q, prefer, count, without, lacks, ...wanted } of cases) {
          if (prefer) await page.goto(`${root}${prefer}/index.html`);
          await ask(page, q);
          const found = await hits(page, root);
          for (const [key, value] of Object.entries(wanted)) assert.deepEqual(found[0]?.[key], value, q);
          if (count !== undefined) assert.equal(found.length, count, q);
          assert.ok(found.every((hit) => hit.first !== without && hit.name !== lacks), q);
        }
      }));
    }

    test("a page is under 100 KB, and loads no index until something is typed", () => withPage(browser, root, async (page) => {
      const loaded = [];
      page.on("request", (request) => loaded.push(request.url().slice(root.length)));
      await page.goto(`${root}cl/sin.html`);
      await page.keyboard.press("/");
      assert.deepEqual(loaded.filter((file) => file.includes("search")), ["static/search.js"]);
      const sizes = loaded.filter((file) => /\.(html|css|js)$/.test(file)).map((file) => fs.statSync(project.path(`public/${file}`)).size);
      assert.ok(sizes.reduce((a, b) => a + b) < 100_000, String(sizes));
      await ask(page, "vload8");
      assert.equal(loaded.includes("static/search/index.js"), how === "from disk");
      assert.ok(!loaded.includes("static/search/types-0.js"));
    }));

    test("the keyboard opens, moves, follows and comes back", () => on(START, async (page) => {
      await page.keyboard.press("/");
      await page.keyboard.type("qxEnqueue");
      await answered(page, /^2 results/);
      await page.keyboard.press("ArrowDown");
      assert.equal(await selected(page).textContent(), "qxEnqueueNDRangeKernel");
      assert.equal(await box(page).getAttribute("aria-activedescendant"), await page.getByRole("option").nth(1).getAttribute("id"));
      await page.keyboard.press("Enter");
      await page.waitForURL(/qxEnqueueNDRangeKernel.html#qxEnqueueNDRangeKernel$/);
      await page.goBack();
      assert.equal(page.url(), `${root}${START}?q=qxEnqueue`);
      await page.getByRole("listbox").waitFor();
      await page.keyboard.press("ArrowUp");
      await page.keyboard.press("Enter");
      await page.waitForURL(/search.html\?q=qxEnqueue&prefer=guide$/);
    }));

    test("Escape closes the list, then leaves the box", () => on(START, async (page) => {
      await page.keyboard.press("Control+k");
      await page.keyboard.type("sin/cos");
      await answered(page, /\d result/);
      await page.getByRole("combobox", { expanded: true }).waitFor();
      await page.keyboard.press("Escape");
      assert.deepEqual([await page.getByRole("listbox").count(), await box(page).inputValue(), page.url()], [0, "sin/cos", root + START]);
      await page.keyboard.press("Escape");
      assert.deepEqual([await box(page).inputValue(), await page.locator(":focus").count()], ["", 0]);
    }));

    test("Enter waits for the answer", () => on(START, async (page) => {
      await box(page).evaluate((input) => {
        input.value = "vload8";
        input.dispatchEvent(new Event("input"));
        input.form.requestSubmit();
      });
      await page.waitForURL(/vloadn.html#vloadn$/);
    }));

    test("a click follows a hit, even within the page", () => on("cl/sin.html", async (page) => {
      await ask(page, "sinpi");
      await page.getByRole("option").first().click();
      await page.waitForURL(`${root}cl/sin.html#sinpi`);
      assert.equal(await page.getByRole("listbox").count(), 0);
    }));

    test("the results page follows the address and the box", () => on("search.html?q=clamp&source=qx", async (page) => {
      await page.locator(".hits").waitFor();
      assert.deepEqual(await page.locator(".hit-source").allTextContents(), ["QX 2.0"]);
      await box(page).fill("qxEnqueue");
      await announced(page, /^2 results/);
      assert.equal(page.url(), `${root}search.html?q=qxEnqueue&source=qx`);
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("Enter");
      await page.waitForURL(/qxEnqueueReadBuffer.html/);
    }));

    test("a query that is too long is refused in words", () => on(START, async (page) => {
      await ask(page, "é".repeat(257));
      assert.match(await page.locator(".search-status").textContent(), /514 bytes, and the limit is 512/);
    }, { expected: /status of 400/ }));

    for (const [look, options] of Object.entries({ light: {}, dark: { colorScheme: "dark" }, phone: PHONE })) {
      test(`axe finds nothing: ${look}`, () => on(START, async (page) => {
        for (const query of ["work group", "zzzzzz"]) {
          await ask(page, query);
          assert.deepEqual(await violations(page), []);
        }
        await page.goto(`${root}search.html?q=cold+clams`);
        await page.locator(".hits").waitFor();
        assert.deepEqual(await violations(page), []);
      }, options));
    }
  });
}

test("a page that stays open across a rebuild searches the new site", async (context) => {
  const site = new Project({ "docs/m.md": "# Moss\n\nIt is damp.", "docs/z.md": "# Zebra\n\nIt has stripes." });
  context.after(() => site.close());
  site.write("site.toml", '[[source]]\nname = "docs"\npath = "docs"\n');
  const root = site.build();
  await withPage(browser, root, async (page) => {
    // A filter alone loads the names, and no other shard.
    await page.goto(`${root}docs/m.html`);
    await ask(page, "in:docs");
    site.write("docs/a.md", "# Ant\n\nIt marches.");
    site.build();
    for (const [query, first] of [["damp", "docs/m.html"], ["marches", "docs/a.html"]]) {
      await ask(page, query);
      assert.deepEqual((await hits(page, root)).map((hit) => hit.first), [first], query);
    }
  });
});

test("the form works without JavaScript", () => withPage(browser, roots.served, async (page) => {
  await page.goto(`${roots.served}cl/sin.html`);
  await box(page).fill("clamp");
  await box(page).press("Enter");
  assert.equal(await page.locator(".hit a").first().getAttribute("href"), "cl/clamp.html#clamp");
}, { javaScriptEnabled: false }));

describe("on a static host", () => {
  /** Serves the built site under /docs/, without the files in `hidden`. */
  async function hosted(use, hidden = new Set()) {
    const server = http.createServer((request, response) => {
      const name = new URL(request.url, "http://localhost").pathname.replace("/docs/", "");
      const isThere = !hidden.has(name) && fs.existsSync(project.path(`public/${name}`));
      const file = project.path(`public/${isThere ? name : "404.html"}`);
      const type = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" }[path.extname(file)] ?? "application/octet-stream";
      response.writeHead(isThere ? 200 : 404, { "content-type": type }).end(fs.readFileSync(file));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const root = `http://127.0.0.1:${server.address().port}/docs/`;
    await withPage(browser, root, (page) => use(page, root), { expected: /status of 404/ }).finally(() => server.close());
  }

  test("the 404 page suggests names", () => hosted(async (page, root) => {
    await page.goto(`${root}qxFlushAl.html`);
    assert.equal(await page.locator("#suggestions .hit-name").first().textContent(), "qxFlushAll");
  }));

  test("a shard that fails to load is reported, and tried again", () => {
    const hidden = new Set(["static/search/index.js"]);
    return hosted(async (page, root) => {
      await page.goto(root + START);
      await ask(page, "zählt");
      assert.match(await page.locator(".search-status").textContent(), /could not be loaded/);
      hidden.clear();
      await ask(page, "zählt");
      assert.deepEqual((await hits(page, root))[0].marks, ["zählt"]);
    }, hidden);
  });
});
