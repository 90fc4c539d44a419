// What every page of the studio needs first: its fonts and styles, and no `eval`.
import "../ui/fonts.css";
import "../ui/theme.css";
import { config } from "zod";

// Zod otherwise probes for `eval`, which a strict Content-Security-Policy reports as a violation.
config({ jitless: true });
