// Asking the server until it answers. A move carries its number, so sending it twice is harmless.

import { playerHeaders } from "./player";
import { find } from "./screen";

/** A move should come back at once. Elsewhere the server may be reading a large file. */
const PATIENCE_MS = { inGame: 8000, elsewhere: 120_000 };
const RETRY_MS = 1000;
/** The server, or the proxy before it, is restarting. */
const PASSING_FAULTS = [502, 503, 504];

export interface Reply {
  page: Document;
  url: string;
  ok: boolean;
  receivedAt: number;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Resolves to nothing if `signal` aborts first. */
export async function request(
  url: string,
  body: URLSearchParams | null,
  signal: AbortSignal,
): Promise<Reply | undefined> {
  while (!signal.aborted) {
    const reply = await attempt(url, body).catch(() => undefined);
    if (signal.aborted) break;
    find("#offline")?.classList.toggle("shown", !reply);
    if (reply) return reply;
    await pause(RETRY_MS);
  }
  return undefined;
}

/** Asks once. */
export async function attempt(url: string, body: URLSearchParams | null): Promise<Reply | undefined> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), PATIENCE_MS[find("#stage") ? "inGame" : "elsewhere"]);
  try {
    const method = body ? "POST" : "GET";
    const response = await fetch(url, { method, headers: playerHeaders(), body, signal: timeout.signal });
    if (PASSING_FAULTS.includes(response.status)) return undefined;
    const receivedAt = performance.now();
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { page, url: response.url, ok: response.ok, receivedAt };
  } finally {
    clearTimeout(timer);
  }
}
