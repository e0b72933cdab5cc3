// What the page's parts share: its texts, the view that the server keeps current, and the way back.

export const texts = await (await fetch(`/texts${location.search}`)).json();
export const view = {};
export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

// Leaves alone the children that would look the same, so that none vanishes under a finger.
export function reconcile(parent, items, draw) {
  const old = new Map([...parent.children].map((child) => [child.drawnFrom, child]));
  const wanted = items.map((item) => {
    const drawnFrom = JSON.stringify(item);
    return old.get(drawnFrom) ?? Object.assign(draw(item), { drawnFrom });
  });
  for (const child of old.values()) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}

let socket, sent;

const showBusy = () => document.querySelector("main").ariaBusy = view.answered < sent;

export function connect(show) {
  socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  sent = 0;
  socket.onopen = () => look(JSON.parse(sessionStorage.place ?? "{}"));
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    Object.assign(view, news);
    sessionStorage.place = JSON.stringify({ user: view.user, channel: view.channel });
    byId("stopped").hidden = true;
    show(news);
    showBusy();
  };
  socket.onclose = () => {
    byId("stopped").hidden = false;
    setTimeout(connect, 1000, show);
  };
}

function send(order) {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(order));
  sent++;
  showBusy();
}

export function look(place) {
  send({ look: { user: view.user, channel: view.channel, ...place } });
}

// Discord's numbers for the kinds of interaction.
export const COMMAND = 2, CLICK = 3, AUTOCOMPLETE = 4, FORM = 5;

export const skipDay = () => send({ skip: true });

export function interact(type, data, message) {
  send({ interact: { type, data, message } });
}
