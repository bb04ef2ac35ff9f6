#include "formats/code/dialect.h"

const Grammar BRACE_GRAMMAR = {
    .comment = "// $1",
    .statement_end = ";",
    .block_start = " {",
    .block_end = "}",
    .if_head = "if ($1)",
    .else_if_head = "else if ($1)",
    .while_head = "while ($1)",
    .if_return = "if ($1) return $2;",
    .choice = "$1 ? $2 : $3",
    .both = "&&",
    .either = "||",
};

const Grammar INDENT_GRAMMAR = {
    .comment = "# $1",
    .statement_end = "",
    .block_start = ":",
    .if_head = "if $1",
    .else_if_head = "elif $1",
    .while_head = "while $1",
    .choice = "$2 if $1 else $3",
    .both = "and",
    .either = "or",
};

const char C_FAMILY_WORDS[] =
    " asm auto bool break case catch char class const const_cast continue default delete do double"
    " dynamic_cast else enum explicit export extern false float for friend goto if inline int long main mutable"
    " namespace new operator private protected public register reinterpret_cast restrict return short signed"
    " sizeof static static_cast struct switch template this throw true try typedef typename union unsigned"
    " using virtual void volatile while abs acos acosh asin asinh atan atan2 atanh ceil cos cosh exp exp2 floor"
    " fma fmod frexp isfinite isinf isnan ldexp log log10 log2 max min modf pow printf round sin sinh sqrt tan"
    " tanh trunc abort NULL ";
