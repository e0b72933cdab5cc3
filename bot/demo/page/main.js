// The frame: who is playing, which channel is open, and keeping the newest message in sight.

import { begin, run, showComposer } from "./composer.js";
import { showForm } from "./form.js";
import { commands } from "./line.js";
import { showMessages } from "./messages.js";
import { byId, connect, element, look, reconcile, skipDay, texts, view } from "./page.js";

const readCounts = new Map();
let pages = 1, heading, reading;

function show(news) {
  const inDms = !view.channels.find(({ id }) => id === view.channel).name;
  const empty = !view.messages.length;
  if (news.user || news.channel) pages = 1;
  showChannels();
  if (news.channel) byId("channels").querySelector("[aria-current=true]").scrollIntoView({ block: "nearest" });
  showUsers();
  showMessages();
  showComposer();
  if (news.form) showForm();
  const starts = ["learn", "new", "challenge"].flatMap((name) => commands().filter(({ path }) => path[0].name === name));
  reconcile(byId("games"), starts, (command) => (
    element("button", { onclick: () => run(command) }, element("b", {}, command.label), command.note)
  ));
  byId("earlier").hidden = !view.earlier;
  byId("welcome").hidden = !empty || inDms;
  byId("no-dms").hidden = !empty || !inDms;
  if (news.user || news.channel || (news.messages && view.messages.at(-1)?.private)) showNewest();
  if (empty && (news.user || news.channel)) byId("welcome").scrollIntoView({ block: "start" });
  const newest = view.messages.at(-1), was = heading;
  heading = newest?.private && `${newest.id} ${newest.html.split(/<br|\n/)[0]}`;
  if (news.messages) reading = heading && heading !== was;
  showStart();
}

function showChannels() {
  const tabs = view.channels.map(({ id, name, thread, count }) => {
    const key = `${view.user}/${id}`;
    if (id === view.channel) readCounts.set(key, count);
    const marked = !name && count > (readCounts.get(key) ?? 0);
    const label = name ? `${thread ? "🧵" : "#"} ${name}` : `✉ ${texts.dms}`;
    return { label, place: { channel: id }, marked, open: id === view.channel };
  });
  reconcile(byId("places"), tabs.slice(0, -1), drawTab);
  reconcile(byId("inbox"), tabs.slice(-1), drawTab);
}

function showUsers() {
  const tabs = view.users.map(({ id, name, awaited }) => (
    { label: name, place: { user: id }, marked: awaited, open: id === view.user }
  ));
  reconcile(byId("users"), tabs, drawTab);
  // In Discord each player has a phone of their own; here, one has to be told to change seats.
  const awaited = tabs.filter(({ marked }) => marked);
  reconcile(byId("awaited"), awaited.some(({ open }) => open) ? [] : awaited.slice(0, 1), ({ label, place }) => (
    element("button", { onclick: () => look(place) }, texts.awaited.replace("%", label))
  ));
}

function drawTab({ label, place, marked, open }) {
  return element("button", { className: marked ? "marked" : "", ariaCurrent: open, onclick: () => look(place) }, label);
}

// The scroller is laid out from the bottom, so it stays there by itself as pictures load.
const showNewest = () => byId("scroller").scrollTo(0, 0);

// A private message under a new heading is read from its start, though it is taller than a phone.
function showStart() {
  if (reading) byId("messages").lastElementChild.scrollIntoView({ block: "start" });
}

byId("messages").addEventListener("load", showStart, true);
document.documentElement.lang = texts.language;
for (const each of document.querySelectorAll("[data-text]")) each.textContent = texts[each.dataset.text];
byId("translate").search = `?lang=${texts.language === "ja" ? "en" : "ja"}`;
byId("composer").addEventListener("sent", showNewest);
byId("skip").onclick = skipDay;
byId("earlier").onclick = () => look({ pages: ++pages });
byId("messages").onclick = (event) => {
  const command = event.target.closest("button.mention");
  if (command) return begin(command.textContent);
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  event.preventDefault();
  look({ channel: link.hash.slice(1) });
};
connect(show);
