// Draws glyphs, whole lines and icons with the browser's own fonts, for ImGui's atlas.

const SANS = "-apple-system, Roboto, system-ui, sans-serif";
const SERIF = 'ui-serif, "Noto Serif", Georgia, serif';

/** By kit::Face. The next number is an icon. */
const FACES = [`400 #px ${SANS}`, `500 #px ${SANS}`, `700 #px ${SERIF}`];

const canvas = document.createElement("canvas");
const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
let bitmap: ImageData;
let fontInUse = "";

interface Font {
  face: number;
  size: number;
  ink: string;
  /** Any numbers after the font's own three. */
  more: number[];
}

/** Reads "face size colour", where the colour is ImGui's ABGR, and makes it the pen's font. */
function useFont(name: string): Font {
  const [face = 0, size = 0, abgr = 0, ...more] = name.split(" ").map(Number);
  const font = FACES[face]?.replace("#", String(size));
  if (font && font !== fontInUse) {
    pen.font = font;
    fontInUse = font;
  }
  return { face, size, more, ink: `rgb(${abgr & 255} ${(abgr >> 8) & 255} ${(abgr >> 16) & 255})` };
}

function makeRoom(width: number, height: number): void {
  if (width > canvas.width || height > canvas.height) {
    canvas.width = Math.max(width, canvas.width);
    canvas.height = Math.max(height, canvas.height);
    pen.font = fontInUse;
  }
  pen.clearRect(0, 0, width, height);
}

function drawIcon(name: string, { size, ink }: Font): number[] {
  makeRoom(size, size);
  pen.save();
  pen.scale(size / 24, size / 24);
  Object.assign(pen, { strokeStyle: ink, lineWidth: 1.8, lineCap: "round", lineJoin: "round" });
  for (const path of ICONS[name]?.split("|") ?? []) pen.stroke(new Path2D(path));
  pen.restore();
  bitmap = pen.getImageData(0, 0, size, size);
  return [size, size, 0, 0, size];
}

const RIGHT_TO_LEFT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
const ALL_FROM_THE_RIGHT = new RegExp(`^${RIGHT_TO_LEFT}[^a-z\\u200e]*$`, "i");
const RUN_FROM_THE_RIGHT = new RegExp(
  `${RIGHT_TO_LEFT}(?:[ ,.!?'"\\u200c-]*${RIGHT_TO_LEFT})*`,
  "g",
);

/**
 * Adds direction marks. Text that is all Hebrew or Arabic runs from the right, digits and stops
 * included. In a sentence of Haul's, such a name must not draw the number after it to its left.
 */
function directed(text: string): string {
  if (ALL_FROM_THE_RIGHT.test(text)) return `${text}\u200f`;
  return text.replace(RUN_FROM_THE_RIGHT, "$&\u200e");
}

/** Returns the fields of a host::Bitmap. */
export function rasterise(fontName: string, words: string): number[] {
  const font = useFont(fontName);
  if (font.face >= FACES.length) return drawIcon(words, font);
  const text = directed(words);
  const box = pen.measureText(text);
  const advance = Math.round(box.width);
  if (text.trim() === "") return [0, 0, 0, 0, advance];
  // Stacked marks may reach as far as they like, but the atlas has an edge.
  const reach = (length: number, most: number): number => Math.min(Math.ceil(length) + 1, most);
  const left = reach(box.actualBoundingBoxLeft, font.size);
  const top = reach(box.actualBoundingBoxAscent, 2 * font.size);
  const width = Math.max(left + reach(box.actualBoundingBoxRight, advance + font.size), 1);
  const height = Math.max(top + reach(box.actualBoundingBoxDescent, font.size), 1);
  makeRoom(width, height);
  pen.fillStyle = font.ink;
  pen.fillText(text, left, top);
  bitmap = pen.getImageData(0, 0, width, height);
  return [width, height, -left, -top, advance];
}

export function lastBitmap(): ImageData {
  return bitmap;
}

/** Remembers recent answers, since each frame asks the same questions. */
function remembered<T>(work: (font: string, text: string) => T): (font: string, text: string) => T {
  const answers = new Map<string, T>();
  return (font, text) => {
    const key = `${font}\n${text}`;
    if (answers.size > 5000) answers.clear();
    if (!answers.has(key)) answers.set(key, work(font, text));
    return answers.get(key) as T;
  };
}

export const measure = remembered((font, text) => {
  useFont(font);
  return Math.ceil(pen.measureText(text).width);
});

/** Splits text where a line may break: at words, or failing that between whole characters. */
function pieces(text: string, granularity: "word" | "grapheme"): string[] {
  const found: string[] = [];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity }).segment(text)) {
    const closes = granularity === "word" && /^[\p{Term}\p{Pe}%]/u.test(segment);
    found.push((closes ? (found.pop() ?? "") : "") + segment);
  }
  return found;
}

/** Breaks text into lines. The font's name is followed by the width and the most lines. */
export const wrap = remembered((font, text) => {
  const [room = 0, most = 1] = useFont(font).more;
  const fits = (line: string): boolean => pen.measureText(line).width <= room;
  const lines: string[] = [];
  for (const paragraph of text.split("\n").map(directed)) {
    let line = fits(paragraph) ? paragraph : "";
    for (const word of line ? [] : pieces(paragraph, "word")) {
      for (const piece of fits(word) ? [word] : pieces(word, "grapheme")) {
        if (line && piece.trim() && !fits(line + piece)) {
          lines.push(line.trimEnd());
          line = "";
        }
        line += piece;
      }
    }
    lines.push(line);
  }
  if (lines.length <= most) return lines.join("\n");
  const last = pieces(lines[most - 1] ?? "", "grapheme");
  while (last.length > 0 && !fits(`${last.join("")}…`)) last.pop();
  return [...lines.slice(0, most - 1), `${last.join("")}…`].join("\n");
});
