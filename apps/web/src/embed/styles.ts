import fontData from "../ui/font/tick-pixel.generated.otf?inline";
import css from "./embedded.css?inline";

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

// From bytes, so that neither the page's content policy nor its origin has a say.
const bytes = Uint8Array.from(atob(fontData.split(",")[1]), (char) => char.charCodeAt(0));
const font = new FontFace("Tick Pixel", bytes, { weight: "100 900" });
let users = 0;

/** Styles a frame until the signal aborts. */
export function adoptStyles(frame: ShadowRoot, signal: AbortSignal): void {
  const own = [...frame.adoptedStyleSheets];
  frame.adoptedStyleSheets = [...own, sheet];
  signal.addEventListener("abort", () => (frame.adoptedStyleSheets = own));
}

/** A font can only be given to the whole page, so the last player to leave takes it away. */
export function lendFont(whileInPage: AbortSignal): void {
  users++;
  document.fonts.add(font);
  whileInPage.addEventListener("abort", () => --users === 0 && document.fonts.delete(font));
}
