// What a reader is given. The readers load late, so they import no code from the rest of the
// shell: the bundler would move that code to a file of its own, which every visit would fetch.

/** A ruleset, and the units in which it takes a typed weight. */
export interface Ruleset {
  id: string;
  name: string;
  units: string[];
}

export type Role =
  "item" | "name" | "description" | "quantity" | "weight" | "value" | "owner" | "bag" | "note";

export interface Table {
  delimiter: string;
  /** What the cells of a row would mean as headings; nothing if it is no row of headings. */
  headings(cells: string[]): (Role | undefined)[] | undefined;
}

/** Resolves to the index of the player's answer. */
export type Ask = (title: string, explanation: string, answers: string[]) => Promise<number>;

export interface Context {
  open: Ruleset;
  presets: Ruleset[];
  ask: Ask;
}
