// What the wasm may ask of the browser, by name: see host::ask.
import { type Request, send } from "./core.ts";
import { updateMirror } from "./mirror.ts";
import { guardDialog, leaveLink, pageAddress } from "./navigation.ts";
import { Message } from "./protocol.ts";
import { measure, wrap } from "./raster.ts";
import { storageRequests } from "./storage.ts";
import { when } from "./time.ts";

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

function percentDecode(text: string): string | null {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}

export const requests: Record<string, Request> = {
  ...storageRequests,
  mirror(text) {
    updateMirror(text);
    guardDialog();
  },
  measure,
  wrap,
  now: () => Math.floor(Date.now() / 1000),
  when,
  random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  address: pageAddress,
  leaveLink,
  percentDecode,
  canShare: () => "share" in navigator,
  canCopy: () => "clipboard" in navigator,
  share,
  copy,
  download,
  update: () => location.reload(),
};
