// What every page of the studio needs first: its fonts and styles, and no `eval`.
import "../ui/code-font.css";
import "../ui/fonts.css";
import "../ui/theme.css";
import "../workers/no-eval.ts";
