// Checks of what the canvas shows. The mirror alone would pass on a blank or misplaced canvas.
import { PNG } from "pngjs";

export const LIGHT = {
  page: "f4efe4",
  card: "fffdf8",
  ink: "26211a",
  line: "ddd4c2",
  accent: "27496d",
  ok: "2f6b3a",
  warn: "8f5a00",
};

export const DARK = {
  page: "171512",
  card: "24211c",
  ink: "efe8da",
  line: "3b362d",
  accent: "9cc3ea",
  ok: "86c98f",
  warn: "e8b454",
};

export function picture(bytes, cssWidth) {
  const png = PNG.sync.read(bytes);
  const ratio = png.width / cssWidth;

  /** How many pixels of a box have a colour, and the box that holds them, in CSS pixels. */
  function find(colour, { x, y, width, height }) {
    const want = Buffer.from(colour, "hex");
    const found = { count: 0, left: Infinity, top: Infinity, right: 0, bottom: 0 };
    for (let row = Math.max(Math.round(y * ratio), 0); row < (y + height) * ratio; row++) {
      for (let column = Math.round(x * ratio); column < (x + width) * ratio; column++) {
        const at = (row * png.width + column) * 4;
        if (!want.every((value, i) => Math.abs(value - png.data[at + i]) <= 6)) continue;
        found.count++;
        found.left = Math.min(found.left, column / ratio);
        found.top = Math.min(found.top, row / ratio);
        found.right = Math.max(found.right, (column + 1) / ratio);
        found.bottom = Math.max(found.bottom, (row + 1) / ratio);
      }
    }
    return found;
  }

  return { png, find };
}

export async function screenshot(page) {
  return picture(await page.screenshot(), page.viewportSize().width);
}

export async function rowFaults(phone, name, colours = LIGHT) {
  const box = await phone.find("listitem", name).boundingBox();
  return rowFaultsIn(await screenshot(phone.page), box, colours);
}

/** What is wrong with how a row is drawn: its words must start at its left, on its middle line. */
export function rowFaultsIn({ find }, box, colours = LIGHT) {
  const words = find(colours.ink, box);
  const rule = find(colours.line, {
    x: box.x + 20,
    y: box.y - 1,
    width: box.width - 40,
    height: 3,
  });
  const faults = [];
  if (words.count < 40) faults.push("no words");
  if (Math.abs(words.left - box.x - 15) > 3) faults.push("words out of place across");
  const middle = (words.top + words.bottom) / 2;
  if (Math.abs(middle - box.y - box.height / 2) > 4) faults.push("words out of place down");
  if (rule.right - rule.left < box.width - 44) faults.push("no line above");
  return faults;
}

/** How many pixels of a colour lie within an element. */
export async function pixelsIn(phone, locator, colour) {
  return (await screenshot(phone.page)).find(colour, await locator.boundingBox()).count;
}
