// A table's explanations are in sight at any width, with scripts or without.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Project, launch, opener, violations } from "./harness.js";

const TEXT = "Keeps the valve open until the pressure on both sides is equal, which may take minutes on a cold day when the oil is thick.";
const row = (...cells) => `| ${cells.join(" | ")} |\n`;
const table = (head, ...rows) => row(...head) + row(...head.map(() => "-")) + rows.map((cells) => row(...cells)).join("");

const project = new Project({
  "site.toml": ['name = "cl"\nbuiltin = "opencl"\ndialect = "opencl"', 'name = "cuda"\nbuiltin = "cuda"\ndialect = "cuda"',
    'name = "hip"\npath = "hip"\ndialect = "hip"', 'name = "lib"\npath = "include"', 'name = "guide"\npath = "guide"'].map((keys) => `[[source]]\n${keys}\n`).join(""),
  "include/valve.h": `/** Flags. */\nenum ValveFlags {\n/** ${TEXT} */\nVALVE_CREATE_HOLD_OPEN_UNTIL_PRESSURE_IS_EQUAL_BIT = 0x00000400,\n/** Both at once, as is usual. */
    VALVE_CREATE_ALL = VALVE_CREATE_HOLD_OPEN_UNTIL_PRESSURE_IS_EQUAL_BIT | VALVE_CREATE_SOMETHING_FROM_ELSEWHERE_BIT };
    /** Errors. */\nenum valveError {\n/** ${TEXT} */\nvalveErrorStreamCaptureWrongThreadInvalidatedAgain = 908 };\n`,
  "hip/api.h": "int hipGetDeviceProperties(void *to, int device);\nint hipMalloc(void **at, long bytes);\nint __shfl(int value, int lane);\n",
  "guide/queries.md": `# Queries\n\n${table(["Name", "Return type", "Since", "Meaning"], ["`VALVE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE`", "`valve_atomic_capabilities`", "2.0", TEXT])}`,
  "guide/short.md": `# Short\n\n${table(["Key", "Meaning"], ["`a`", "Opens the valve at once"])}`,
  "guide/grid.md": `# Grid\n\n${table(Array(16).fill("Version"), Array(16).fill("yes"))}`,
  "guide/shared.md": `# Shared\n\n<table><thead><tr><th>Name<th>Meaning<tbody><tr><td>VALVE_FIRST_OF_TWO_NAMES<td rowspan=2>${TEXT}<tr><td>VALVE_SECOND</table>\n`,
  // Wide letters, which the build's estimate falls short of.
  "guide/wide.md": `# Wide\n\n${table(["Name", "Meaning"], ["W".repeat(22), "Opens the valve at once"])}`,
});
const root = project.build();
const browser = await launch();
const on = opener(browser, root);
after(() => Promise.all([browser.close(), project.close()]));

const PAGES = ["lib/ValveFlags.html", "lib/valveError.html", "guide/queries.html", "guide/short.html", "guide/shared.html", "porting.html", "compare/cuda-and-hip.html", "cl/memory_order.html"];
const at = (width, options) => ({ viewport: { width, height: 800 }, ...options });
const isStacked = (page) => page.locator(".table tbody td").first().evaluate((cell) => getComputedStyle(cell).display === "block");
const generated = (locator, part) => locator.evaluate((element, part) => getComputedStyle(element, part).content, part);

/** The cells whose text reaches out of their table's box, or out of the window. */
const outOfSight = (page) => page.locator(".table td").evaluateAll((cells) => cells.filter((cell) => {
  const text = document.createRange();
  text.selectNodeContents(cell);
  return text.getBoundingClientRect().right > Math.min(innerWidth, cell.closest(".table").getBoundingClientRect().right);
}).map((cell) => cell.textContent));

for (const width of [390, 1280]) {
  for (const javaScriptEnabled of [true, false]) {
    test(`at ${width} px ${javaScriptEnabled ? "with" : "without"} scripts, every cell is in sight`, () =>
      on("index.html", async (page) => {
        for (const path of PAGES) {
          await page.goto(root + path);
          assert.ok(await page.locator(".table td").count(), path);
          assert.deepEqual(await outOfSight(page), [], path);
        }
      }, at(width, { javaScriptEnabled })));
  }
}

test("a table stacks only while its columns don't fit, and then its cells say what they are", () =>
  on("guide/queries.html", async (page) => {
    assert.equal(await isStacked(page), false);
    await page.setViewportSize({ width: 390, height: 800 });
    await page.waitForFunction(() => innerWidth === 390);
    assert.equal(await isStacked(page), true);
    const labels = await Promise.all((await page.locator("td").all()).map((cell) => generated(cell, "::before")));
    assert.deepEqual(labels, ["none", '"Return type: "', '"Since: "', "none"]);
    await page.goto(`${root}guide/short.html`);
    assert.equal(await isStacked(page), false);
  }, at(1600)));

test("a stacked row says that it shares a cell with the one above", () =>
  on("guide/shared.html", async (page) => {
    assert.equal(await generated(page.locator("tr").last(), "::after"), '"Meaning: as above"');
  }, at(390)));

test("a table that is wider than the build thought stacks too", () =>
  on("guide/wide.html", async (page) => {
    await page.waitForFunction(() => document.querySelector(".table").style.getPropertyValue("--needs"));
    assert.deepEqual(await outOfSight(page), []);
  }, at(400)));

test("a grid of values stays a grid, and scrolls", () =>
  on("guide/grid.html", async (page) => {
    assert.equal(await isStacked(page), false);
    assert.ok(await page.$eval(".table", (box) => box.scrollWidth > box.clientWidth));
  }, at(390)));

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in stacked tables in the ${colorScheme} theme`, () =>
    on("index.html", async (page) => {
      for (const path of ["lib/ValveFlags.html", "guide/shared.html", "porting.html"]) {
        await page.goto(root + path);
        assert.deepEqual(await violations(page), [], path);
      }
    }, at(390, { colorScheme })));
}
