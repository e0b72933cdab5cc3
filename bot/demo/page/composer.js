// Slash commands: finding one, filling in its options, and autocomplete.

import { INTEGER, SUBCOMMAND, choicesOf, commands, local, plain, read, valueOf } from "./line.js";
import { AUTOCOMPLETE, COMMAND, byId, element, interact, reconcile, texts, view } from "./page.js";

const [form, typed, offers, fields, fault] = ["composer", "typed", "offers", "fields", "fault"].map(byId);

export function run({ path: [root, leaf] }, options = [], type = COMMAND) {
  const nested = leaf ? [{ type: SUBCOMMAND, name: leaf.name, options }] : options;
  interact(type, { id: root.id, name: root.name, type: root.type, options: nested });
}

// As in Discord, tapping a mention writes the command, and leaves the user to send it.
export function begin(name) {
  type(`${commands().find(({ english }) => english === name)?.label ?? name} `);
  typed.focus();
}

const wire = ({ option, text }) => ({ name: option.name, type: option.type, value: valueOf(option, text) });

// `picked` stands in for the last option on the line.
function submit(picked) {
  const { command, parts } = read(typed.value);
  if (!command) return offers.querySelector("button")?.click();
  if (picked !== undefined) parts.at(-1).text = String(picked);
  const filled = [...new FormData(form)].map(([name, text]) => (
    { option: command.options.find((option) => option.name === name), text }
  ));
  const given = [...filled, ...parts].filter(({ text }) => text);
  const wrong = given.find(({ option, text }) => !option || valueOf(option, text) === undefined);
  if (wrong) fault.textContent = texts[wrong.option ? "bad-value" : "no-option"].replace("%", () => wrong.text);
  if (wrong || !form.reportValidity()) return;
  run(command, given.map(wire));
  type("");
  form.dispatchEvent(new Event("sent"));
}

function type(text) {
  typed.value = text;
  fault.textContent = "";
  const { command, parts } = read(text), last = parts.at(-1);
  if (last?.option?.autocomplete) run(command, [{ ...wire(last), value: last.text, focused: true }], AUTOCOMPLETE);
  showComposer();
}

export function showComposer() {
  const { command, parts } = read(typed.value), last = parts.at(-1);
  const untyped = command?.options.filter((each) => !parts.some(({ option }) => option === each));
  reconcile(fields, untyped ?? [], drawField);
  if (!command) {
    const fits = (c) => [c.label, c.english].some((name) => plain(name).includes(plain(typed.value)));
    const found = typed.value ? commands().filter(fits) : [];
    const none = typed.value ? [{ note: texts["no-command"] }] : [];
    reconcile(offers, found.length ? found : none, drawCommand);
  } else if (!last?.option?.autocomplete) {
    const open = last?.option && valueOf(last.option, last.text) === undefined;
    const fitting = (open && choicesOf(last.option) || []).filter(({ names }) => names.some((name) => name.includes(plain(last.text))));
    reconcile(offers, fitting, ({ label, value }) => drawOffer(() => complete(value), label));
  } else if (view.suggestions) {
    reconcile(offers, view.suggestions, ({ name, value }) => drawOffer(() => submit(value), name));
  }
}

function complete(value) {
  type(typed.value.replace(/[^:：]*$/, `${value} `));
  typed.focus();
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
  const name = local(option, "name"), title = local(option, "description"), choices = choicesOf(option);
  if (option.autocomplete) {
    // It is typed on the line, where its suggestions can follow each letter.
    const onclick = () => {
      type(`${typed.value.trimEnd()} ${name}:`);
      typed.focus();
    };
    return element("button", { type: "button", className: "button", title, onclick }, `${name}:`);
  }
  const limits = { type: "number", min: option.min_value ?? "", max: option.max_value ?? "" };
  const input = choices
    ? element("select", {}, new Option("—", ""), ...choices.map(({ label, value }) => new Option(label, value)))
    : element("input", option.type === INTEGER ? limits : {});
  Object.assign(input, { name: option.name, required: option.required });
  return element("label", { title }, name, input);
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
