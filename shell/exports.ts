// What leaves the page: a link, a copy, a file, a QR code.
import { generate } from "lean-qr/nano";
import { type Request, send } from "./core.ts";
import { layOutPages } from "./print.ts";
import { fields, Message, records } from "./protocol.ts";

function share(title: string, url: string): void {
  navigator.share({ title, url }).catch((error: Error) => {
    if (error.name !== "AbortError")
      send(Message.alert, 0, "The share sheet did not open. Copy the link instead.");
  });
}

function copy(text: string): void {
  navigator.clipboard.writeText(text).then(
    () => send(Message.notice, 0, "Copied."),
    () => send(Message.alert, 0, "The browser refused the clipboard. Copy from the box instead."),
  );
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function saveTable(title: string, table: string): void {
  import("papaparse").then(
    ({ default: Papa }) => {
      const csv = Papa.unparse(records(table).map(fields), { quotes: true, escapeFormulae: true });
      // Without the byte-order mark, Excel takes the file for Windows-1252.
      download(`${title}.csv`, `\ufeff${csv}\r\n`);
    },
    () =>
      send(
        Message.alert,
        0,
        "The spreadsheet writer did not load. Check the connection, and reload.",
      ),
  );
}

function qrCode(link: string): string {
  const code = generate(link);
  const row = (y: number): string =>
    Array.from({ length: code.size }, (_, x) => Number(code.get(x, y))).join("");
  return Array.from({ length: code.size }, (_, y) => `${row(y)}\n`).join("");
}

export const exportRequests: Record<string, Request> = {
  canShare: () => "share" in navigator,
  canCopy: () => "clipboard" in navigator,
  share,
  copy,
  download,
  saveTable,
  qrCode,
  layOutPages,
  // Once the frame is done, since printing blocks.
  print: () => queueMicrotask(() => window.print()),
};
