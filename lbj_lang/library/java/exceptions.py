"""The exceptions that a body can throw and catch."""

from lbj_lang.library.java.listing import members, runtime
from lbj_lang.library.model import LibraryClass

_CONSTRUCTORS = """
    {0}() = {1}
    {0}(String message) = {1}
    {0}(Throwable cause) = {1}
    {0}(String message, Throwable cause) = {1}
"""
_THROWABLE = """
    String getMessage()
    String getLocalizedMessage() = get_message
    Throwable getCause()
    void printStackTrace() // Writes the exception to `System.err`, without a trace.
"""
_PARENTS = {
    "java.lang": {
        "Exception": "Throwable",
        "Error": "Throwable",
        "AssertionError": "Error",
        "StackOverflowError": "Error",
        "OutOfMemoryError": "Error",
        "RuntimeException": "Exception",
        "ArithmeticException": "RuntimeException",
        "ClassCastException": "RuntimeException",
        "IllegalArgumentException": "RuntimeException",
        "NumberFormatException": "IllegalArgumentException",
        "IllegalStateException": "RuntimeException",
        "IndexOutOfBoundsException": "RuntimeException",
        "ArrayIndexOutOfBoundsException": "IndexOutOfBoundsException",
        "StringIndexOutOfBoundsException": "IndexOutOfBoundsException",
        "NegativeArraySizeException": "RuntimeException",
        "NullPointerException": "RuntimeException",
        "UnsupportedOperationException": "RuntimeException",
    },
    "java.util": {
        "ConcurrentModificationException": "RuntimeException",
        "EmptyStackException": "RuntimeException",
        "IllegalFormatException": "IllegalArgumentException",
        "NoSuchElementException": "RuntimeException",
    },
    "java.util.regex": {"PatternSyntaxException": "IllegalArgumentException"},
}
_TAKEN_IN_PYTHON = ("Exception", "AssertionError")


def _exception(name: str, package: str, parent: str) -> LibraryClass:
    python_name = f"Java{name}" if name in _TAKEN_IN_PYTHON else name
    return LibraryClass(
        name,
        package,
        f"A kind of `{parent}`.",
        members("exceptions", _CONSTRUCTORS.format(name, python_name)),
        supertypes=(parent,),
        instances=(runtime(f"exceptions.{python_name}"),),
    )


CLASSES = (
    LibraryClass(
        "Throwable",
        "java.lang",
        "Any exception, Java's or Python's.",
        members("exceptions", _CONSTRUCTORS.format("Throwable", "Throwable") + _THROWABLE),
        instances=("builtins:Exception",),
    ),
    *(
        _exception(name, package, parent)
        for package, parents in _PARENTS.items()
        for name, parent in parents.items()
    ),
)
