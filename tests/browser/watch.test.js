// The cycle of `serve --watch`, as a writer sees it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, test } from "node:test";
import { Project, launch, withPage } from "./harness.js";

const SITE = "title = 'Test'\n[[source]]\nname = 'guide'\npath = 'guide'\n";
const text = (words) => `# Start\n\n${words}\n`;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Runs `use` with the page `start` of a watched site open. */
async function watching(use, options) {
  const project = new Project({ "site.toml": SITE, "guide/start.md": text("A walrus."), "guide/other.md": "# Other\n" });
  try {
    const root = await project.serve("--watch");
    const open = async (page) => {
      await page.goto(`${root}guide/start.html`);
      await use(page, project);
    };
    await withPage(browser, root, open, options);
  } finally {
    await project.close();
  }
}

const shown = (page, words) => page.locator("main", { hasText: words }).waitFor();

test("each save reloads the page, also a save by rename", () =>
  watching(async (page, project) => {
    project.write("guide/start.md", text("A narwhal."));
    await shown(page, "narwhal");
    project.write("guide/.start.md.new", text("A penguin."));
    fs.renameSync(project.path("guide/.start.md.new"), project.path("guide/start.md"));
    await shown(page, "penguin");
  }));

test("a broken edit shows its error as text over the last good page, until it is mended", () =>
  watching(async (page, project) => {
    const problem = page.getByRole("alert");
    project.write("site.toml", `"<img src=x>" = 1\n${SITE}`);
    await problem.waitFor();
    assert.match(await problem.innerText(), /unknown key `<img src=x>`[^]*site\.toml:1/);
    await page.reload();
    await problem.waitFor();
    await shown(page, "walrus");

    project.write("site.toml", SITE);
    project.write("guide/start.md", text("A narwhal."));
    await shown(page, "narwhal");
    await problem.waitFor({ state: "detached" });
  }));

test("a heading stays, whatever its id", () =>
  watching(async (page, project) => {
    project.write("guide/start.md", text("## Build problem\n\nA narwhal."));
    await shown(page, "narwhal");
    project.write("site.toml", `wrong = 1\n${SITE}`);
    await page.getByRole("alert").waitFor();
    assert.equal(await page.locator("main h2").count(), 1);
  }));

test("a save that comes while the page is loading is not missed", () =>
  watching(async (page, project) => {
    const editThenLoad = async (route) => {
      project.write("guide/start.md", text("A narwhal."));
      while (!(await (await fetch(page.url())).text()).includes("narwhal"));
      await route.continue();
    };
    await page.route("**/reload.js", editThenLoad, { times: 1 });
    await page.reload();
    await shown(page, "narwhal");
  }));

test("a page that is deleted and comes back is shown again", () =>
  watching(
    async (page, project) => {
      fs.rmSync(project.path("guide/start.md"));
      await page.waitForResponse((response) => response.status() === 404);
      project.write("guide/start.md", text("A narwhal."));
      await shown(page, "narwhal");
    },
    { expected: /404/ },
  ));
