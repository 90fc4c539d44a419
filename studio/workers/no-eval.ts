// A page or worker imports this before any schema.
import { config } from "zod";

// Zod otherwise probes for `eval`, which a strict Content-Security-Policy reports as a violation.
config({ jitless: true });
