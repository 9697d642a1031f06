// The usual headings of an inventory's columns.
import type { Role } from "./reader.d.ts";

const HEADINGS: [Role, RegExp][] = [
  ["item", /^(item|thing|object|article|equipment|gear|loot|treasure)s?( name| description)?$/],
  ["name", /^name$/],
  ["description", /^desc(ription)?$/],
  ["quantity", /^(qty|qnty|quant|quantity|count|number|num|no|amount|amt|units|pcs|#|x)$/],
  [
    "weight",
    /^(weight|wt|wgt|mass|enc|encumbrance|load|bulk|slots?|stones?|st|lbs?|pounds|kg|cn)$/,
  ],
  ["value", /^(value|val|cost|price|worth|gold|gp|sp|cp)$/],
  ["owner", /^(owner|character|player|pc|who|holder|carrier|(carried|held|owned) by)( name)?$/],
  ["bag", /^(in|inside|container|bag|location|where|(stored|kept) in)$/],
  ["note", /^(note|comment|remark|detail)s?$/],
];

/** Words that say how a figure is given, and not what it is. */
const QUALIFIERS =
  /\b(each|ea|apiece|per|unit|item|piece|total|row|line|used|gear|in|gp|sp|cp|gold|lbs?|pounds|kg|st|stones?|cn|coins|slots?)\b/g;

function roleOf(heading: string): Role | undefined {
  const words = (text: string): string => text.replace(/[^\p{L}\d#]+/gu, " ").trim();
  const find = (text: string): Role | undefined =>
    HEADINGS.find(([, pattern]) => pattern.test(text))?.[0];
  const whole = words(heading.toLowerCase().replace(/[([].*/s, ""));
  const figures = [words(whole.replace(QUALIFIERS, "")), ...whole.split(" ")];
  const plain = find(whole);
  if (plain || (figures[0] !== "" && !find(figures[0] ?? ""))) return plain;
  return figures.map(find).find((role) => /quantity|weight|value/.test(role ?? ""));
}

/** A row of headings has one for the things' names, and at least one other. */
export function headings(cells: string[]): (Role | undefined)[] | undefined {
  const roles = cells.map((cell) => (cell.length > 60 ? undefined : roleOf(cell)));
  const known = new Set(roles.filter(Boolean));
  const named = known.has("item") || known.has("name") || known.has("description");
  return named && known.size > 1 ? roles : undefined;
}
