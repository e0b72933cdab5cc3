// The bot's messages, drawn much as Discord draws them.

import { CLICK, byId, element, interact, reconcile, texts, view } from "./page.js";

const BUTTON = 2, USER_MENU = 5;
const STYLES = { 1: "primary", 3: "success", 4: "danger" };
const dismissed = new Set();

export function showMessages() {
  reconcile(byId("messages"), view.messages.filter(({ id }) => !dismissed.has(id)), drawMessage);
  tellTimes();
}

function drawMessage(message) {
  const sent = new Date(message.sentAt).toLocaleTimeString(texts.language, { timeStyle: "short" });
  const text = message.thinking ? { textContent: texts.thinking } : { innerHTML: message.html };
  const article = element("article", {},
    element("header", {}, element("b", {}, "Gamemaster"), element("small", {}, sent)),
    element("div", { className: "text", ...text }),
    ...message.files.map(drawFile),
    ...message.rows.map((row) => element("div", { className: "row" },
      ...row.map((item) => (item.type === BUTTON ? drawButton : drawMenu)(item, message.id)))),
    message.private && drawPrivacy(message.id),
  );
  article.classList.toggle("private", message.private);
  article.classList.toggle("calling", message.calling);
  return article;
}

function drawFile({ url, name, alt, picture }) {
  if (!picture) return element("a", { className: "button", href: url, download: name }, `📄 ${name}`);
  const enlarge = () => {
    Object.assign(byId("enlarged").firstChild, { src: url, alt });
    byId("enlarged").showModal();
  };
  return element("img", { src: url, alt, onclick: enlarge });
}

const caption = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(" ");

function drawButton(button, message) {
  const className = `button ${STYLES[button.style] ?? ""}`;
  if (button.url) {
    // The bot links only to channels: /channels/<server>/<channel>.
    const href = `#${new URL(button.url).pathname.split("/")[3]}`;
    return element("a", { className, href }, `${caption(button)} ↗`);
  }
  const data = { component_type: button.type, custom_id: button.custom_id };
  const onclick = () => interact(CLICK, data, message);
  return element("button", { className, onclick, disabled: button.disabled }, caption(button));
}

// Discord itself fills a menu of people or roles.
function withOptions(menu) {
  const listed = menu.type === USER_MENU ? view.users : view.roles;
  return { options: listed.map(({ id, name }) => ({ value: id, label: name })), ...menu };
}

function drawMenu(sent, message) {
  const menu = withOptions(sent);
  if (menu.max_values > 1) return drawTicks(menu, message);
  const select = element("select", { ariaLabel: menu.placeholder },
    element("option", { value: "", hidden: true }, menu.placeholder),
    ...menu.options.map((option) => element(
      "option",
      { value: option.value, defaultSelected: option.default },
      [caption(option), option.description].filter(Boolean).join(" — "),
    )),
  );
  select.onchange = () => {
    const data = { component_type: menu.type, custom_id: menu.custom_id, values: [select.value] };
    interact(CLICK, data, message);
    select.value = menu.options.find((option) => option.default)?.value ?? "";
  };
  return select;
}

// A menu in which several options are ticked, and then sent together.
function drawTicks(menu, message) {
  const boxes = menu.options.map((option) => (
    element("input", { type: "checkbox", value: option.value, checked: option.default })
  ));
  const ticked = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  const onclick = () => {
    interact(CLICK, { component_type: menu.type, custom_id: menu.custom_id, values: ticked() }, message);
    list.open = false;
  };
  const send = element("button", { className: "button primary", onclick }, texts.select);
  const onchange = () => {
    const count = ticked().length;
    send.disabled = count < menu.min_values;
    for (const box of boxes) box.disabled = !box.checked && count === menu.max_values;
  };
  const ontoggle = () => list.open && send.scrollIntoView({ block: "nearest" });
  const list = element("details", { onchange, ontoggle },
    element("summary", {}, menu.options.filter((option) => option.default).map(caption).join(", ") || menu.placeholder),
    ...menu.options.map((option, place) => element("label", {},
      boxes[place], element("span", {}, caption(option), element("small", {}, option.description)))),
    send,
  );
  onchange();
  return list;
}

function drawPrivacy(id) {
  const onclick = () => dismissed.add(id) && showMessages();
  return element("footer", {}, `👁 ${texts.private} · `, element("button", { onclick }, texts.dismiss));
}

const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60 });
const relative = new Intl.RelativeTimeFormat(texts.language);
const ABSOLUTE = { d: { dateStyle: "short" }, f: { dateStyle: "long", timeStyle: "short" } };

function tellTimes() {
  for (const time of document.querySelectorAll("time")) {
    const seconds = time.dataset.at - view.skipped - Date.now() / 1000;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
    const { at, style } = time.dataset;
    time.textContent =
      style === "R"
        ? relative.format(Math.round(seconds / size), unit)
        : new Date(at * 1000).toLocaleString(texts.language, ABSOLUTE[style]);
  }
}

setInterval(tellTimes, 1000);
byId("enlarged").onclick = () => byId("enlarged").close();
