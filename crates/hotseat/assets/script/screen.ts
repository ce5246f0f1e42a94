// Showing a page from the server in place of the current one, and telling the other modules.

import { Idiomorph } from "idiomorph";
import type { Reply } from "./request";

export interface Showing {
  /** When the server's reply came, on the clock of `performance.now()`. */
  receivedAt: number;
  /** False for the page that the browser loaded itself. */
  live: boolean;
  /** False if the server refused what was sent. */
  ok: boolean;
  /** It came over a room's socket, and the page is the same. */
  isFrame?: boolean;
  /** Aborts when another page takes this one's place. */
  signal: AbortSignal;
}

const listeners: ((showing: Showing) => void)[] = [];
let lifetime = new AbortController();
let focusedId: string | undefined;

export function find<T extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): T | null {
  return within.querySelector<T>(selector);
}

export function findAll<T extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Calls the listener for the first page and for every later one. */
export function onShow(listener: (showing: Showing) => void): void {
  listeners.push(listener);
}

/** Calls the listener for clicks on matching elements, on every page. */
export function onClick(selector: string, listener: (element: HTMLElement) => void): void {
  document.addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest<HTMLElement>(selector);
    if (element) listener(element);
  });
}

/** A timeout that ends with the page that set it. */
export function after(delay: number, signal: AbortSignal, action: () => void): void {
  const timer = setTimeout(action, delay);
  signal.addEventListener("abort", () => clearTimeout(timer));
}

export function begin(): void {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  announce({ receivedAt: Math.min(load?.responseStart ?? Infinity, performance.now()), live: false, ok: true });
}

/** Whether this script can show the page, which it can't after an upgrade or from a proxy. */
export function canShow(page: Document): boolean {
  const script = (of: Document) => find("script[src*='/assets/']", of)?.getAttribute("src");
  return script(page) === script(document);
}

export function show({ page, receivedAt, ok }: Reply, moved: boolean): void {
  const [screen, next] = [find("#screen"), find("#screen", page)];
  if (!screen || !next) return;
  lifetime.abort();
  // A modal dialog that merely lost its `open` attribute would leave the page inert.
  find<HTMLDialogElement>("dialog[open]")?.close();

  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  adoptTheme(page);
  Idiomorph.morph(screen, next, {
    callbacks: {
      beforeAttributeUpdated: (name, element) =>
        !/^(value|checked|open)$/.test(name) || !element.hasAttribute("data-keep"),
    },
  });
  if (moved) scrollTo(0, 0);
  announce({ receivedAt, live: true, ok });
  if (moved && !find("[data-focus]"))
    (find("form:not([method=dialog]) [autofocus]") ?? find("#main"))?.focus({ preventScroll: true });
}

/** Shows a room's next screen. A dialog stays open while others' answers come in. */
export function showFrame(frame: HTMLElement): void {
  const current = find("#room");
  if (!current) return;
  lifetime.abort();
  Idiomorph.morph(current, frame, { callbacks: { beforeAttributeUpdated: (name) => name !== "open" } });
  announce({ receivedAt: performance.now(), live: true, ok: true, isFrame: true });
}

function adoptTheme(page: Document): void {
  const [current, next] = [find("#theme"), find("#theme", page)];
  if (!current || !next || current.getAttribute("href") === next.getAttribute("href")) return;
  // The old colours stay until the new ones have come.
  current.removeAttribute("id");
  next.addEventListener("load", () => current.remove());
  current.after(next);
  find("[name=theme-color]")?.replaceWith(find("[name=theme-color]", page) ?? "");
}

function announce(showing: Omit<Showing, "signal">): void {
  lifetime = new AbortController();
  const wanted = find("[data-focus]");
  const lost = document.activeElement?.matches("body, :disabled") ?? true;
  if (wanted?.id !== focusedId || lost || !showing.ok)
    wanted?.focus({ preventScroll: !!wanted.closest("[data-moment]") });
  focusedId = wanted?.id;
  for (const listener of listeners) listener({ ...showing, signal: lifetime.signal });
}
