// Lets the player pick a file, and hands its text to the wasm.
import { send } from "./core.ts";
import { Message } from "./protocol.ts";

const MOST_BYTES = 1_000_000;
const MOST_BACKUP_BYTES = 10_000_000;
const BACKUP = "Haul backup";

/** FileReader follows a byte-order mark, so it reads UTF-16 too, which Blob.text() does not. */
function readText(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("The browser could not read that file."));
    reader.readAsText(blob);
  });
}

async function textOf(file: File): Promise<string> {
  const backup = (await readText(file.slice(0, 32))).startsWith(BACKUP);
  if (file.size > (backup ? MOST_BACKUP_BYTES : MOST_BYTES))
    throw new Error("That file is too large. A list can be at most 1 MB, and a backup 10 MB.");
  const text = await readText(file);
  // A file with NULs is no text at all, and gets its own message further on.
  if (!backup && text.includes("\uFFFD") && !text.includes("\0") && !text.startsWith("%PDF")) {
    throw new Error(
      "That file is not in UTF-8, so its accents would come out wrong. Save it as “CSV UTF-8” " +
        "in Excel or as UTF-8 in Notepad, or copy its contents and paste them here.",
    );
  }
  return text;
}

/** Held here, since Safari forgets an input that nothing refers to while its picker is open. */
let input: HTMLInputElement;

export function pickFile(): void {
  input = document.createElement("input");
  input.type = "file";
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    textOf(file).then(
      (text) => send(Message.opened, 0, text),
      (error: Error) => send(Message.alert, 0, error.message),
    );
  };
  input.click();
}
