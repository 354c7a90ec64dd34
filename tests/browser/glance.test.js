// Tables of members: briefs stay in sight at every width, overloads open without scripts, and nothing repeats on each row.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Project, launch, opener, violations } from "./harness.js";

const HEADER = `/** @file
 * Pumps and tanks. */
#include <vector>
/** The most litres that any pump of the northern field may move in a day. */
#define FARM_NORTHERN_FIELD_MOST_LITRES_THAT_ANY_PUMP_MAY_MOVE_IN_ONE_DAY 40
namespace farm {
/** Starts a pump. */
int start(const std::vector<std::pair<unsigned long long, unsigned long long>> &schedule_of_the_week, int speed = 3);
/** Primes it. */
int start(float speed);
/** Holds water. */
struct Vessel { /** Empties it. */ void drain(); };
/** A large vessel.
 *
${" * It stands outside, in all weathers, and needs a coat of paint every other year.\n *\n".repeat(40)} */
template <typename Liquid, typename Lining = typename DefaultLining<Liquid, Liquid, Liquid, Liquid, Liquid, Liquid>::type>
struct Tank : Vessel {
    int level; ///< How full it is.
    /** Adds water.
     * @param litres How much. */
    void fill(int litres);
    /** Takes water.
     * @return How much. */
    int tap();
};
/** For oil. */
template <typename Lining> struct Tank<Oil, Lining> {};
}`;
const PAGES = ["files/farm.h.html", "farm.html", "farm.Tank.html", "farm.Tank-Oil-Lining.html"];

const project = new Project({ "site.toml": '[[source]]\nname = "ref"\npath = "ref"\nlistings = true\n', "ref/farm.h": HEADER });
let browser, open;

before(async () => {
  browser = await launch();
  open = opener(browser, project.build());
});
after(async () => {
  await browser.close();
  await project.close();
});

const unfold = (page) => page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));

for (const width of [390, 1280]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`every cell is in sight and axe finds nothing at ${width} px, ${colorScheme}`, async () => {
      for (const path of PAGES) {
        await open(`ref/${path}`, async (page) => {
          await unfold(page);
          const cutOff = await page.locator(".members td, .signature pre").evaluateAll((cells) =>
            cells.filter((cell) => cell.getBoundingClientRect().right > innerWidth || cell.scrollWidth > cell.clientWidth + 1).map((cell) => cell.textContent));
          assert.deepEqual(cutOff, [], path);
          assert.deepEqual(await violations(page), [], path);
        }, { viewport: { width, height: 800 }, colorScheme });
      }
    });
  }
}

test("a long description leaves the first table on the first screen", () =>
  open("ref/farm.Tank.html", async (page) => {
    const { y, height } = await page.locator(".members").first().boundingBox();
    assert.ok(y + height < 900, `the table ends at ${y + height}`);
  }));

test("overloads open without JavaScript", () =>
  open("ref/files/farm.h.html", async (page) => {
    assert.ok(await page.getByText("Primes it.").isHidden());
    await page.getByText("1 more overload").click();
    assert.ok(await page.getByText("Primes it.").isVisible());
  }, { javaScriptEnabled: false }));

test("one copy button and no source link shows until a member is pointed at, on a touch screen too", async () => {
  const shown = (page, selector) => page.locator(selector).evaluateAll((all) => all.filter((it) => getComputedStyle(it).opacity === "1").length);
  for (const options of [{}, { hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } }]) {
    await open("ref/farm.Tank.html", async (page) => {
      assert.deepEqual([await shown(page, ".signature .copy"), await shown(page, ".where")], [1, 0]);
      await page.locator("[id='farm.Tank.tap']").hover();
      assert.deepEqual([await shown(page, ".signature .copy"), await shown(page, ".where")], [2, 1]);
    }, options);
  }
});
