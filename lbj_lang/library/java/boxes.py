"""The classes of the primitive types."""

from lbj_lang.library.java.listing import members, runtime
from lbj_lang.library.model import LibraryClass

_NUMBER = """
    byte byteValue()
    short shortValue()
    int intValue()
    long longValue()
    float floatValue()
    double doubleValue() = builtins:float
"""
_WHOLE = """
    {box}(String text) = parse_{type}
    {box}({type} value) = builtins:int
    static {type} MIN_VALUE = {limit}_MIN
    static {type} MAX_VALUE = {limit}_MAX
    static {box} valueOf({type} value) = builtins:int
    static {box} valueOf(String text) = parse_{type}
    static {box} valueOf(? value) = {type}_of
    static {box} valueOf(String text, int radix) = parse_{type}
    static {type} parse{parsed}(String text)
    static {type} parse{parsed}(String text, int radix)
    static String toString({type} value) = builtins:str
"""
_NARROW = "static int compare({type} a, {type} b) = operator:sub"
_WIDE = """
    static int compare({type} a, {type} b) = ordering.compare
    static {type} max({type} a, {type} b) = builtins:max
    static {type} min({type} a, {type} b) = builtins:min
    static {type} sum({type} a, {type} b) = sum_{type}
    static int signum({type} value)
    static int bitCount({type} value) = bit_count_{type}
    static String toString({type} value, int radix) = in_radix
    static String toBinaryString({type} value) = binary_{type}
    static String toOctalString({type} value) = octal_{type}
    static String toHexString({type} value) = hex_{type}
    static int hashCode({type} value) = objects.hash_{type}
    int hashCode() = objects.hash_{type}
"""
_REAL = """
    {box}(String text) = parse_{type}
    {box}(double value) = {type}_of
    static {type} MIN_VALUE = {limit}_MIN // The smallest positive value.
    static {type} MAX_VALUE = {limit}_MAX
    static {type} POSITIVE_INFINITY = math:inf
    static {type} NEGATIVE_INFINITY
    static {type} NaN = math:nan
    static {box} valueOf({type} value) = builtins:float
    static {box} valueOf(String text) = parse_{type}
    static {box} valueOf(? value) = {type}_of
    static {type} parse{box}(String text)
    static String toString({type} value) = lbj_lang.base.number_text:{type}_text
    static int compare({type} a, {type} b) = ordering.compare
    static {type} max({type} a, {type} b) = maths.max_real
    static {type} min({type} a, {type} b) = maths.min_real
    static boolean isNaN({type} value) = math:isnan
    static boolean isInfinite({type} value) = math:isinf
    static boolean isFinite({type} value) = math:isfinite
    static int hashCode({type} value) = objects.hash_{type}
    boolean isNaN() = math:isnan
    boolean isInfinite() = math:isinf
    int hashCode() = objects.hash_{type}
    String toString() = {type}_to_string
"""
_DOUBLE = """
    static double sum(double a, double b) = operator:add
    static long doubleToLongBits(double value) = objects.double_bits
"""
_FLOAT = "static int floatToIntBits(float value) = objects.hash_float"
_BOOLEAN = """
    Boolean(String text) = parse_boolean
    Boolean(boolean value) = builtins:bool
    static Boolean TRUE = builtins:True
    static Boolean FALSE = builtins:False
    static Boolean valueOf(boolean value) = builtins:bool
    static Boolean valueOf(String text) = parse_boolean
    static boolean parseBoolean(String text) // Whether the text is `true`, in any case.
    static String toString(boolean value) = text.to_text
    static int compare(boolean a, boolean b) = operator:sub
    boolean booleanValue() = objects.require_non_null
"""
_CHARACTER = """
    Character(char letter) = builtins:str
    static char MIN_VALUE
    static char MAX_VALUE
    static Character valueOf(char letter) = builtins:str
    static String toString(char letter) = builtins:str
    static String toString(int letter) = as_letter
    static int compare(char a, char b) = ordering.compare
    static char toLowerCase(char letter)
    static int toLowerCase(int letter) = lower_code
    static char toUpperCase(char letter)
    static int toUpperCase(int letter) = upper_code
    static char forDigit(int digit, int radix)
    char charValue() = objects.require_non_null
"""
_OF_LETTER = """
    static boolean isLetter({type} letter)
    static boolean isDigit({type} letter)
    static boolean isLetterOrDigit({type} letter)
    static boolean isUpperCase({type} letter)
    static boolean isLowerCase({type} letter)
    static boolean isWhitespace({type} letter)
    static boolean isSpaceChar({type} letter)
    static int digit({type} letter, int radix)
    static int getNumericValue({type} letter)
"""


def _number(box: str, type: str, listing: str) -> LibraryClass:
    is_real = type in ("float", "double")
    listing = listing.format(box=box, type=type, limit=type.upper(), parsed=type.capitalize())
    return LibraryClass(
        box,
        "java.lang",
        f"A `{type}` that may be null.",
        members("boxes", listing),
        supertypes=("Number", f"Comparable<{box}>"),
        instances=("builtins:float",) if is_real else ("builtins:int", "numbers:Integral"),
    )


CLASSES = (
    LibraryClass(
        "Number",
        "java.lang",
        "Any number.",
        members("boxes", _NUMBER),
        instances=("builtins:float", "numbers:Real"),
    ),
    LibraryClass(
        "Boolean",
        "java.lang",
        "A `boolean` that may be null.",
        members("boxes", _BOOLEAN),
        supertypes=("Comparable<Boolean>",),
        instances=("builtins:bool",),
    ),
    _number("Integer", "int", _WHOLE + _WIDE),
    _number("Long", "long", _WHOLE + _WIDE),
    _number("Short", "short", _WHOLE + _NARROW),
    _number("Byte", "byte", _WHOLE + _NARROW),
    _number("Double", "double", _REAL + _DOUBLE),
    _number("Float", "float", _REAL + _FLOAT),
    LibraryClass(
        "Character",
        "java.lang",
        "A `char` that may be null.",
        members(
            "characters",
            _CHARACTER + _OF_LETTER.format(type="char") + _OF_LETTER.format(type="int"),
        ),
        supertypes=("Comparable<Character>",),
        instances=(runtime("kinds.OneLetter"),),
    ),
)
