// Answers that have been typed into a day, and not yet saved.

/** The day's form, if it holds any. */
export function unsavedAnswers() {
  const form = document.forms.namedItem("answers");
  const fields = [...(form?.querySelectorAll("input") ?? [])];
  return fields.some(({ type, value }) => type === "text" && value.trim()) ? form : null;
}

export function askBeforeUnloading() {
  let saving = false;
  addEventListener("submit", (event) => {
    saving = event.target === unsavedAnswers() && !event.defaultPrevented;
  });
  addEventListener("beforeunload", (event) => {
    if (unsavedAnswers() && !saving) event.preventDefault();
    saving = false;
  });
}
