// Searches the players.
"use strict";
const all = (selector) => [...document.querySelectorAll(selector)];
const search = document.querySelector("input[type=search]");

// No case, accents or apostrophes: O’Brien is obrien.
const fold = (text) => text.toLowerCase().replace(/['’‘ʼ`´]/g, "").normalize("NFKD").replace(/\p{M}/gu, "");
// Mueller is Müller, and Aagaard is Ågård.
const loose = (text) => text.replace(/([aou])e/g, "$1").replace(/aa/g, "a").replace(/ø/g, "o").replace(/ß/g, "ss");
const wordsOf = (text) => fold(text).split(/[\s,.#·\-–]+/).filter(Boolean);

// Each word with all that follows it, so that “vandenberg” finds “van den Berg”.
const fromEach = (words) => words.map((_, at) => words.slice(at).join(""));

// From 0 for a whole word to 2 for the inside of one.
function closeness({ words, runs }, word) {
  if (/^\d+$/.test(word)) return words.includes(word) ? 0 : Infinity;
  if (words.some((own) => loose(own) === loose(word))) return 0;
  if (runs.some((run) => run.startsWith(word) || loose(run).startsWith(loose(word)))) return 1;
  const isUnspaced = /[^\x00-\u2e7f]/.test(word);
  return (isUnspaced ? runs : words).some((own) => own.includes(word) || loose(own).includes(loose(word))) ? 2 : Infinity;
}

const isNumber = (own, typed) => own === typed || (typed.length > 4 && own?.startsWith(typed));

// The name counts before the country or the club.
function distance(player, word) {
  if (player.numbers.some(([, own]) => isNumber(own, word))) return 0;
  return Math.min(...player.texts.map((text, at) => closeness(text, word) + at / 2));
}

// Such as “seed 15”.
function byNamedNumber(players, words) {
  const [, kind, typed] = words.join("").match(/^(\D{2,})(\d+)$/) ?? [];
  const isIt = ([label, own]) => wordsOf(label).join("").includes(kind) && isNumber(own, typed);
  return kind ? players.filter((player) => player.numbers.some(isIt)) : [];
}

function byWords(players, words) {
  return players
    .map((player) => [player, words.reduce((sum, word) => sum + distance(player, word), 0)])
    .filter(([, far]) => far < Infinity)
    .sort((one, other) => one[1] - other[1])
    .map(([player]) => player);
}

// The function that leaves only those in the list whom the search finds, the likeliest first.
function playerFilter(list) {
  const players = [...list.children].map((row) => ({
    row,
    texts: [row.dataset.name, row.dataset.about].map(wordsOf).map((words) => ({ words, runs: fromEach(words) })),
    numbers: row.dataset.numbers.split("|").map((pair) => pair.split("=")),
  }));
  return () => {
    const words = wordsOf(search.value);
    const found = [...new Set([...byNamedNumber(players, words), ...byWords(players, words)])];
    for (const player of players) player.row.hidden = true;
    for (const player of found) player.row.hidden = false;
    list.append(...found.map((player) => player.row));
    document.querySelector("#nobody").hidden = found.length > 0;
    return found;
  };
}
