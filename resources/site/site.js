// Shows the page that the address names. It follows search.js.
const eventName = document.title;
const filter = playerFilter(document.querySelector("#players ul"));

// So that Back returns to the same search, at the same place.
function remember() {
  try {
    history.replaceState({ query: search.value, y: scrollY }, "");
  } catch {
    // Some viewers of local files have no history to write to.
  }
}

function show() {
  const id = location.hash.slice(1);
  const named = document.getElementById(id);
  const page = named?.matches("section") ? named : document.getElementById("home");
  for (const other of all(".shown")) other.classList.remove("shown");
  page.classList.add("shown");
  const tab = `#${page.dataset.tab ?? page.id}`;
  for (const link of all("nav a")) link.ariaCurrent = link.hash === tab ? "page" : null;
  document.title = [page.dataset.title, eventName].filter(Boolean).join(" · ");
  return page;
}

function arrive() {
  const page = show();
  search.value = history.state?.query ?? "";
  filter();
  scrollTo(0, history.state?.y ?? 0);
  return page;
}

search.addEventListener("input", () => {
  if (location.hash !== "#players") {
    try {
      history.pushState(null, "", "#players");
    } catch {
      location.hash = "players";
    }
    show();
  }
  filter();
  remember();
});

search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !search.value) return;
  const links = filter().map((player) => player.row.querySelector("a"));
  event.preventDefault();
  if (links.length === 1) links[0].click();
  else links[0]?.focus();
});

document.addEventListener("click", (event) => event.target.closest("a") && remember());
addEventListener("hashchange", () => arrive().focus({ preventScroll: true }));
history.scrollRestoration = "manual";
search.hidden = false;
document.body.classList.add("live");
arrive();
