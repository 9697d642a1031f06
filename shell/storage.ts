// localStorage, which may be full, or blocked so that merely naming it throws.
import type { Request } from "./core.ts";

function unlessBlocked<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** Answers nothing once the text is stored, and otherwise why it is not. */
function set(key: string, text: string): "full" | "blocked" | null {
  try {
    localStorage.setItem(key, text);
    return null;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "blocked";
  }
}

export const storageRequests: Record<string, Request> = {
  keys: () => unlessBlocked(() => Object.keys(localStorage).sort().join("\n")),
  get: (key) => unlessBlocked(() => localStorage.getItem(key)),
  set,
  remove: (key) => unlessBlocked(() => localStorage.removeItem(key)),
  // Absent over plain http. A refusal changes nothing.
  persist: () => void navigator.storage?.persist?.().catch(() => {}),
};
