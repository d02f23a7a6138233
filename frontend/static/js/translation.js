/**
 * Keeps changing text alive in a page that the browser has translated. Chrome puts a `<font>` in
 * the place of each text node, and lit-html goes on setting the `data` of whatever is there.
 */
Object.defineProperty(HTMLFontElement.prototype, "data", {
  set(text) {
    this.replaceWith(text);
  },
});
