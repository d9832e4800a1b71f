// Completion for the search box. The page works without it.
const box = document.getElementById("q");
const list = document.getElementById("completions");
let chosen = -1;

function show(matches) {
  list.replaceChildren(...matches.map(({ lemma, gloss, frequency }, place) => {
    const item = Object.assign(document.createElement("li"), { id: `completion-${place}`, role: "option" });
    const count = Object.assign(document.createElement("small"), { className: "quiet", textContent: frequency.toLocaleString("en") });
    const meaning = Object.assign(document.createElement("span"), { className: "gloss", textContent: gloss });
    item.append(lemma, meaning, count);
    // Before the box loses focus and the list closes.
    item.addEventListener("mousedown", () => submit(item));
    return item;
  }));
  list.hidden = !matches.length;
  box.setAttribute("aria-expanded", !list.hidden);
  choose(-1);
}

function choose(place) {
  chosen = place;
  [...list.children].forEach((item, at) => item.setAttribute("aria-selected", at === place));
  box.setAttribute("aria-activedescendant", list.children[place]?.id ?? "");
}

function submit(item) {
  box.value = item.firstChild.textContent;
  box.form.requestSubmit();
}

box.addEventListener("input", async () => {
  const typed = box.value;
  const matches = await fetch(`/complete?q=${encodeURIComponent(typed)}`).then((response) => response.json()).catch(() => []);
  if (box.value === typed && document.activeElement === box) show(matches);
});

box.addEventListener("blur", () => show([]));

box.addEventListener("keydown", (event) => {
  const count = list.children.length;
  if (event.key === "ArrowDown" && count) choose((chosen + 1) % count);
  else if (event.key === "ArrowUp" && count) choose((chosen <= 0 ? count : chosen) - 1);
  else if (event.key === "Enter" && chosen >= 0) submit(list.children[chosen]);
  else if (event.key === "Escape") show([]);
  else return;
  event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.matches("input, select")) {
    event.preventDefault();
    box.focus();
    box.select();
  }
});
