// What the page says of itself: its name, its warnings, and how it was made.

import { index } from "#data";
import { byId, make, prose } from "#dom";

export const showAbout = () => /** @type {HTMLDialogElement} */ (byId("about")).showModal();

export function drawAbout() {
  byId("title").textContent = index.title;
  byId("warnings").replaceChildren(...index.warnings.map((warning) => make("p", "", `${warning}.`)));
  byId("notes").replaceChildren(...index.notes.map((note) => make("p", "", ...prose(note))));
  byId("legend").hidden = !index.isChecked;
  byId("show-about").addEventListener("click", showAbout);
}
