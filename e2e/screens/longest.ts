// The most that a screen has to hold.

import { languageOf, subjectsOf } from "../support/languages";

const NAME_LETTERS = 24;

/** Made of the widest letters, and different for each number. */
export function longestName(language: string, number = 0) {
  const [wide, other] = /\p{Script=Cyrillic}/u.test(new Intl.DisplayNames(language, { type: "language" }).of(language))
    ? "ШЖ"
    : "WM";
  return number.toString(2).padStart(NAME_LETTERS, "0").replaceAll("0", wide).replaceAll("1", other);
}

const longestFirst = (items, length) => items.toSorted((one, other) => length(other) - length(one));

/** The longest built-in questions, each given the longest set of options and the longest explanation. */
export function longestPack(language: string) {
  const subjects = subjectsOf(languageOf(language));
  const questions = subjects.flatMap((subject) => subject.question ?? []);
  const statements = subjects.flatMap((subject) => subject.statement ?? []);

  const [{ right, wrong }] = longestFirst(questions, (question) => [question.right, ...question.wrong].join("").length);
  const [{ explanation }] = longestFirst([...questions, ...statements], (item) => item.explanation?.length ?? 0);
  const longest = (items, count) => longestFirst(items, ({ text }) => text.length).slice(0, count);
  const card = ({ text }, index) => ({
    text,
    explanation,
    level: (index % 3) + 1,
    subject: longestName(language, index % 2),
  });

  const options = [right, ...wrong];
  return {
    title: wrong[0],
    right,
    questions: longest(questions, 16).map((item, index) => ({ ...card(item, index), options, answer: right })),
    statements: longest(statements, 10).map((item, index) => ({
      ...card(item, index),
      kind: "statement",
      answer: true,
    })),
  };
}
