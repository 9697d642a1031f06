// Takes a text that is not sheet text off the wasm's hands, and loads the reader for it.
import { type Request, send } from "../core.ts";
import { pageAddress } from "../navigation.ts";
import { Message } from "../protocol.ts";
import type { Ask, Context, Ruleset } from "./reader.d.ts";
import { findLink, findTable, isImport, isJson, unreadable, WHAT_HAUL_READS } from "./recognise.ts";

let answer: (index: number) => void = () => {};

const ask: Ask = (title, explanation, answers) =>
  new Promise((resolve) => {
    answer = resolve;
    const lines = [title, explanation, ...answers].map((line) => line.replace(/\s+/g, " "));
    send(Message.question, 0, lines.join("\n"));
  });

function notLoaded(): never {
  throw new Error(
    "The part of Haul that reads this could not load. Check the connection, reload and try again.",
  );
}

function reading(text: string, context: Context): Promise<string> | undefined {
  const reason = unreadable(text);
  if (reason) return Promise.reject(new Error(`${reason} ${WHAT_HAUL_READS}`));
  if (isJson(text)) {
    return import("./shadowdarklings.ts").then(
      (reader) => reader.readShadowdarklings(text, WHAT_HAUL_READS),
      notLoaded,
    );
  }
  const table = findTable(text);
  if (!table) return undefined;
  return import("./spreadsheet.ts").then(
    (reader) => reader.readSpreadsheet(text, table, context),
    notLoaded,
  );
}

/** `about` has a line for the holder in hand, one for the open rules, and one for each preset. */
function convert(text: string, about: string): boolean {
  const [into, ...lines] = about.split("\n");
  const [open, ...presets] = lines.map((line): Ruleset => {
    const [id = "", name = "", ...units] = line.split("\t");
    return { id, name, units };
  });
  const converted = reading(text, { open: open as Ruleset, presets, ask })?.then(
    (sheet) => send(Message.converted, Number(into), sheet),
    (error: Error) => send(Message.alert, 0, error.message),
  );
  if (converted) return true;
  const link = findLink(text, pageAddress());
  if (link) send(Message.link, 0, link);
  return link !== undefined;
}

export const importRequests: Record<string, Request> = {
  convert,
  answer: (index) => answer(Number(index)),
  isImport: (text) => isImport(text, pageAddress()),
};
