// A classic script that blocks the first paint, so that a remembered theme never flashes.
{
  const root = document.documentElement;
  const contrast = matchMedia("(prefers-contrast: more)").matches ? "high" : "normal";
  root.dataset.theme = localStorage.getItem("theme") ?? "auto";
  root.dataset.contrast = localStorage.getItem("contrast") ?? contrast;

  addEventListener("DOMContentLoaded", () => {
    const form = document.forms.namedItem("appearance");
    if (!form) return;
    form.theme.value = root.dataset.theme;
    form.contrast.checked = root.dataset.contrast === "high";
    form.addEventListener("change", () => {
      root.dataset.theme = form.theme.value;
      root.dataset.contrast = form.contrast.checked ? "high" : "normal";
      localStorage.setItem("theme", form.theme.value);
      localStorage.setItem("contrast", root.dataset.contrast);
    });
  });
}
