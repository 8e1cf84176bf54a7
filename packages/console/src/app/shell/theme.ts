const STORED = "sessionkeep.theme";

const systemTheme = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

export function applyTheme(): void {
  document.documentElement.style.colorScheme = localStorage.getItem(STORED) ?? "";
}

/** Switching to the system's own theme goes back to following it. */
export function switchTheme(): void {
  const next = (localStorage.getItem(STORED) ?? systemTheme()) === "dark" ? "light" : "dark";
  if (next === systemTheme()) localStorage.removeItem(STORED);
  else localStorage.setItem(STORED, next);
  applyTheme();
}
