// Whatever is typed into a form marked `data-draft` is kept until it has been saved. A form whose fields come
// and go is also marked `data-redrawn`: its draft is sent to the server, which draws the form for it.

import { forget, recall, remember } from "./memory";
import { arrive, fieldsOf } from "./navigation";
import { request } from "./request";
import { find, findAll, onClick, onShow } from "./screen";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** The draft that was sent last, until its reply comes. */
let sent: string | undefined;

const keyOf = (form: HTMLElement): string => `form-${form.dataset.draft}`;
const fields = (form: HTMLElement): Field[] => findAll<Field>(":is(input, textarea)[name]:not([data-fresh])", form);
const isRadio = (field: Field): field is HTMLInputElement => field.type === "radio";
const isRedrawn = (form: HTMLElement): form is HTMLFormElement => "redrawn" in form.dataset;

function snapshot(form: HTMLElement): string {
  if (isRedrawn(form)) return String(fieldsOf(form));
  return JSON.stringify(fields(form).map((field) => (isRadio(field) ? field.checked : field.value)));
}

/** Each tab has its own draft. The shared copy is for a tab that was closed. */
function keep(form: HTMLElement): void {
  for (const span of ["session", "local"] as const) remember(span, keyOf(form), snapshot(form));
}

export const discardDraftOf = (field: HTMLElement): void =>
  discard(keyOf(field.closest<HTMLElement>("[data-draft]") ?? field));

function discard(key: string): void {
  const own = recall("session", key);
  if (!own || own === recall("local", key)) forget("local", key);
  forget("session", key);
}

function restore(form: HTMLElement, signal: AbortSignal): void {
  const draft = recall("session", keyOf(form)) ?? recall("local", keyOf(form));
  if (!draft || draft === snapshot(form)) return;
  if (isRedrawn(form)) void redraw(form, draft, signal);
  else fill(form, JSON.parse(draft) as (string | boolean)[]);
}

async function redraw(form: HTMLFormElement, draft: string, signal: AbortSignal): Promise<void> {
  const reply = await request(form.action, new URLSearchParams(`${draft}&restored=true`), signal);
  if (reply?.ok) arrive(reply);
}

function fill(form: HTMLElement, values: (string | boolean)[]): void {
  if (values.length !== fields(form).length) return;
  for (const [index, field] of fields(form).entries()) {
    if (isRadio(field)) field.checked = values[index] === true;
    else field.value = String(values[index]);
  }
  find(".restored", form)?.removeAttribute("hidden");
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest<HTMLElement>("[data-draft]");
  if (form) keep(form);
});

document.addEventListener("submit", ({ target }) => {
  sent = target instanceof HTMLElement && target.dataset.draft ? keyOf(target) : undefined;
});

onClick("[data-discards]", (button) => {
  discardDraftOf(button);
  location.reload();
});

onShow(({ ok, signal }) => {
  if (sent && ok) discard(sent);
  sent = undefined;
  for (const form of findAll("[data-draft]")) {
    if (form.matches("[data-refused], [data-unsaved]")) keep(form);
    else restore(form, signal);
    if ("restored" in form.dataset) find(".restored", form)?.removeAttribute("hidden");
  }
});
