// Tells the style sheet how much height the prompt leaves for the felt, which sizes the cards. The gauge outlives every redraw.

import { the } from "./table-dom.js";

const table = the(".table");
const gauge = table.appendChild(Object.assign(document.createElement("div"), { className: "table-gauge" }));

new ResizeObserver(([{ contentRect }]) => table.style.setProperty("--felt-height", `${contentRect.height}px`)).observe(gauge);
