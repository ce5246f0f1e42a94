// In a room, moves go out and whole screens come in over the socket.

import { noteChange } from "../guard";
import { find, onShow, showFrame } from "../screen";
import { play } from "../sound";
import { Line } from "./line";

const ACKNOWLEDGED_WITHIN_MS = 5000;

let line: Line | undefined;
let visit = new AbortController();
let lastId = 0;
/** Sent again on every new socket until it is acknowledged. The server counts it once. */
let pending: { text: string; button: HTMLElement } | undefined;

const field = (name: string, within: ParentNode = document): number =>
  Number(find<HTMLInputElement>(`#moves [name=${name}]`, within)?.value);

function transmit(): void {
  if (!pending) return;
  line?.send(pending.text);
  line?.watch(ACKNOWLEDGED_WITHIN_MS);
}

function showPending(): void {
  if (!pending) return;
  find("#room")?.setAttribute("aria-busy", "true");
  if (pending.button.matches(".option:enabled")) pending.button.classList.add("chosen");
}

function receive(text: string): void {
  const frame = find("#room", new DOMParser().parseFromString(text, "text/html"));
  if (!frame) return;
  if (pending && Number(frame.dataset.ack) === lastId) {
    pending = undefined;
    noteChange();
  }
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
    const move: unknown = JSON.parse(button.value);
    pending = { text: JSON.stringify({ id: ++lastId, step: field("step"), seq: field("seq"), move }), button };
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
  [visit, line, pending] = [new AbortController(), undefined, undefined];
  const { role, remote = "" } = find("#room")?.dataset ?? {};
  const [, , room] = location.pathname.split("/");
  if (role)
    line = new Line(`/rooms/${room}/socket?role=${role}${remote.replace("?", "&")}`, transmit, receive, visit.signal);
});
