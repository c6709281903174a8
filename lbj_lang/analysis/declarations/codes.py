"""The problems that a declaration can have outside its Java bodies."""

from lbj_lang.base.diagnostics import Code, Severity

_WARNING = Severity.WARNING

DUPLICATE_DECLARATION = Code("duplicate-declaration", "A file declares one name twice.")
PRIMITIVE_INPUT = Code("primitive-input", "A declaration's argument is not an object.")
INVALID_RESULT = Code("invalid-result", "There is no such result type.")
DUPLICATE_LABEL = Code("duplicate-label", "A result type lists one label twice.", _WARNING)
MIXED_BLOCK = Code("mixed-block", "A block cannot be `mixed%`; it needs a cast.")
RESULT_MISMATCH = Code("result-mismatch", "A function's result does not fit the declared one.")
INPUT_MISMATCH = Code("input-mismatch", "A named function does not take the objects it is given.")
SELF_CONJUNCTION = Code("self-conjunction", "A function with one value is conjoined with itself.")
INVALID_CACHE = Code("invalid-cache", "This function cannot be cached in this way.")
CIRCULAR_DEFINITION = Code("circular-definition", "A function is defined in terms of itself.")

MISSING_CLAUSE = Code("missing-clause", "`using`, `subjectto`, or a clause's partner is missing.")
REPEATED_CLAUSE = Code("repeated-clause", "A clause that may stand once stands twice.")
INVALID_SETTING = Code("invalid-setting", "A clause of `learn` has a value that it does not take.")
WRONG_ROLE = Code("wrong-role", "A clause names a class of the wrong kind.")
LEARNER_MISMATCH = Code("learner-mismatch", "A learner's output does not fit the declared result.")
IDLE_CLAUSE = Code("idle-clause", "`preExtract` does nothing without `from`.", _WARNING)
UNLISTED_LABELS = Code(
    "unlisted-labels", "A learner may learn labels outside its declared list.", _WARNING
)
UNSUITABLE_LABELS = Code(
    "unsuitable-labels", "A labeler may give labels that the learner cannot handle.", _WARNING
)
LABEL_AS_FEATURE = Code(
    "label-as-feature", "A learner's labeler is also among its features.", _WARNING
)

NOT_AN_INFERENCE = Code("not-an-inference", "In `Joint(F)`, `Joint` is not an inference.")
NOT_SCORED = Code("not-scored", "A function without scores stands where inference needs them.")
MISSING_FINDER = Code("missing-head-finder", "No head finder takes the input of `Joint(F)`.")
LOCAL_LABEL = Code(
    "local-label", "A constraint reads a local label, which inference cannot change.", _WARNING
)
NESTED_SOFT = Code("nested-soft", "`@` reaches a soft statement that is not always enforced.")
CIRCULAR_CONSTRAINT = Code("circular-constraint", "Constraints invoke each other without end.")
