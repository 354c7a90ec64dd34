// The panels of `serve --watch`: a page's warnings, and a template that fails on it.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Project, launch, violations, withPage } from "./harness.js";

const FILES = {
  "site.toml": "title = 'Test'\n[[source]]\nname = 'guide'\npath = 'guide'\n",
  "guide/my start.md": "# Start\n\nA walrus.\n\n[One](gone.md) and [two](<\\<img src=x\\>.md>).\n",
  "guide/other.md": "# Other\n\nA narwhal.\n",
};
const START = "guide/my%20start.html";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Runs `use` on a watched site. */
async function previewing(use, options) {
  const project = new Project(FILES);
  try {
    const root = await project.serve("--watch");
    await withPage(browser, root, (page) => use(page, root, project), options);
  } finally {
    await project.close();
  }
}

const warnings = (page) => page.getByRole("complementary", { name: "Warnings" });

/** Opens `address`, and waits until its script has dealt with the server's first answer. */
async function open(page, address) {
  const asksAgain = page.waitForRequest(/api\/changes\?seen=\w/);
  await page.goto(address);
  await asksAgain;
}

for (const colorScheme of ["light", "dark"]) {
  test(`a page's warnings show as text with place, cause and remedy, and go when they are mended: ${colorScheme}`, () =>
    previewing(async (page, root, project) => {
      await open(page, `${root}guide/other.html`);
      assert.equal(await warnings(page).count(), 0);
      await open(page, root + START);
      assert.match(await warnings(page).innerText(), /^2 warnings[^]*guide.my start\.md:5\n.*no page.*gone\ncheck its spelling[^]*<img src=x>/);
      assert.equal(await warnings(page).locator("img").count(), 0);
      assert.deepEqual(await violations(page), []);

      project.write("guide/my start.md", "# Start\n\nA penguin.\n");
      await page.locator("main", { hasText: "penguin" }).waitFor();
      await open(page, root + START);
      assert.equal(await warnings(page).count(), 0);
    }, { colorScheme }));

  test(`a template that fails on one page shows its panel there, and the page comes back: ${colorScheme}`, () =>
    previewing(async (page, root, project) => {
      await open(page, root + START);
      project.write("templates/footer.html", "\n{% if title == 'Start' %}{{ no_such_value }}{% endif %}");
      await page.getByRole("alert").waitFor();
      assert.match(await page.getByRole("alert").innerText(), /no_such_value[^]*footer\.html:2/);
      assert.deepEqual(await violations(page), []);

      await open(page, `${root}guide/other.html`);
      assert.match(await page.innerText("main"), /narwhal/);
      assert.equal(await page.getByRole("alert").count(), 0);

      await open(page, root + START);
      project.write("templates/footer.html", "<footer>Mended.</footer>");
      await page.locator("main", { hasText: "walrus" }).waitFor();
      assert.equal(await page.getByRole("alert").count(), 0);
    }, { colorScheme, expected: /status of 500/ }));
}

test("the keyboard folds the warnings, and they stay folded", () =>
  previewing(async (page, root) => {
    await open(page, root + START);
    await warnings(page).locator("summary").press("Enter");
    await open(page, root + START);
    assert.equal(await warnings(page).innerText(), "2 warnings for this page");
  }));

test("on a phone the warnings start folded, and fit when opened", () =>
  previewing(async (page, root) => {
    await open(page, root + START);
    assert.ok((await warnings(page).boundingBox()).height < 50);
    await warnings(page).locator("summary").click();
    const { x, width, height } = await warnings(page).boundingBox();
    assert.ok(x >= 0 && x + width <= 390 && height > 50 && height < 400);
  }, { viewport: { width: 390, height: 800 } }));
