// Sends a chosen, dropped or pasted file. It uses XMLHttpRequest, since `fetch` reports no progress.

import { discardDraftOf } from "./drafts";
import { arrive } from "./navigation";
import { playerHeaders, saysPlayerChanged } from "./player";
import { problemIn, showProblem } from "./problems";
import { find, findAll, onClick, onShow } from "./screen";

interface Upload {
  sending: XMLHttpRequest;
  /** The page that it began on, which is the only one that it may change. */
  path: string;
  /** The button that was pressed to save its form, which waits for the file. */
  saving?: HTMLElement | null;
}

/** By the box that each was put into. */
const uploads = new Map<HTMLElement, Upload>();

function upload(zone: HTMLElement, file: Blob, name: string, done?: () => void): void {
  const [progress, notice] = [find<HTMLProgressElement>("progress", zone), find(".notice", zone)];
  if (!progress || !notice) return;
  stop(zone);
  const fail = (message?: string | null): void => {
    stop(zone);
    Object.assign(notice, { hidden: false, textContent: message ?? zone.dataset.failed });
  };
  if (file.size > Number(zone.dataset.mostBytes)) {
    fail(zone.dataset.tooLarge);
    return;
  }

  const url = new URL(zone.dataset.sendsTo ?? "", location.href);
  url.searchParams.set("name", name);
  const sending = new XMLHttpRequest();
  sending.open("PUT", url);
  for (const [header, value] of Object.entries(playerHeaders())) sending.setRequestHeader(header, value);
  sending.responseType = "document";
  sending.upload.onprogress = ({ loaded, total }) => {
    // Once it has all gone, the bar runs by itself while the server reads.
    if (loaded < total) progress.value = loaded / total;
    else progress.removeAttribute("value");
  };
  sending.onerror = () => fail();
  sending.onload = () => {
    const page = sending.responseXML;
    if (!page) return fail();
    const saving = uploads.get(zone)?.saving;
    stop(zone);
    if (saysPlayerChanged(page)) return arrive({ page, url: location.href, ok: false, receivedAt: performance.now() });
    const problem = problemIn(page);
    if (problem?.matches("form")) return showProblem(problem, () => upload(zone, file, name, done));
    if (sending.status >= 400) return fail(find("#problem", page)?.textContent);
    done?.();
    const picture = find<HTMLInputElement>("[name=picture]", page);
    if (picture) setPicture(picture.value);
    else arrive({ page, url: sending.responseURL, ok: true, receivedAt: performance.now() });
    saving?.click();
  };
  notice.hidden = true;
  uploads.set(zone, { sending, path: location.pathname });
  showState(zone);
  sending.send(file);
}

function stop(zone: HTMLElement): void {
  const sending = uploads.get(zone)?.sending;
  // Aborting one that is done would wipe its reply.
  if (sending?.readyState !== XMLHttpRequest.DONE) sending?.abort();
  uploads.delete(zone);
  showState(zone);
}

function showState(zone: HTMLElement): void {
  const current = uploads.get(zone);
  find(".sending", zone)?.toggleAttribute("hidden", !current);
  const status = find("[data-waiting]", zone);
  if (status) status.textContent = (current?.saving && status.dataset.waiting) || "";
}

onClick(".sending button", (button) => stop(button.closest<HTMLElement>(".upload") ?? button));

// In the capture phase, so that the form is held before anything sends it.
document.addEventListener(
  "submit",
  (event) => {
    const zone = find(".upload", event.target as HTMLElement);
    const current = zone && uploads.get(zone);
    if (!current) return;
    event.preventDefault();
    event.stopPropagation();
    current.saving = event.submitter;
    showState(zone);
  },
  { capture: true },
);

onShow(() => {
  for (const [zone, { path }] of uploads) {
    if (path === location.pathname) showState(zone);
    else stop(zone);
  }
});

function setPicture(id: string): void {
  const field = find<HTMLInputElement>("[name=picture]");
  if (!field) return;
  field.value = id;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// The picture follows its field, however that was filled.
document.addEventListener("input", () => {
  const [box, id] = [find("#picture"), find<HTMLInputElement>("[name=picture]")?.value];
  if (box) box.hidden = !id;
  if (box && id) find("img", box)?.setAttribute("src", `/pictures/${id}`);
});

onClick("#remove-picture", () => setPicture(""));

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const [zone, file] = [target.closest<HTMLElement>(".upload"), target.files?.[0]];
  if (!zone || !file) return;
  upload(zone, file, file.name);
  // So that the same file can be chosen again.
  target.value = "";
});

onClick("[data-uploads]", ({ dataset }) => {
  const [zone, text] = [find(".upload"), find<HTMLTextAreaElement>(`#${dataset.uploads}`)];
  if (zone && text?.reportValidity()) upload(zone, new Blob([text.value]), "", () => discardDraftOf(text));
});

// A file that misses the box would make the browser leave the page to open it.
for (const type of ["dragover", "drop"] as const) {
  document.addEventListener(type, (event) => {
    const zones = findAll(".upload");
    if (!zones.length || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const zone = zones.length > 1 ? zones.find((zone) => zone.contains(event.target as Node)) : zones[0];
    const file = event.dataTransfer.files[0];
    if (zone && file) upload(zone, file, file.name);
  });
}
