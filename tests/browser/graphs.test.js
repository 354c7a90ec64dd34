// Graphs, the class hierarchy and the list of what is deprecated, as a reader meets them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Project, launch, opener, violations } from "./harness.js";

const leaves = Array.from({ length: 30 }, (_, at) => `check_the_pressure_in_the_pipe_with_the_number_${at + 10}`);
const project = new Project({
  "site.toml": "title = 'Works'\n[[source]]\nname = 'ref'\npath = 'ref'\n",
  "ref/part.h": `#include <vector>
    ${leaves.map((name) => `void ${name}();`).join("\n")}
    /// Checks all.
    inline void inspect() { ${leaves.map((name) => `${name}();`).join(" ")} }
    /// A piece of the plant.
    struct Part {
      /// Keeps it running.
      void service() { inspect(); }
    };`,
  "ref/pump.h": `#include "part.h"
    /// Moves water.
    struct Pump : Part {};
    struct SubmersibleCentrifugalPumpWithFloatSwitch : Pump {};
    /// Runs the plant.
    inline void run_the_whole_plant(Pump &pump) { pump.service(); }
    /// \\deprecated Use run_the_whole_plant() instead.
    void start_the_whole_plant_in_the_way_that_was_once_thought_best();`,
});
const browser = await launch();
const root = project.build();
const open = opener(browser, root);
after(() => Promise.all([browser.close(), project.close()]));

const RUN = "ref/run_the_whole_plant.html";
const PAGES = [RUN, "ref/inspect.html", "ref/Part.html", "ref/files/pump.h.html", "ref/index.hierarchy.html", "ref/index.deprecated.html"];
const phone = { viewport: { width: 390, height: 800 } };
const unfold = (page) => page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));

test("a node is a link that lands on its symbol, with or without scripts", async () => {
  for (const javaScriptEnabled of [true, false]) {
    await open(RUN, async (page) => {
      await page.getByRole("group", { name: "Call graph of run_the_whole_plant" }).getByRole("link", { name: "Part::service" }).click();
      await page.waitForURL(`${root}ref/Part.html#Part.service`);
      assert.match(await page.locator(":target").innerText(), /service/);
    }, { javaScriptEnabled });
  }
});

test("a method's graph is folded until it is asked for", () => open("ref/Part.html", async (page) => {
  const graph = page.locator("[aria-label='Caller graph of Part::service']");
  assert.ok(await page.getByRole("group", { name: "Inheritance graph of Part" }).isVisible());
  assert.ok(!(await graph.isVisible()));
  await page.getByText("Caller graph", { exact: true }).click();
  assert.ok(await graph.isVisible());
}));

test("a graph says where it was cut, and the same in words", () => open(RUN, async (page) => {
  assert.match(await page.locator(".graph-cut").innerText(), /30 functions are left out/);
  assert.equal(await page.locator("svg .cut text").textContent(), "inspect +30");
  assert.notEqual(await page.locator("svg .cut rect").evaluate((box) => getComputedStyle(box).strokeDasharray), "none");
  await page.getByText("As text").click();
  const said = ["run_the_whole_plant calls Part::service.", "Part::service calls inspect.", "inspect calls 30, not drawn."];
  assert.deepEqual(await page.locator(".graph-text li").allInnerTexts(), said);
}));

test("the colours follow the theme, also under the server's policy", async () => {
  const served = opener(browser, await project.serve());
  for (const colorScheme of ["light", "dark"]) {
    await served(RUN, async (page) => {
      const [text, box] = await page.locator("svg a:not(.own)").first().evaluate((node) => {
        const canvas = document.createElement("canvas").getContext("2d");
        return ["text", "rect"].map((part) => {
          canvas.fillStyle = getComputedStyle(node.querySelector(part)).fill;
          canvas.fillRect(0, 0, 1, 1);
          return canvas.getImageData(0, 0, 1, 1).data[1];
        });
      });
      assert.ok((colorScheme === "dark" ? text - box : box - text) > 120, `${colorScheme}: ${text} on ${box}`);
    }, { colorScheme });
  }
});

test("at 390 px a graph keeps its size, and scrolls in a box that the keyboard reaches", () => open(RUN, async (page) => {
  const box = page.locator(".graph-box");
  assert.ok((await box.locator("text").first().boundingBox()).height >= 12);
  await box.focus();
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => document.querySelector(".graph-box").scrollLeft > 0);
}, phone));

test("at 390 px every label is inside its box, and no page is wider than the screen", async () => {
  for (const path of PAGES) {
    await open(path, async (page) => {
      await unfold(page);
      const spilled = await page.locator(".graph-box text").evaluateAll((texts) => texts.filter((text) => {
        const [own, box] = [text, text.parentNode.querySelector("rect")].map((part) => part.getBoundingClientRect());
        return own.left < box.left || own.right > box.right || own.top < box.top || own.bottom > box.bottom;
      }).map((text) => text.textContent));
      assert.deepEqual(spilled, [], path);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, path);
    }, phone);
  }
});

test("a branch of the hierarchy folds", () => open("ref/index.hierarchy.html", async (page) => {
  const heir = page.locator(".hierarchy a", { hasText: "Submersible" });
  assert.ok(await heir.isVisible());
  await page.getByLabel("Classes derived from Pump").click();
  assert.ok(!(await heir.isVisible()));
}));

test("axe finds nothing, in either theme", async () => {
  for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", ...phone }]) {
    for (const path of PAGES) {
      await open(path, async (page) => {
        await unfold(page);
        assert.deepEqual(await violations(page), [], path);
      }, options);
    }
  }
});
