// Links in the address, and a Back button that closes a dialog before it leaves the app.
//
// While a dialog is open, a guard entry tops the history. Closing the dialog by hand leaves the guard
// for the next one, because history.back() is asynchronous and would race with whatever follows.
import { send } from "./core.ts";
import { dialogIsOpen } from "./mirror.ts";
import { Message } from "./protocol.ts";

interface Place {
  /** This entry is the guard, or the entry below the guard, with this number. */
  guard?: number;
  below?: number;
}

const place = (): Place => history.state ?? {};
let current = place();
let fragment = "";

export function guardDialog(): void {
  if (!dialogIsOpen() || place().guard) return;
  const mark = Date.now();
  history.replaceState({ below: mark }, "");
  history.pushState({ guard: mark }, "");
  current = place();
}

export function pageAddress(): string {
  return location.origin + location.pathname;
}

/** Takes the link out of the address, so that a reload shows the player's own sheets. */
export function leaveLink(): void {
  fragment = "";
  history.replaceState(null, "", location.pathname + location.search);
  current = place();
}

export function openAddress(): void {
  fragment = location.hash.slice(1);
  send(Message.link, 0, fragment);
}

function onTraverse(): void {
  const leftGuard = current.guard !== undefined && place().below === current.guard;
  current = place();
  if (location.hash.slice(1) !== fragment) {
    openAddress();
  } else if (leftGuard && dialogIsOpen()) {
    send(Message.back);
  } else if (leftGuard) {
    history.back();
  }
}

export function followNavigation(): void {
  window.addEventListener("popstate", onTraverse);
  window.addEventListener("hashchange", onTraverse);
}
