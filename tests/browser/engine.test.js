// The browser's engine gives the server's answers, from shards of a bounded size.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { diskEngine, served } from "./disk-engine.js";
import { Project, checkout, launch, opener } from "./harness.js";

async function withEngines(project, context, use) {
  context.after(() => project.close());
  project.build();
  await use(await diskEngine(project.path("public")), await project.serve());
}

/** Full text has rounded scores without a server, so pages that match almost equally may swap places further down. */
async function assertSame(engine, root, query) {
  const answers = [await engine.search({ ...query, limit: 100 }), await served(root, { ...query, limit: 100, counts: 1 })];
  const [own, wanted] = answers.map(({ hits, notes }) => ({ notes, first: hits.slice(0, 3), count: hits.length }));
  assert.deepEqual(own, wanted, query.q);
  assert.equal(await engine.count(query), answers[1].total, query.q);
  assert.deepEqual((await engine.search({ ...query, limit: 3 })).hits, wanted.first, query.q);
}

for (const [site, table] of [["site", "queries"], ["apis", "apis"]]) {
  test(`both engines agree on ${table}.json`, (context) => withEngines(new Project().copy(`tests/search/${site}`), context, async (engine, root) => {
    const cases = Object.values(JSON.parse(fs.readFileSync(path.join(checkout, `tests/search/${table}.json`), "utf8"))).flat();
    for (const { q, prefer = "" } of cases) await assertSame(engine, root, { q, prefer });
    for (const q of ["constructor", "toString error 5", "in:__proto__", "cl", "g", "_", "kind:type"]) await assertSame(engine, root, { q });
  }));
}

test("the browser stems every word of the site as the index did", (context) => withEngines(new Project().copy("tests/search/apis"), context, async (engine) => {
  const forms = (await new (engine.run("SearchShards"))(engine.load, "").whole("forms")).flat();
  assert.ok(forms.length > 1000);
  const stem = engine.run("searchStem");
  assert.equal(String(forms.filter(([form, term]) => stem(form) !== (term || form))), "");
}));

test("no script is over 1 MiB, however many names a site has and however long a page is", (context) => {
  let seed = 1;
  const word = () => Array.from({ length: 8 }, () => String.fromCharCode(97 + ((seed = (seed * 48271) % 2147483647) % 26))).join("");
  const names = Array.from({ length: 24_000 }, () => Array.from({ length: 9 }, word).join("_"));
  const paragraphs = Array.from({ length: 2000 }, () => Array.from({ length: 100 }, (_, at) => (at % 50 ? `w${at}` : word())).join(" "));
  const project = new Project({
    "site.toml": '[[source]]\nname = "api"\npath = "api"\n[[source]]\nname = "book"\npath = "book"\n',
    "book/long.md": `# Long\n\n${paragraphs.join("\n\n")}\n\n## End\n\nThe needle is last.\n`,
  });
  for (let at = 0; at < names.length; at += 1000) project.write(`api/part${at}.h`, names.slice(at, at + 1000).map((name) => `void ${name}(int x);\n`).join(""));
  return withEngines(project, context, async (engine, root) => {
    const sizes = fs.readdirSync(project.path("public"), { recursive: true }).filter((file) => file.endsWith(".js"))
      .map((file) => [path.basename(file), fs.statSync(project.path(`public/${file}`)).size]);
    assert.ok(sizes.filter(([file]) => file.startsWith("names-")).reduce((sum, [, size]) => sum + size, 0) > 2 ** 20);
    assert.deepEqual(sizes.filter(([, size]) => size > 2 ** 20), []);
    for (const q of [names[0], names.toSorted().at(-1), names[7].slice(9, 26), "needle in:book", "int -> void"]) await assertSame(engine, root, { q });

    const browser = await launch();
    context.after(() => browser.close());
    await opener(browser, root)("api/index.html", async (page) => {
      assert.deepEqual(await page.evaluate(() => typeof window.refsiteNavigation), "number");
      await page.locator(".sidebar .filter").fill(names[9]);
      await page.locator(".sidebar .filter").press("Enter");
      await page.waitForURL(new RegExp(names[9]));
    });
  });
});
