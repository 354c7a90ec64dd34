// Tabs and folded admonitions: by keyboard, through links and search, without JavaScript and on paper.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { Project, ask, launch, opener, violations } from "./harness.js";

const filler = "Some words.\n\n".repeat(40);
const project = new Project({
  "site.toml": `[[source]]\nname = "guide"\npath = "docs"\n`,
  "docs/other.md": "# Other\n\n[Drivers](setup.md#drivers)\n",
  "docs/setup.md": `# Setup

See [the drivers](#drivers).

${filler}
=== "Linux"

    Copy the rule.

===+ "macOS"

    Open the image.

=== "Windows with [a long name](other.md) that wraps on a telephone"

    === "Store"

        Search the store.

    === "Installer"

        Run the zanzibar installer.

        ??? tip "If it fails"

            ## Drivers

            Sign the driver.

!!! danger ""

    Pull the plug.

\`\`\`c title="pump.c"
int main() {}
\`\`\`

${filler}`,
});
const roots = { "from disk": project.build(), served: await project.serve() };
const browser = await launch();
after(() => Promise.all([browser.close(), project.close()]));

const TEXTS = ["Copy the rule.", "Open the image.", "Search the store.", "Run the zanzibar installer.", "Sign the driver."];

/** Which of TEXTS can be seen. */
const shown = (page) =>
  page.locator("main p").evaluateAll((all, texts) => all.filter((p) => p.checkVisibility()).map((p) => p.textContent).filter((text) => texts.includes(text)), TEXTS);
const inView = (page, id) =>
  page.waitForFunction((id) => {
    const target = document.getElementById(id);
    const { top } = target?.getBoundingClientRect() ?? {};
    return target?.checkVisibility() && top >= 0 && top < innerHeight / 2;
  }, id);

for (const [how, root] of Object.entries(roots)) {
  const on = opener(browser, root);

  describe(how, () => {
    test("the arrow keys, Home and End choose a tab, and Tab goes into its panel", () =>
      on("guide/setup.html", async (page) => {
        assert.deepEqual(await shown(page), ["Open the image."]);
        await page.getByRole("tab", { name: "Linux" }).click();
        for (const [key, text] of [["ArrowLeft", TEXTS[2]], ["ArrowRight", TEXTS[0]], ["End", TEXTS[2]], ["Home", TEXTS[0]], ["ArrowRight", TEXTS[1]]]) {
          await page.keyboard.press(key);
          assert.deepEqual(await shown(page), [text], key);
        }
        assert.equal(await page.locator(":focus[aria-selected=true]").textContent(), "macOS");
        await page.keyboard.press("Tab");
        assert.equal(await page.getByRole("tabpanel", { name: "macOS" }).evaluate((panel) => panel === document.activeElement), true);
      }));

    test("a link from another page or this one opens the tabs and the fold around its target", () =>
      on("guide/other.html", async (page) => {
        await page.locator("main").getByRole("link", { name: "Drivers" }).click();
        await page.waitForURL(/setup/);
        await inView(page, "drivers");
        assert.deepEqual(await shown(page), TEXTS.slice(3));
        await page.getByRole("tab", { name: "Linux" }).click();
        await page.getByRole("link", { name: "the drivers" }).click();
        await inView(page, "drivers");
        await page.evaluate(() => (location.hash = "tab:macos"));
        await page.locator("[aria-selected=true]", { hasText: "macOS" }).waitFor();
      }));

    test("a search hit opens the tab that has its words", () =>
      on("guide/other.html", async (page) => {
        await ask(page, "zanzibar");
        await page.locator(".search-popup .hit a").first().click();
        // Until the page has loaded its scripts, every panel is in view.
        await page.waitForURL(/setup/);
        await inView(page, "tab:installer");
        assert.deepEqual(await shown(page), [TEXTS[3]]);
      }));

    test("without JavaScript, each panel is under its title", () =>
      on("guide/setup.html", async (page) => {
        for (const text of ["Linux", "macOS", "Installer", ...TEXTS.slice(0, 4)]) {
          assert.ok(await page.getByText(text, { exact: true }).isVisible(), text);
        }
      }, { javaScriptEnabled: false }));

    test("on paper, each panel is under its title", () =>
      on("guide/setup.html", async (page) => {
        await page.emulateMedia({ media: "print" });
        await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
        assert.deepEqual(await shown(page), TEXTS);
        assert.equal(await page.locator(".tab-title:visible").count(), 5);
        assert.equal(await page.locator(".tab-list:visible").count(), 0);
      }));

    for (const [colorScheme, width] of [["light", 1280], ["dark", 390]]) {
      test(`axe finds nothing, and nothing overflows, in the ${colorScheme} theme at ${width} px`, () =>
        on("guide/setup.html#drivers", async (page) => {
          assert.deepEqual(await violations(page), []);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        }, { colorScheme, viewport: { width, height: 800 } }));
    }
  });
}
