// The tests know the answers as a well-read player would: from the packs, not from the server.

import { LANGUAGES, subjectsOf } from "./languages";

const subjects = LANGUAGES.flatMap(subjectsOf);
const questions = subjects.flatMap(({ name, question = [] }) => question.map((item) => ({ ...item, subject: name })));
const statements = subjects.flatMap((subject) => subject.statement ?? []);

export function isTrue(text: string) {
  return statements.find((statement) => statement.text === text).answer;
}

export function lookUp(text: string, options: string[]) {
  const question = questions.find((question) => question.text === text && options.includes(question.right));
  if (!question) throw new Error(`No pack has the question "${text}".`);
  return { ...question, answer: options.indexOf(question.right) };
}
