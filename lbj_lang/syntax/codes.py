"""The problems that parsing finds."""

from lbj_lang.base.diagnostics import Code

SYNTAX_ERROR = Code("syntax-error", "Something is missing or out of place.")
UNEXPECTED_CHARACTER = Code("unexpected-character", "A character has no meaning in LBJ.")
UNCLOSED_COMMENT = Code("unclosed-comment", "A block comment has no end.")
UNCLOSED_STRING = Code("unclosed-string", "A string or character literal has no closing quote.")
BAD_ESCAPE = Code("bad-escape", "A backslash in a literal starts no escape that Java has.")
BAD_LITERAL = Code("bad-literal", "A number or character literal is malformed.")
NUMBER_OUT_OF_RANGE = Code("number-out-of-range", "A number does not fit in its type.")
CHAINED_IMPLICATION = Code("chained-implication", "`a => b => c` needs parentheses.")
CHAINED_COMPARISON = Code("chained-comparison", "`a :: b :: c` compares more than two things.")
FOREIGN_OPERATOR = Code("foreign-operator", "A connective is spelled as in another language.")
MISPLACED_IMPORT = Code("misplaced-import", "A `package` or `import` line comes too late.")
UNSUPPORTED_SYNTAX = Code("unsupported-syntax", "This is Java that LBJ does not have.")
MERGE_MARKER = Code("merge-marker", "A merge conflict is unresolved.")
FILE_TOO_LARGE = Code("file-too-large", "A program passes the limit on its size.")
NESTED_TOO_DEEPLY = Code("nested-too-deeply", "A declaration passes the nesting limit.")
