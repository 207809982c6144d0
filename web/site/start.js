// A plain script, because it must run where modules cannot, to say why they cannot.

{
  const bytes = Number(document.currentScript?.dataset.bytes);

  /** @param {string} words */
  const refuse = (words) => {
    document.getElementById("progress")?.remove();
    document.getElementById("message")?.replaceChildren(words);
  };

  if (location.protocol === "file:") {
    refuse("This page needs a web server. In its folder, run: python3 -m http.server");
  } else {
    import("./load.js").then(
      (module) => module.load(bytes),
      () => refuse("The game could not be loaded. Reload the page, or try a newer browser."),
    );
  }
}
