import { expect, test } from "./player.js";
import { tour } from "./tour.js";

test.use({ deviceScaleFactor: 1 });

/** Runs in the page. Lists what is cut off, overlaps, or is too small to tap. */
function layoutFaults() {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(`#mirror ${selector}:not([inert] *)`)];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `"${element.ariaLabel ?? element.textContent.slice(0, 40)}"`;
  const paneOf = (element) =>
    element.closest(":is([role=main], [role=complementary], [role=dialog]) > *, [role=navigation]");
  const things = all(":is(button, input, textarea, .words)").filter(paneOf);

  for (const thing of things) {
    const { left, right, top, bottom, width, height } = box(thing);
    const pane = paneOf(thing);
    const room = box(pane);
    const end = room.top - pane.scrollTop + Math.max(room.height, scrollable(pane));
    if (left < room.left - 1 || right > room.right + 1) faults.push(`${name(thing)} sticks out`);
    if (top < room.top - pane.scrollTop - 1 || bottom > end + 1)
      faults.push(`${name(thing)} is out of reach`);
    if (thing.matches("button, input, textarea") && Math.min(width, height) < 44)
      faults.push(`${name(thing)} is too small`);
    // A field scrolls its own text.
    if (thing.matches("[data-cut]:not(input, textarea)"))
      faults.push(`${name(thing)} is cut short`);
  }
  // A status, and the title's button, lie over the words that they stand for.
  const solid = things.filter((thing) => !thing.matches("[role=status], h1 ~ [aria-label]"));
  for (const [i, one] of solid.entries()) {
    for (const other of solid.slice(i + 1).filter((thing) => paneOf(thing) === paneOf(one))) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const belongs = one.closest("[role=listitem]")?.contains(other);
      if (across > 1 && down > 1 && !belongs) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }
  for (const pane of all(".scroller")) {
    const { top, bottom, height } = box(pane);
    if (top < -1 || bottom > innerHeight + 1) faults.push("a pane is off the screen");
    if (height < Math.min(scrollable(pane) - 1, 96)) faults.push("a pane is squeezed");
  }
  return faults;

  function scrollable(pane) {
    return Number.parseFloat(getComputedStyle(pane, "::before").height) || 0;
  }
}

for (const [condition, viewport, textSize] of [
  ["320 px wide", { width: 320, height: 568 }, 100],
  ["in landscape", { width: 844, height: 390 }, 100],
  ["with text at 200%", { width: 360, height: 740 }, 200],
]) {
  test(`no screen is clipped ${condition}`, async ({ phone, page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.addInitScript((size) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`html { font-size: ${size}% }`);
      document.adoptedStyleSheets = [sheet];
    }, textSize);
    const faults = [];
    await tour(phone, async (screen) => {
      for (const fault of await page.evaluate(layoutFaults)) faults.push(`${screen}: ${fault}`);
      const folder = process.env.HAUL_SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/${viewport.width}/${screen}.png` });
    }).finally(() => expect.soft(faults).toEqual([]));
  });
}

test("the layout check finds each kind of fault", async ({ phone, page }) => {
  await phone.keep("Long ".repeat(30), "Rules: stone", "Sword", "Shield");
  const spoil = (locator, style) =>
    locator.evaluate((e, css) => Object.assign(e.style, css), style);
  await spoil(phone.find("textbox", "Add item"), { left: "200px", height: "40px", top: "90px" });
  await spoil(phone.find("listitem", "Shield"), { translate: "0 -20px" });
  const faults = (await page.evaluate(layoutFaults)).join();
  for (const kind of ["sticks out", "out of reach", "too small", "cut short", "overlaps"])
    expect(faults).toContain(kind);
});
