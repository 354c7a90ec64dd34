// The search box: scrolling, examples, near misses, and servers that are slow or refuse.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import http from "node:http";
import { after, describe, test } from "node:test";
import { announced, answered, ask, box, hits, launch, opener, violations, withPage } from "./harness.js";
import { mill } from "./mill.js";

const project = mill();
const roots = { "from disk": project.build(), served: await project.serve() };
const browser = await launch();
after(() => Promise.all([browser.close(), project.close()]));

const LONG = "guide/long.html";
const status = (page) => page.locator(".search-status").textContent();

for (const [how, root] of Object.entries(roots)) {
  const on = opener(browser, root);

  describe(how, () => {
    for (const width of [1400, 390]) {
      test(`nothing that is done in the box scrolls the page: ${width} px`, () => on(LONG, async (page) => {
        await page.evaluate(() => scrollTo(0, 2000));
        await page.keyboard.press("/");
        await page.keyboard.type("millSail");
        await answered(page, "The first 9 results");
        for (const key of ["ArrowDown", "ArrowUp", "ArrowUp", "ArrowLeft", "End"]) await page.keyboard.press(key);
        const [list, last] = await Promise.all([page.getByRole("listbox"), page.getByRole("option").last()].map((part) => part.boundingBox()));
        assert.ok(last.y + last.height <= list.y + list.height + 1, "the list itself follows the selection");
        for (const key of ["Backspace", "Escape", "Tab", "Shift+Tab"]) await page.keyboard.press(key);
        assert.equal(await page.evaluate(() => scrollY), 2000);
      }, { viewport: { width, height: 500 } }));
    }

    test("a hit within the page lands below the bar", () => on(LONG, async (page) => {
      await ask(page, "miller rests");
      await page.keyboard.press("Enter");
      await page.waitForURL(/#dusk$/);
      assert.ok((await page.locator("#dusk").boundingBox()).y > (await page.locator(".bar").boundingBox()).height);
    }));

    test("a typo is marked and opens, but another name opens only if it is chosen", () => on(LONG, async (page) => {
      for (const [query, miss, keys, address] of [
        ["millCreateFluor", "typo", ["Enter"], /#millCreateFlour$/],
        ["ovenCreateFlour", "similar", ["ArrowDown", "Enter"], /#millCreateFlour$/],
        ["ovenCreateFlour", "similar", ["Enter"], /search.html\?q=ovenCreateFlour/],
      ]) {
        await page.goto(root + LONG);
        await ask(page, query);
        const [first] = await hits(page, root);
        assert.deepEqual([first.name, first.miss], ["millCreateFlour", miss]);
        await announced(page, "No name matches exactly.");
        for (const key of keys) await page.keyboard.press(key);
        await page.waitForURL(address);
      }
      await page.locator("main .search-notes").getByText("No name matches exactly.").waitFor();
      assert.equal(await page.locator(".hit-miss").first().textContent(), "similar name");
    }));

    test("a filter that names nothing is said to", () => on(LONG, async (page) => {
      await ask(page, "wind in:nowhere");
      assert.match(await page.locator(".search-notes code").first().textContent(), /nowhere/);
      assert.deepEqual(await violations(page), []);
    }));

    test("the empty box offers examples of this site, and each finds something", () => on(LONG, async (page) => {
      await box(page).focus();
      await announced(page, "Examples");
      const examples = await page.locator(".search-popup .hit-name").allTextContents();
      assert.deepEqual([examples[0], examples.at(-2)], ["millCreateFlour", "in:mill"]);
      assert.deepEqual(await violations(page), []);
      await page.keyboard.press("Enter");
      assert.deepEqual([await box(page).inputValue(), page.url()], ["", root + LONG]);
      for (const [at, example] of examples.entries()) {
        if (at) await page.getByRole("option").nth(at).click();
        else for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
        await announced(page, /\d result/);
        assert.equal(await box(page).inputValue(), example);
        assert.equal((await hits(page, root))[0].miss, null);
        await box(page).fill("");
        await announced(page, "Examples");
      }
    }));
  });
}

test("from disk, a word that is typed quickly is one query", () => opener(browser, roots["from disk"])(LONG, async (page) => {
  await ask(page, "wind");
  await page.evaluate(`window.asked = [];
    SearchEngine.prototype.search = new Proxy(SearchEngine.prototype.search, {
      apply: (search, engine, [query]) => asked.push(query.q) && search.call(engine, query),
    })`);
  await box(page).fill("");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  for (const key of "millSail") {
    await page.keyboard.press(key);
    await page.clock.runFor(80);
  }
  await page.clock.resume();
  await announced(page, /\d result/);
  assert.deepEqual(await page.evaluate("asked"), ["millSail"]);
}));

describe("behind a proxy", () => {
  /** Opens a page through a proxy. `trouble(query, response)` may answer a search, and otherwise returns nothing. */
  async function proxied(trouble, use) {
    const proxy = http.createServer((request, response) => {
      const address = new URL(request.url, roots.served);
      if (address.pathname === "/api/search" && trouble(address.searchParams.get("q"), response)) return;
      http.get(address, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    const root = `http://127.0.0.1:${proxy.address().port}/`;
    const expected = /Failed to load resource/;
    await withPage(browser, root, (page) => page.goto(root + LONG).then(() => use(page, root)), { expected }).finally(() => {
      proxy.closeAllConnections();
      proxy.close();
    });
  }

  test("each refusal is reported as what it is, and the next query works", () => {
    const html = (code) => (response) => response.writeHead(code, { "content-type": "text/html" }).end("<h1>Gate</h1>");
    const cases = {
      a: [html(401), /sign in again \(status 401\)/],
      b: [html(403), /refuses access \(status 403\)/],
      c: [html(429), /too many requests \(status 429\)/],
      d: [html(502), /failed \(status 502\)/],
      e: [(response) => response.writeHead(503).end('{"hits": []}'), /is unavailable \(status 503\)/],
      f: [html(400), /refuses \(status 400\)/],
      g: [html(200), /a proxy's page/],
      h: [(response) => response.end('{"ok": true}'), /a proxy's page/],
      i: [(response) => response.destroy(), /can't be reached/],
    };
    return proxied((query, response) => cases[query]?.[0](response), async (page, root) => {
      for (const [query, [, message]] of Object.entries(cases)) {
        await ask(page, "wind");
        await box(page).fill(query);
        await announced(page, "Can't search");
        assert.match(await status(page), message);
        assert.deepEqual(await hits(page, root), []);
      }
      await page.goto(`${root}search.html?q=sail`);
      await box(page).fill("c");
      await announced(page, "status 429");
      assert.equal(await page.locator(".hit, .search-filters a, .search-pages a").count(), 0);
    });
  });

  test("a slow answer hides the last one, and a request that is overtaken is given up", () => {
    const arrivals = new EventEmitter();
    const held = once(arrivals, "slow");
    return proxied((query, response) => query === "slow" && arrivals.emit(query, response), async (page, root) => {
      await ask(page, "wind");
      await box(page).fill("slow");
      await page.keyboard.press("Enter");
      await announced(page, "The server is slow");
      assert.deepEqual([await hits(page, root), page.url()], [[], `${root}${LONG}?q=slow`]);
      const [response] = await held;
      const givenUp = once(response, "close");
      await box(page).fill("millCreateFlour");
      await givenUp;
      await announced(page, /\d result/);
      assert.equal(page.url(), `${root}${LONG}?q=millCreateFlour`, "Enter was for the other query");
    });
  });

  test("a server that never answers is given up", () => proxied(() => true, async (page) => {
    await page.evaluate(() => {
      const timeout = AbortSignal.timeout;
      AbortSignal.timeout = (time) => timeout.call(AbortSignal, time / 100);
    });
    await ask(page, "wind");
    assert.equal(await status(page), "Can't search: the server gave no answer in 20 seconds.");
  }));
});
