// Shows the rulings that have every word typed, or a word that starts with its stem. Those whose question has them come first.
const form = document.querySelector("#search");
const [box, onlyStale] = form.querySelectorAll("input");
const words = (text) => text.toLowerCase().replace(/['’]s?/g, "").match(/[\p{L}\d]+(?:\.[\p{L}\d]+)*/gu) ?? [];
const stem = (word) => (/\d/.test(word) ? word : word.replace(/(?<=...)(ing|ed|es|e|s)$/, ""));
const small = new Set("a an the to of in on is i my do does can it and or rule".split(" "));
const has = (known, wanted) => known.some((word) => word === wanted || (/\d/.test(wanted) ? word.startsWith(`${wanted}.`) : wanted.length > 2 && word.startsWith(wanted)));
const rulings = [...document.querySelectorAll(".ruling")].map((element) => {
  const texts = [];
  for (const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT); walker.nextNode(); ) texts.push(walker.currentNode.data);
  return { element, question: words(element.querySelector("h2").textContent), all: [...new Set(words(texts.join(" ")))] };
});

function show() {
  const wanted = words(box.value).filter((word) => !small.has(word)).map(stem);
  for (const { element, all } of rulings) {
    element.hidden = !wanted.every((word) => has(all, word)) || (onlyStale.checked && element.dataset.newest === "holds");
  }
  const rank = ({ question }) => wanted.filter((word) => has(question, word)).length;
  form.after(...[...rulings].sort((one, other) => rank(other) - rank(one)).map(({ element }) => element));
  form.querySelector("output").value = `${rulings.filter(({ element }) => !element.hidden).length} of ${rulings.length}`;
}

form.hidden = false;
form.addEventListener("input", show);
form.addEventListener("submit", (event) => event.preventDefault());
