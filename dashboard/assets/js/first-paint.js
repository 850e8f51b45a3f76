// Runs before anything is drawn, so that a dark page never flashes white.
{
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.bsTheme = system;
  try {
    document.documentElement.dataset.bsTheme = localStorage.getItem("foldlab-theme") ?? system;
  } catch {
    // A page embedded in another site may be denied storage.
  }
}
