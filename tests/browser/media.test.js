// Pictures keep their size, place and theme, and clips play: from the disk and from the server.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { sound, video } from "./clips.js";
import { Project, launch, opener, violations } from "./harness.js";

const picture = (colour) => `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="400" viewBox="0 0 2 1"><path d="M0 0h2v1H0z" fill="${colour}"/></svg>`;

const PICTURES = `# Pictures

<p align="center"><img src="a.svg" alt="Centred" width="200"></p>

![Half](a.svg){ width="50%" }

<img src="a.svg" alt="Low" height="40"> <img src="a.svg" alt="Square" width="60" height="60">

<img src="a.svg" alt="Large" width="600" height="300">

![Right](a.svg){ width="100" align=right } Words beside it.

## Variants

[![Day](a.svg#only-light)](https://example.org) [![Night](b.svg#only-dark)](https://example.org)

<picture><source media="(prefers-color-scheme: dark)" srcset="b.svg"><img src="a.svg" alt="Either" width="80"></picture>
`;

const browser = await launch();
const project = new Project({
  "site.toml": "[[source]]\nname = 'guide'\npath = 'guide'\n",
  "guide/pictures.md": PICTURES,
  "guide/clips.md": '# Clips\n\n<video src="tour.webm#t=2" poster="a.svg" width="320"></video>\n\n![A tone](tone.wav)\n',
  "guide/captions.md": '# Captions\n\n<video src="tour.webm"><track src="tour.vtt" kind="captions" srclang="en" default></video>\n',
  "guide/a.svg": picture("gold"),
  "guide/b.svg": picture("navy"),
  "guide/tone.wav": sound(30),
  "guide/tour.webm": await video(browser, 30),
  "guide/tour.vtt": "WEBVTT\n\n00:00.000 --> 00:09.000\nWelcome\n",
});
const roots = { built: project.build(), served: await project.serve() };
after(() => Promise.all([browser.close(), project.close()]));

async function boxOf(page, alt) {
  const image = page.getByAltText(alt);
  await image.scrollIntoViewIfNeeded();
  await image.evaluate((own) => own.decode());
  return image.boundingBox();
}

const variants = (page) => page.locator("section img").evaluateAll((all) => all.filter((own) => own.checkVisibility()).map((own) => own.getAttribute("src")));

for (const [name, root] of Object.entries(roots)) {
  const open = opener(browser, root);
  describe(name, () => {
    for (const width of [1280, 390]) {
      test(`pictures have their sizes and places at ${width} px`, () =>
        open("guide/pictures.html", async (page) => {
          const column = await page.locator("main p.center").boundingBox();
          const near = (one, other) => assert.ok(Math.abs(one - other) < 1.5, `${one} is not ${other}`);
          const centred = await boxOf(page, "Centred");
          near(centred.x + 100, column.x + column.width / 2);
          near((await boxOf(page, "Half")).width, column.width / 2);
          near((await boxOf(page, "Low")).width, 80);
          near((await boxOf(page, "Square")).height, 60);
          near((await boxOf(page, "Large")).height, Math.min(600, column.width) / 2);
          near((await boxOf(page, "Right")).x + 100, column.x + column.width);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        }, { viewport: { width, height: 900 } }));
    }

    for (const [colorScheme, own, other] of [["light", "a.svg", "b.svg"], ["dark", "b.svg", "a.svg"]]) {
      test(`variants follow a ${colorScheme} system, and then the switch`, () =>
        open("guide/pictures.html", async (page) => {
          assert.deepEqual(await variants(page), [own, own]);
          assert.deepEqual(await violations(page), []);
          await page.locator(".bar .theme").click();
          assert.deepEqual(await variants(page), [other, other]);
        }, { colorScheme }));

      test(`axe-core finds nothing on players in the ${colorScheme} theme`, () =>
        open("guide/clips.html", async (page) => assert.deepEqual(await violations(page), []), { colorScheme }));
    }

    for (const [tag, start] of [["video", 2], ["audio", 0]]) {
      test(`the ${tag} plays and seeks`, () =>
        open("guide/clips.html", async (page) => {
          const player = await page.locator(tag).elementHandle();
          await page.waitForFunction((own) => own.readyState > 0, player);
          assert.deepEqual(await player.evaluate((own) => [own.currentTime, own.duration, own.seekable.end(0)]), [start, 30, 30]);
          await player.press("Space");
          await page.waitForFunction(([own, from]) => own.currentTime > from + 0.2, [player, start]);
          await player.evaluate((own) => (own.currentTime = 25));
          await page.waitForFunction((own) => !own.seeking && own.currentTime > 25.2, player);
          assert.equal(await player.evaluate((own) => own.videoWidth ?? 64), 64);
        }));
    }
  });
}

test("a served video has its captions", () =>
  opener(browser, roots.served)("guide/captions.html", async (page) => {
    await page.waitForFunction(() => document.querySelector("video").textTracks[0].cues?.length);
    assert.equal(await page.locator("video").evaluate((own) => own.textTracks[0].cues[0].text), "Welcome");
  }));
