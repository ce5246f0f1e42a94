// In a room, moves go out and whole screens come in over the socket.

import { noteChange } from "../guard";
import { forget, recall, remember } from "../memory";
import { find, onShow, showFrame } from "../screen";
import { play } from "../sound";
import { Line } from "./line";

const ACKNOWLEDGED_WITHIN_MS = 5000;

interface Move {
  step: number;
  seq: number;
  move: unknown;
  /** With it, the server takes the network's delay off the player's time. */
  shown_for?: number;
}

let line: Line | undefined;
let visit = new AbortController();
let lastId = 0;
/** Sent again on every new socket until it is acknowledged. The server counts it once. */
let pending: Move | undefined;
let pressedId: string | undefined;
/** The open step, and when this socket brought its first frame. */
let opened: { step: string; at: number } | undefined;

/** A phone that was offline may be reloaded before it is back. */
const keptAs = (): string => `move-${location.pathname}`;

const field = (name: string, within: ParentNode = document): number =>
  Number(find<HTMLInputElement>(`#moves [name=${name}]`, within)?.value);

function transmit(): void {
  if (!pending) return;
  line?.send(JSON.stringify({ ...pending, id: lastId }));
  line?.watch(ACKNOWLEDGED_WITHIN_MS);
}

function showPending(): void {
  if (!pending) return;
  find("#room")?.setAttribute("aria-busy", "true");
  if (pressedId) find(`.option#${pressedId}:enabled`)?.classList.add("chosen");
}

function receive(text: string): void {
  const frame = find("#room", new DOMParser().parseFromString(text, "text/html"));
  if (!frame) return;
  if (pending && Number(frame.dataset.ack) === lastId) {
    pending = undefined;
    forget("session", keptAs());
    noteChange();
  }
  const step = frame.dataset.open;
  if (step && step !== opened?.step) opened = { step, at: performance.now() };
  if (field("step", frame) !== field("step")) find<HTMLDialogElement>("dialog[open]")?.close();
  showFrame(frame);
  showPending();
}

document.addEventListener(
  "submit",
  (event) => {
    const button = event.submitter as HTMLButtonElement | null;
    if (!line || button?.form?.id !== "moves") return;
    event.preventDefault();
    if (pending) return;
    pending = { step: field("step"), seq: field("seq"), move: JSON.parse(button.value) };
    if (find("[data-role=phone]")) remember("session", keptAs(), JSON.stringify(pending));
    if (opened) pending.shown_for = Math.ceil(performance.now() - opened.at);
    pressedId = button.id;
    lastId++;
    button.closest("dialog")?.close();
    if (button.matches(".option")) play("tap");
    showPending();
    transmit();
  },
  { capture: true },
);

onShow(({ isFrame }) => {
  if (isFrame) return;
  visit.abort();
  visit = new AbortController();
  line = undefined;
  const { role, remote = "" } = find("#room")?.dataset ?? {};
  if (!role) return;
  pending = (JSON.parse(recall("session", keptAs()) ?? "null") as Move | null) ?? undefined;
  lastId++;
  const [, , room] = location.pathname.split("/");
  const connected = (): void => {
    opened = undefined;
    transmit();
  };
  line = new Line(`/rooms/${room}/socket?role=${role}${remote.replace("?", "&")}`, connected, receive, visit.signal);
});
