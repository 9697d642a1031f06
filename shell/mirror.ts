// Keeps a real, transparent element over the canvas for each widget that ImGui drew.
import { createElement, isField, updateElement } from "./elements.ts";
import { Flag, readWidget, records, type Widget } from "./protocol.ts";

interface Mirrored {
  widget: Widget;
  record: string;
  element: HTMLElement;
}

const root = document.getElementById("mirror") as HTMLElement;
const widgets = new WeakMap<EventTarget, Widget>();
let mirrored = new Map<number, Mirrored>();

/** What had the focus before the first dialog opened. */
let opener: Element | null = null;

/** Fields whose typing the wasm has not been told of. */
export const uncommitted = new WeakSet<EventTarget>();

export function widgetOf(target: EventTarget | null): Widget | undefined {
  return target ? widgets.get(target) : undefined;
}

export function showValue(element: Element): void {
  const text = widgetOf(element)?.text ?? "";
  if (isField(element) && !uncommitted.has(element) && element.value !== text) element.value = text;
}

export function dialogIsOpen(): boolean {
  return root.lastElementChild?.getAttribute("role") === "dialog";
}

/** Brings each element up to date, keeping those that exist. Returns the new ones. */
function reconcile(mirror: string): Mirrored[] {
  const next = new Map<number, Mirrored>();
  const created: Mirrored[] = [];
  for (const record of records(mirror)) {
    const old = mirrored.get(Number.parseInt(record, 10));
    if (old?.record === record) {
      next.set(old.widget.id, old);
      continue;
    }
    const widget = readWidget(record);
    const entry = { widget, record, element: old?.element ?? createElement(widget) };
    widgets.set(entry.element, widget);
    updateElement(entry.element, widget, old?.widget);
    next.set(widget.id, entry);
    if (!old) created.push(entry);
  }
  for (const [id, { element }] of mirrored) if (!next.has(id)) element.remove();
  mirrored = next;
  return created;
}

/** Puts the elements in the widgets' order, moving none that is in place: a move loses the focus. */
function arrange(): void {
  const lastChild = new Map<Element, Element>();
  for (const { widget, element } of mirrored.values()) {
    const parent = mirrored.get(widget.parent)?.element ?? root;
    const previous = lastChild.get(parent);
    const there = previous ? previous.nextElementSibling : parent.firstElementChild;
    if (there !== element) parent.insertBefore(element, there);
    lastChild.set(parent, element);
    if (isField(element)) showValue(element);
    if (widget.flags & Flag.scrolls) {
      // The keyboard must be able to scroll a pane even when nothing in it takes the focus.
      if (widget.indent > widget.height + 1) element.tabIndex = 0;
      else element.removeAttribute("tabindex");
    }
  }
}

function moveFocus(created: Mirrored[], focusedBefore: Element | null, hadDialog: boolean): void {
  const focus = (element: Element | null | undefined): void => {
    if (element instanceof HTMLElement) element.focus({ preventScroll: true });
  };
  const field = created.find(({ widget }) => widget.flags & Flag.takesFocus)?.element;
  const dialog = created.find(({ widget }) => widget.role === "dialog")?.element;
  if (dialog && !hadDialog) opener = focusedBefore;
  if (field || dialog) {
    focus(field ?? dialog);
    if (isField(field)) field.select();
  } else if (hadDialog && !dialogIsOpen() && opener?.isConnected && !isField(opener)) {
    focus(opener);
  } else if (focusedBefore && !focusedBefore.isConnected) {
    focus(dialogIsOpen() ? root.lastElementChild : root.querySelector("[role=main]"));
  }
}

export function updateMirror(mirror: string): void {
  const focused = document.activeElement;
  const hadDialog = dialogIsOpen();
  const created = reconcile(mirror);
  arrange();
  moveFocus(created, focused, hadDialog);
}
