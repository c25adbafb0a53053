// Checks each declaration of a style sheet against CSS's own grammar. Usage: node lint_style.js FILE
"use strict";

const { readFileSync } = require("fs");
const { parse, walk, lexer } = require("css-tree");

const filename = process.argv[2];

/** @param {Error} error */
function fail(error) {
    console.error(`${filename}: ${error.message}`);
    process.exitCode = 1;
}

walk(parse(readFileSync(filename, "utf8"), { onParseError: fail }), (/** @type {{type: string}} */ node) => {
    const error = node.type === "Declaration" && lexer.matchDeclaration(node).error;
    if (error)
        fail(error);
});
