// Keeps a rules page true to its switches.

import { forgetSaved } from "./games-drafts.js";
import { keepLive, visit } from "./live-form.js";

const live = /** @type {HTMLElement} */ (document.getElementById("games-live"));

keepLive(live, {
  request(fields) {
    for (const name of ["command", "version", "back", "game"]) fields.delete(name);
    return visit(live.dataset.path ?? "", fields);
  },
  stays: () => false,
});

forgetSaved();
