// The languages, as their folders give them.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "smol-toml";

const root = join(import.meta.dirname, "../../languages");
const having = (part: string) => readdirSync(root).filter((tag) => existsSync(join(root, tag, part)));

/** The interface's locales. */
export const TRANSLATIONS = having("messages");
/** The languages that have questions. */
export const LANGUAGES = having("questions");

/** The language of the questions that a locale starts with. */
export function languageOf(locale: string) {
  return LANGUAGES.find((code) => code === locale.split("-")[0]) ?? "en";
}

/** A language's files of questions, each with the name of its subject. */
export function subjectsOf(language: string) {
  const folder = join(root, language, "questions");
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".toml"))
    .map((name) => ({ name: basename(name, ".toml"), ...parse(readFileSync(join(folder, name), "utf8")) }));
}
