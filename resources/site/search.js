// Tabs and the player search. Without it, the page shows everything, one part under another.
"use strict";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
const search = document.querySelector("input");
const players = JSON.parse(search.dataset.players);
const tabs = all("nav a");
let chosen = tabs.find((tab) => tab.hash === location.hash) || tabs[0];

function show(numbers) {
  for (const tab of tabs) {
    const isCurrent = !numbers && tab === chosen;
    if (isCurrent) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
    const section = document.querySelector(tab.hash);
    section.hidden = !numbers && !isCurrent;
    if (section.hidden) continue;
    for (const name of all("[data-player]", section)) {
      name.classList.toggle("found", Boolean(numbers) && numbers.has(name.dataset.player));
    }
    for (const block of all("tbody, article", section)) {
      block.hidden = Boolean(numbers) && !block.querySelector(".found");
    }
  }
  document.querySelector("#nobody").hidden = !numbers || numbers.size > 0;
}

search.addEventListener("input", () => {
  const words = fold(search.value).split(/[\s,]+/).filter(Boolean);
  const fits = ([number, [name, others]]) => {
    const text = fold(`${name} ${others}`);
    return words.every((word) => word === number || text.includes(word));
  };
  show(words.length ? new Set(Object.entries(players).filter(fits).map(([n]) => n)) : null);
});

document.addEventListener("click", (event) => {
  const tab = event.target.closest("nav a");
  const name = event.target.closest("[data-player]");
  if (!tab && !name) return;
  event.preventDefault();
  chosen = tab || chosen;
  search.value = tab ? "" : players[name.dataset.player][0];
  show(tab ? null : new Set([name.dataset.player]));
  scrollTo(0, 0);
});

search.hidden = false;
document.body.classList.add("live");
show(null);
