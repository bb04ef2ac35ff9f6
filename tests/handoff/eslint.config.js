// For the tests, and for the modules that easel exports.
import js from "@eslint/js";
import globals from "globals";

export default [js.configs.recommended, { languageOptions: { globals: globals.node } }];
