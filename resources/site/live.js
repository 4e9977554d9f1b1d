// A page on a phone: keeps it up to date, counts the clock, and loses nothing that is typed.
// It follows search.js.
const RETRY = 3000, PATIENCE = 8000;
const main = document.querySelector("main");
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const parsed = (text) => new DOMParser().parseFromString(text, "text/html");

// Seconds by which the laptop's time is ahead of this phone's.
let ahead = null;

async function ask(address, options) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE);
  const response = await fetch(address, { ...options, signal: giveUp.signal });
  const now = response.headers.get("X-Now");
  if (now) ahead = now - Date.now() / 1000;
  return [response, await response.text()];
}

function count() {
  if (ahead === null) return;
  const two = (number) => String(number).padStart(2, "0");
  const figures = (seconds) => `${Math.floor(seconds / 60)}:${two(seconds % 60)}`;
  for (const clock of all("[data-until], [data-since]")) {
    const { until, since } = clock.dataset;
    const left = Math.ceil((until ?? since) - Date.now() / 1000 - ahead);
    clock.textContent = (until && left < 0 ? "+" : "") + figures(Math.abs(left));
  }
}

async function refresh() {
  let isOffline = false;
  try {
    const [response, text] = await ask(location.href, { cache: "no-cache" });
    // Such as a page that is no longer public, or an assistant who was shut out.
    if (response.status >= 400 && response.status < 500) location.reload();
    else if (text !== refresh.last) {
      refresh.last = text;
      for (const part of parsed(text).querySelectorAll("[data-live]")) {
        document.getElementById(part.id)?.replaceChildren(...part.childNodes);
      }
      count();
    }
  } catch {
    isOffline = true;
  }
  document.querySelector("#offline")?.toggleAttribute("hidden", !isOffline);
}

async function keepUp() {
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  setInterval(count, 250);
  for (;;) {
    if (!document.hidden) await refresh();
    await pause(1000 * main.dataset.every);
  }
}

// A private tab may have no storage.
function draft(how, form, ...value) {
  try {
    return localStorage[how](form.action, ...value);
  } catch {
    return null;
  }
}

const typedInto = (form) => new URLSearchParams(new FormData(form));

async function send(form) {
  const body = typedInto(form), button = form.querySelector(".primary");
  const waiting = form.querySelector("[data-waiting]");
  button.disabled = true;
  // What is changed meanwhile is sent only when the button is pressed again.
  while (`${typedInto(form)}` === `${body}`) {
    try {
      const [response, text] = await ask(form.action, { method: "POST", body });
      const answer = parsed(text).querySelector("main").childNodes;
      if (response.ok) draft("removeItem", form);
      main.replaceChildren(...answer);
      prepare(false);
      [...main.querySelectorAll(".notice:not([hidden])")].pop()?.scrollIntoView({ block: "center" });
      return;
    } catch {
      waiting.hidden = false;
      waiting.scrollIntoView({ block: "nearest" });
      await pause(RETRY);
    }
  }
  button.disabled = false;
  waiting.hidden = true;
}

function prepare(withDraft) {
  const form = main.querySelector("form[method=post]:not([data-plain])");
  if (!form) return;
  const fields = [...form.querySelectorAll("input:not([type=hidden], [type=radio])")];
  const keep = () => draft("setItem", form, typedInto(form));
  for (const [name, value] of new URLSearchParams(withDraft ? draft("getItem", form) ?? "" : "")) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  for (const field of form.querySelectorAll("[data-signed]")) {
    const minus = field.previousElementSibling;
    field.inputMode = "decimal";
    minus.hidden = false;
    // Or the number pad would close.
    minus.addEventListener("mousedown", (event) => event.preventDefault());
    minus.addEventListener("click", () => {
      field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `-${field.value.replace("+", "")}`;
      field.focus();
      keep();
    });
  }
  fields.slice(0, -1).forEach((field, at) => {
    field.enterKeyHint = "next";
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      fields[at + 1].focus();
    });
  });
  form.addEventListener("input", keep);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(form);
  });
}

if (search) {
  const filter = playerFilter(document.querySelector("#players ul"));
  search.hidden = false;
  search.addEventListener("input", filter);
  search.addEventListener("keydown", (event) => {
    const found = event.key === "Enter" && !event.isComposing ? filter() : [];
    if (found.length === 1) found[0].row.querySelector("a").click();
  });
}
prepare(true);
if (document.querySelector("#page")) keepUp();
