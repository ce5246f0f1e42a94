// Sends a chosen, dropped or pasted file. It uses XMLHttpRequest, since `fetch` reports no progress.

import { discardDraftOf } from "./drafts";
import { arrive } from "./navigation";
import { playerHeaders, saysPlayerChanged } from "./player";
import { find, findAll, onClick } from "./screen";

function upload(zone: HTMLElement, file: Blob, name: string, done?: () => void): void {
  const [progress, notice] = [find<HTMLProgressElement>("progress", zone), find(".notice", zone)];
  if (!progress?.hidden || !notice) return;
  const fail = (message?: string | null): void => {
    progress.hidden = true;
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
    if (page && saysPlayerChanged(page))
      return arrive({ page, url: location.href, ok: false, receivedAt: performance.now() });
    if (!page || sending.status >= 400) return fail(page && find("#problem", page)?.textContent);
    progress.hidden = true;
    done?.();
    const picture = find<HTMLInputElement>("[name=picture]", page);
    if (picture) setPicture(picture.value);
    else arrive({ page, url: sending.responseURL, ok: true, receivedAt: performance.now() });
  };
  notice.hidden = true;
  progress.hidden = false;
  sending.send(file);
}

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
