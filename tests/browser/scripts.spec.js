import { expect, test } from "./player.js";

const FAMILY = "👨‍👩‍👧‍👦";
const NAMES = ["長剣", "חרב ארוכה", "سيف طويل", "ดาบยาวที่สุด", `${FAMILY} locket`];

/** Runs in the page. A drawn line that has all these words, as they stand from left to right. */
function fromTheLeft(words) {
  const line = window.drawn.findLast((text) => words.every((word) => text.includes(word)));
  const paragraph = document.body.appendChild(document.createElement("nobr"));
  paragraph.textContent = line;
  const left = (word) => {
    const range = new Range();
    range.setStart(paragraph.firstChild, line.indexOf(word));
    range.setEnd(paragraph.firstChild, line.indexOf(word) + word.length);
    return range.getBoundingClientRect().left;
  };
  return words.toSorted((a, b) => left(a) - left(b));
}

test("names in any script are drawn whole, and keep their place in a sentence", async ({
  phone,
  page,
}) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      window.drawn.push(text);
      fillText.call(this, text, x, y);
    };
  });
  await phone.keep("# Борис", "No gear", "600 gp", ...NAMES, "3 מגן", "קשת +1", "# דנה");
  expect((await phone.names()).slice(1, 6)).toEqual(NAMES);
  const drawn = await page.evaluate(() => window.drawn);
  for (const name of ["Б", ...NAMES]) expect(drawn.join("\n")).toContain(name);

  await phone.row("600 gp");
  await phone.tap("Give");
  await phone.tap(/^דנה,/);
  await phone.tab("Party");
  for (const words of [
    ["3", "מגן"],
    ["1", "קשת"],
    ["ארוכה", "חרב"],
    ["Борис", "gave", "דנה", "600", "gp"],
  ]) {
    expect(await page.evaluate(fromTheLeft, words)).toEqual(words);
  }
});
