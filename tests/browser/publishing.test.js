// What must work wherever a site is put: the files that its style sheets name, and its 404 page.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, before, test } from "node:test";
import { Project, ask, hits, launch, violations, withPage } from "./harness.js";

const PICTURE = "<svg xmlns='http://www.w3.org/2000/svg' width='7' height='7'/>";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

const site = (keys = "") => new Project({
  "site.toml": `title = 'Test'\nlogo = 'dot.svg'\ncss = ['art/brand.css']\n${keys}\n[[source]]\nname = 'guide'\npath = 'guide'\n`,
  "guide/walrus.md": "# Walrus\n\nIt has tusks.\n",
  "dot.svg": PICTURE,
  "art/my dot.svg": PICTURE,
  "art/brand.css": "@import 'parts/more.css';\nh1 { background: url('my dot.svg?v=2#dot') no-repeat; }\n",
  "art/parts/more.css": "h1 { letter-spacing: 3px; }\n",
});

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const styleOf = (page, selector, name) => page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], name);

for (const how of ["served", "from disk"]) {
  test(`a style sheet's imports, pictures and fonts load: ${how}`, async () => {
    const project = site();
    try {
      const built = project.build();
      project.write("art/fonts/brand.otf", fs.readFileSync(project.path("public/static/math.otf")));
      project.write("art/parts/more.css", "@font-face { font-family: Brand; src: url(../fonts/brand.otf?#old); }\nh1 { letter-spacing: 3px; }");
      project.build();
      const root = how === "served" ? await project.serve() : built;
      await withPage(browser, root, async (page) => {
        await page.goto(`${root}guide/walrus.html`);
        assert.equal(await styleOf(page, "h1", "letterSpacing"), "3px");
        assert.deepEqual(await page.evaluate(async () => (await document.fonts.load("1em Brand")).map((font) => font.status)), ["loaded"]);
        const [, src] = (await styleOf(page, "h1", "backgroundImage")).split('"');
        assert.match(src, /\?v=2#dot$/);
        assert.equal(await page.evaluate(async (src) => {
          const picture = Object.assign(new Image(), { src });
          await picture.decode();
          return picture.naturalWidth;
        }, src), 7);
      });
    } finally {
      await project.close();
    }
  });
}

/**
 * Builds a site, and runs `use` with it under `prefix` on a host that answers all else with 404.html.
 * `others` has more files of the host, by their paths. `use` also gets the paths that were asked for.
 */
async function hosted({ prefix, keys, others = {}, files = {}, ...options }, use) {
  const [project, asked] = [site(keys), []];
  Object.entries(files).forEach(([name, text]) => project.write(name, text));
  project.build();
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(request.url.split("?")[0]);
    asked.push(name);
    if (name in others) return response.end(others[name]);
    const own = project.path(`public/${name.slice(prefix.length)}`);
    const isThere = name.startsWith(prefix) && fs.statSync(own, { throwIfNoEntry: false })?.isFile();
    const file = isThere ? own : project.path("public/404.html");
    response.writeHead(isThere ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "text/plain" }).end(fs.readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  try {
    await withPage(browser, `${origin}/`, (page) => use(page, origin + prefix, asked), { expected: /status of 404/, ...options });
  } finally {
    server.close();
    await project.close();
  }
}

for (const [prefix, keys, colorScheme] of [
  ["/", "", "light"],
  ["/team/my-docs/", "", "dark"],
  ["/", "base_url = 'https://docs.example'", "dark"],
  ["/team/my-docs/", "base_url = 'https://docs.example/team/my-docs'", "light"],
]) {
  test(`the 404 page is styled, suggests, searches and leads home at any depth under ${prefix} with ${keys || "no base_url"}`, () =>
    hosted({ prefix, keys, colorScheme }, async (page, root, asked) => {
      for (const missing of ["walrus.html", "guide/old/walrus/", "a//b%20c/d/e/walrus.html"]) {
        await page.goto(root + missing);
        assert.equal(await page.locator("#suggestions a").first().evaluate((link) => link.href), `${root}guide/walrus.html`);
        await page.waitForFunction(() => !document.querySelector("style") && document.querySelector(".brand img").naturalWidth);
        assert.deepEqual([await styleOf(page, ".bar", "position"), await styleOf(page, "h1", "letterSpacing")], ["sticky", "3px"]);
      }
      assert.deepEqual(await violations(page), []);
      await page.click(".theme");
      assert.equal(await page.getAttribute("html", "data-theme"), colorScheme === "dark" ? "light" : "dark");
      await ask(page, "tusks");
      assert.equal((await hits(page, root))[0].first, "guide/walrus.html");
      await page.keyboard.press("Escape");
      await page.getByRole("link", { name: "home page" }).click();
      await page.waitForURL((address) => address.href.startsWith(root) && /^(guide\/)?index\.html$/.test(address.href.slice(root.length)));
      assert.deepEqual(asked.filter((name) => !name.startsWith(prefix) && name !== "/favicon.ico"), []);
    }));
}

const NEIGHBOUR = { "static/site-id.txt": "another site", "static/theme.js": "document.title = 'run'", "static/search.js": "" };
const under = (folder) => Object.fromEntries(Object.entries(NEIGHBOUR).map(([name, text]) => [folder + name, text]));

test("the 404 page runs no script of another site on its host", () =>
  hosted({ prefix: "/docs/", others: { ...under("/docs/other/"), ...under("/blog/"), ...under("/") } }, async (page, root, asked) => {
    await page.goto(`${root}other/walrus.html`);
    await page.locator("#suggestions a").first().waitFor();
    await page.goto(new URL("/blog/gone.html", root).href);
    await page.waitForFunction(() => document.querySelector("main a").getAttribute("href") !== "index.html");
    assert.equal(await styleOf(page, ".bar", "position"), "sticky");
    assert.deepEqual(asked.filter((name) => name.endsWith(".js") && !name.startsWith("/docs/static/")), []);
  }));

test("the 404 page is styled without JavaScript", () =>
  hosted({ prefix: "/docs/", javaScriptEnabled: false }, async (page, root) => {
    await page.goto(`${root}a/b/c.html`);
    assert.equal(await styleOf(page, ".bar", "position"), "sticky");
  }));

test("the links and scripts of a user's 404 template find the root too", () => {
  const files = {
    "templates/404.html": `{% extends "builtin/404.html" %}{% block after %}<a id="own" href="{{ root }}guide/walrus.html">Walrus</a>
      <script src="{{ root }}static/own.js"></script>{% endblock after %}`,
    "static/own.js": "document.body.dataset.own = 'run';",
  };
  return hosted({ prefix: "/docs/", files, expected: /status of 404|MIME type/ }, async (page, root) => {
    await page.goto(`${root}a/b/c.html`);
    await page.locator("body[data-own]").waitFor();
    assert.equal(await page.getAttribute("#own", "href"), `${root}guide/walrus.html`);
  });
});
