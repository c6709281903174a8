"""The problems that a body can have."""

from lbj_lang.base.diagnostics import Code, Severity

UNKNOWN_NAME = Code("unknown-name", "No variable, function or class has this name.")
UNKNOWN_TYPE = Code("unknown-type", "No class has this name.")
AMBIGUOUS_NAME = Code("ambiguous-name", "Several neighbours or imports define this name.")
INVALID_TYPE = Code("invalid-type", "This type cannot stand here, or has the wrong arguments.")
NOT_A_VALUE = Code("not-a-value", "A class, a function or a `void` call is used as a value.")
UNKNOWN_MEMBER = Code("unknown-member", "The class has no such field, method or constructor.")
NEEDS_INSTANCE = Code("needs-instance", "A member of an object is used on its class.")
WRONG_ARGUMENTS = Code("wrong-arguments", "The arguments do not match the method's parameters.")

TYPE_MISMATCH = Code("type-mismatch", "A value does not have the type that is needed.")
LOSSY_CONVERSION = Code("lossy-conversion", "A number needs a cast to fit a narrower type.")
INVALID_OPERANDS = Code("invalid-operands", "The operator does not apply to these types.")
IMPOSSIBLE_CAST = Code("impossible-cast", "A cast or `instanceof` can never succeed.")
NOT_ITERABLE = Code("not-iterable", "A loop, quantifier or `senseall` is given no collection.")
FIELD_DIVISION = Code("field-division", "Integer `/` on a Record's field needs a cast.")

REDECLARED_VARIABLE = Code("redeclared-variable", "A variable of this name is already in scope.")
NOT_ASSIGNABLE = Code("not-assignable", "Only a variable, a field or an element can be assigned.")
FINAL_ASSIGNED = Code("final-assigned", "A `final` variable is assigned again.")
UNASSIGNED_VARIABLE = Code("unassigned-variable", "A variable may be read before it has a value.")
MISPLACED_JUMP = Code("misplaced-jump", "`break` or `continue` has no loop to leave.")
UNKNOWN_JUMP_LABEL = Code("unknown-jump-label", "No enclosing statement has this label.")
DUPLICATE_JUMP_LABEL = Code("duplicate-jump-label", "An enclosing statement has the same label.")
DUPLICATE_CASE = Code("duplicate-case", "A `switch` has the same case twice.")
INVALID_CASE = Code("invalid-case", "A case is not a constant.")
MISSING_RETURN = Code("missing-return", "A body can end without giving its value.")
UNREACHABLE = Code("unreachable-statement", "A statement can never run.", Severity.WARNING)

MISPLACED_RETURN = Code("misplaced-return", "This kind of body gives no value by `return`.")
MISPLACED_SENSE = Code("misplaced-sense", "`sense` belongs in an array or a generator.")
NAMED_SENSE = Code("named-sense-in-array", "An array's values have positions, not names.")
SENSE_MISMATCH = Code("sense-mismatch", "A sensed function does not fit the result type.")
GENERATOR_CALL = Code("generator-call", "A generator is called outside `sense name : G(x)`.")
NOT_A_FUNCTION = Code("not-a-function", "A class or an inference is called like a function.")
ARGUMENT_COUNT = Code("argument-count", "A function or a constraint takes one argument.")
ARGUMENT_TYPE = Code("argument-type", "The argument can never have the declared input type.")
UNDECLARED_LABEL = Code("undeclared-label", "A label is not in the function's declared list.")

MISPLACED_FORMULA = Code("misplaced-formula", "A formula stands outside a constraint statement.")
NOT_A_STATEMENT = Code("not-a-statement", "An expression is computed and then dropped.")
NOT_A_CONSTRAINT = Code("not-a-constraint", "`@` is applied to something other than a constraint.")
DISCARDED_CONSTRAINT = Code("discarded-constraint", "`C(x);` enforces nothing without `@`.")
LOCAL_COMPARISON = Code("local-comparison", "`==` in a formula ignores the joint label.")
FRESH_VARIABLE = Code("fresh-variable", "`F(new T())` is a different variable each time.")
NEGATIVE_COST = Code("negative-cost", "The cost of a soft constraint is below zero.")
SHADOWED_VARIABLE = Code("shadowed-variable", "A quantifier's variable hides another variable.")
UNUSED_VARIABLE = Code(
    "unused-quantifier-variable", "A quantifier never uses its variable.", Severity.WARNING
)
EMPTY_CONSTRAINT = Code("empty-constraint", "A constraint states nothing.", Severity.WARNING)

MISPLACED_SET = Code("misplaced-parameter-set", "A parameter set stands outside `learn`.")
INVALID_SET = Code("invalid-parameter-set", "A parameter set's members or step are wrong.")
