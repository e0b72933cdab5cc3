// Slash commands: finding one, filling in its options, and autocomplete.

import { AUTOCOMPLETE, COMMAND, byId, element, interact, reconcile, texts, view } from "./page.js";

// Discord's numbers for the kinds of option.
const SUBCOMMAND = 1, INTEGER = 4, BOOLEAN = 5, USER = 6;
const READERS = { [INTEGER]: Number, [BOOLEAN]: JSON.parse };
const [form, typed, offers, fields] = ["composer", "typed", "offers", "fields"].map(byId);

const local = (thing, key) => thing[`${key}_localizations`]?.[texts.language] ?? thing[key];
const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/^[\s/・]+/, "");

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

export function run({ path: [root, leaf] }, options = [], type = COMMAND) {
  const nested = leaf ? [{ type: SUBCOMMAND, name: leaf.name, options }] : options;
  interact(type, { id: root.id, name: root.name, type: root.type, options: nested });
}

// The command that the line names in full. The rest of the line goes to its autocompleted option.
function read() {
  const line = `${plain(typed.value)} `;
  for (const command of commands()) {
    const name = [command.label, command.english].map(plain).find((n) => line.startsWith(`${n} `));
    const inline = command.options.find(({ autocomplete }) => autocomplete);
    if (name) return { command, inline, rest: line.slice(name.length).trim() };
  }
  return {};
}

function submit(picked) {
  const { command, inline, rest } = read();
  if (!command) return offers.querySelector("button")?.click();
  if (!form.reportValidity()) return;
  const given = Object.fromEntries(new FormData(form));
  if (inline) given[inline.name] = picked ?? rest;
  run(command, command.options.filter(({ name }) => given[name]).map(({ name, type }) => (
    { name, type, value: READERS[type]?.(given[name]) ?? given[name] }
  )));
  type("");
  form.dispatchEvent(new Event("sent"));
}

function type(text) {
  typed.value = text;
  const { command, inline, rest } = read();
  if (inline) run(command, [{ name: inline.name, type: inline.type, value: rest, focused: true }], AUTOCOMPLETE);
  showComposer();
}

// As in Discord, tapping a mention writes the command, and leaves the user to send it.
export function begin(name) {
  type(`${commands().find(({ english }) => english === name)?.label ?? name} `);
  typed.focus();
}

export function showComposer() {
  const { command, inline } = read();
  reconcile(fields, command?.options.filter((option) => option !== inline) ?? [], drawField);
  if (!command) {
    const fits = (c) => [c.label, c.english].some((name) => plain(name).includes(plain(typed.value)));
    const found = typed.value ? commands().filter(fits) : [];
    const none = typed.value ? [{ note: texts["no-command"] }] : [];
    reconcile(offers, found.length ? found : none, drawCommand);
  } else if (!inline || view.suggestions) {
    reconcile(offers, inline ? view.suggestions : [], ({ name, value }) => drawOffer(() => submit(value), name));
  }
}

function drawCommand({ label, note, options }) {
  if (!label) return element("small", {}, note);
  return drawOffer(() => {
    type(`${label} `);
    if (options.length) typed.focus(); else submit();
  }, label, element("small", {}, note));
}

const drawOffer = (onclick, ...words) => element("button", { type: "button", role: "option", onclick }, ...words);

function drawField(option) {
  const choices = option.choices?.map((choice) => [choice.value, local(choice, "name")]) ?? {
    [BOOLEAN]: [[true, texts.yes], [false, texts.no]],
    [USER]: view.users.map(({ id, name }) => [id, name]),
  }[option.type];
  const limits = { type: "number", min: option.min_value ?? "", max: option.max_value ?? "" };
  const input = choices
    ? element("select", {}, ...[["", "—"], ...choices].map(([value, name]) => new Option(name, value)))
    : element("input", option.type === INTEGER ? limits : {});
  Object.assign(input, { name: option.name, required: option.required });
  return element("label", { title: local(option, "description") }, local(option, "name"), input);
}

typed.placeholder = typed.ariaLabel = texts.prompt;
typed.oninput = () => type(typed.value);
form.onsubmit = (event) => {
  event.preventDefault();
  if (typed.value) submit(); else type("/");
};
form.onkeydown = (event) => {
  if (event.isComposing) return;
  if (event.key === "Escape") type("");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [...offers.querySelectorAll("button"), typed];
  if (step && stops.includes(event.target)) {
    event.preventDefault();
    stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
  }
};
