// A typed line, read as a command and its options: `/new pandemic epidemics:6 pace:none`.

import { texts, view } from "./page.js";

// Discord's numbers for the kinds of option.
export const SUBCOMMAND = 1, INTEGER = 4;
const BOOLEAN = 5, USER = 6;

export const local = (thing, key) => thing[`${key}_localizations`]?.[texts.language] ?? thing[key];
export const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/^[\s/・]+/, "");
const names = (thing) => [thing.name, ...Object.values(thing.name_localizations ?? {})].map(plain);

export function commands() {
  return view.commands.flatMap((root) => {
    const leaves = root.options.filter(({ type }) => type === SUBCOMMAND);
    return (leaves.length ? leaves.map((leaf) => [root, leaf]) : [[root]]).map((path) => ({
      path,
      label: `/${path.map((part) => local(part, "name")).join(" ")}`,
      english: `/${path.map(({ name }) => name).join(" ")}`,
      note: local(path.at(-1), "description"),
      options: path.at(-1).options ?? [],
    }));
  });
}

// The command that a line names in full, and a part for each option that it goes on to give.
// Words before any option's name belong to the first option that has autocomplete, if one has.
export function read(line) {
  const words = line.normalize("NFKC").replace(/^[\s/・]+/, "").split(/\s+/);
  const command = commands().find(({ path }) => (
    path.every((part, place) => names(part).includes(plain(words[place] ?? "")))
  ));
  if (!command) return { parts: [] };
  const parts = [{ option: command.options.find(({ autocomplete }) => autocomplete), words: [] }];
  for (const word of words.slice(command.path.length)) {
    const [, name, start] = word.match(/^([^:]+):(.*)/) ?? [];
    const option = name && command.options.find((each) => names(each).includes(plain(name)));
    if (option) parts.push({ option, words: [start] }); else parts.at(-1).words.push(word);
  }
  const given = parts.map(({ option, words }) => ({ option, text: words.join(" ").trim() }));
  const [first, ...named] = given;
  return { command, parts: first.text || (first.option && !named.length) ? given : named };
}

// All that an option can be, if it is one of a list.
export function choicesOf(option) {
  const choice = (value, label, ...others) => ({ value, label, names: [value, label, ...others].map(String).map(plain) });
  return option.choices?.map((each) => choice(each.value, local(each, "name"), ...names(each))) ?? {
    [BOOLEAN]: [choice(true, texts.yes, "yes"), choice(false, texts.no, "no")],
    [USER]: view.users.map(({ id, name }) => choice(id, name, `@${name}`)),
  }[option.type];
}

// What Discord would send for some text, or undefined if its client would refuse it.
export function valueOf(option, text) {
  const choices = choicesOf(option);
  if (choices) return choices.find((choice) => choice.names.includes(plain(text)))?.value;
  if (option.type !== INTEGER) return text;
  const within = (option.min_value ?? -Infinity) <= text && text <= (option.max_value ?? Infinity);
  return /^-?\d+$/.test(text) && within ? Number(text) : undefined;
}
