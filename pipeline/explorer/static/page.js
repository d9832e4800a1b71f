// Conveniences. The pages work without them.

// A common word's slow sections have pages of their own, which are fetched in turn and put in place.
async function fetchSections() {
  for (const link of document.querySelectorAll("a.fetched")) {
    const section = link.closest("section");
    link.textContent = "Counting…";
    const page = await fetch(link.href).then((response) => response.text()).catch(() => "");
    const ready = new DOMParser().parseFromString(page, "text/html").getElementById(section.id);
    if (ready) section.replaceWith(ready);
    else link.textContent = "Show";
  }
}
fetchSections();

for (const button of document.querySelectorAll("[data-copies]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copies).textContent);
    button.textContent = "Copied";
  });
}

// A sentence opens at its marked words, unless the reader is coming back to it.
const passage = document.querySelector(".in-passage");
if (passage) {
  const own = passage.querySelector("mark") ?? passage.querySelector(".own");
  passage.scrollTop = own.offsetTop - passage.clientHeight / 3;
  const marked = document.querySelector(".tree .marked");
  const isNew = !location.hash && performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (isNew && marked?.getBoundingClientRect().bottom > innerHeight) marked.scrollIntoView({ block: "center" });
}

// A sheet of paper cannot be unfolded.
addEventListener("beforeprint", () => document.querySelectorAll("details.voice").forEach((each) => { each.open = true; }));
