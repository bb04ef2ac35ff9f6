// Runs code in each real library, for ../libraries.c to compare with the same code as a paste.
import "./web.js";
import "./native.js";

// GSAP and anime.js keep a timer running.
process.stdout.write("", () => process.exit());
