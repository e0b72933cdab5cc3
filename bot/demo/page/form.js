// Discord's pop-up form, with the one line of text that the bot asks for.

import { FORM, byId, interact, view } from "./page.js";

export function showForm() {
  const { title, custom_id, message, components: [label] } = view.form;
  const { component: field } = label, dialog = byId("form"), input = byId("form-text");
  byId("form-title").textContent = title;
  byId("form-label").textContent = label.label;
  Object.assign(input, { value: field.value ?? "", maxLength: field.max_length });
  dialog.querySelector("form").onsubmit = () => {
    const component = { type: field.type, custom_id: field.custom_id, value: input.value };
    interact(FORM, { custom_id, components: [{ type: label.type, component }] }, message);
  };
  byId("form-cancel").onclick = () => dialog.close();
  dialog.showModal();
}
