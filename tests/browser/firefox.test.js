// What most depends on the browser, in Firefox and from disk. Playwright drives only a Firefox of its own making.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import puppeteer from "puppeteer-core";
import { Project, installed } from "./harness.js";

const project = new Project({
  "site.toml": '[[source]]\nname = "cl"\nbuiltin = "opencl"\ndialect = "opencl"\n[[source]]\nname = "guide"\npath = "guide"\n',
  "guide/flow.md": `# Flow\n\n$$\\sqrt{\\frac{a}{b}}$$\n\nThe impeller cavitates.\n\n| Name | Meaning |\n|-|-|\n| \`PUMP_PRIME_BEFORE_STARTING\` | ${"Fills the housing first. ".repeat(6)}|\n`,
});
const root = project.build();
const browser = await puppeteer.launch({ browser: "firefox", executablePath: installed("FIREFOX", ["firefox", "firefox-esr"]) });
after(() => Promise.all([browser.close(), project.close()]));

const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(String(error)));
afterEach(() => assert.deepEqual(errors.splice(0), []));

async function open(path, width = 1280) {
  await page.setViewport({ width, height: 800 });
  await page.goto(root + path);
}

const boxOf = (selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

test("a fraction is set on two levels, in the site's own font", async () => {
  await open("guide/flow.html");
  await page.waitForFunction(() => [...document.fonts].some((font) => font.status === "loaded"));
  const [above, below] = [await boxOf("mfrac > :first-child"), await boxOf("mfrac > :last-child")];
  assert.ok(above.height > 0 && above.bottom <= below.top);
});

test("a generic type opens to its members within the window, and Escape closes it", async () => {
  await open("cl/sin.html");
  await page.click(".signature button[popovertarget]");
  assert.match(await page.$eval(":popover-open", (popover) => popover.textContent), /float4/);
  const { left, right, top, bottom } = await boxOf(":popover-open");
  assert.ok(left >= 0 && right <= 1280 && top >= 0 && bottom <= 800);
  await page.keyboard.press("Escape");
  assert.equal(await page.$(":popover-open"), null);
});

test("a name is found from the box, and Enter opens it", async () => {
  await open("guide/flow.html");
  await page.type(".search [name=q]", "clamp");
  await page.waitForFunction(() => document.querySelector(".search-popup .hit-name")?.textContent === "clamp");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  assert.match(await page.evaluate(() => location.href), /cl\/clamp\.html/);
});

test("a word of the text is found on the results page", async () => {
  await open("search.html?q=cavitates");
  await page.waitForSelector("main .hit mark");
  assert.equal(await page.$eval("main .hit a", (link) => link.href.split("#")[0]), `${root}guide/flow.html`);
});

test("a table stacks on a phone, and only there", async () => {
  for (const [width, isStacked] of [[390, true], [1280, false]]) {
    await open("guide/flow.html", width);
    assert.equal((await boxOf("td + td")).top >= (await boxOf("td")).bottom, isStacked);
  }
});
