"""`Object`, `Math`, `System` and the interfaces of `java.lang`."""

from lbj_lang.library.java.listing import members, runtime
from lbj_lang.library.model import LibraryClass

_OBJECT = """
    boolean equals(Object other) // Strings, numbers and collections by value; else Python's `==`.
    int hashCode()
    String toString()
"""
_MATH = """
    static double PI = math:pi
    static double E = math:e
    static ? abs(? a) = abs_any
    static ? max(? a, ? b) = max_any
    static ? min(? a, ? b) = min_any
    static int abs(int a) = abs_int
    static long abs(long a) = abs_long
    static float abs(float a) = math:fabs
    static double abs(double a) = math:fabs
    static int max(int a, int b) = builtins:max
    static long max(long a, long b) = builtins:max
    static float max(float a, float b) = max_real
    static double max(double a, double b) = max_real
    static int min(int a, int b) = builtins:min
    static long min(long a, long b) = builtins:min
    static float min(float a, float b) = min_real
    static double min(double a, double b) = min_real
    static int round(float a) = round_float // The nearest integer. A half rounds up.
    static long round(double a) = round_double // The nearest integer. A half rounds up.
    static double floor(double a)
    static double ceil(double a)
    static double rint(double a) // The nearest integer. A half rounds to the even one.
    static float signum(float a)
    static double signum(double a)
    static double copySign(double magnitude, double sign) = math:copysign
    static float copySign(float magnitude, float sign) = math:copysign
    static double sqrt(double a)
    static double cbrt(double a) = math:cbrt
    static double pow(double base, double exponent) = power
    static double exp(double a)
    static double expm1(double a)
    static double log(double a) // The natural logarithm.
    static double log10(double a)
    static double log1p(double a)
    static double sin(double a)
    static double cos(double a)
    static double tan(double a)
    static double asin(double a)
    static double acos(double a)
    static double atan(double a) = math:atan
    static double atan2(double y, double x) = math:atan2
    static double sinh(double a)
    static double cosh(double a)
    static double tanh(double a) = math:tanh
    static double hypot(double x, double y) = math:hypot
    static double toRadians(double degrees) = math:radians
    static double toDegrees(double radians) = math:degrees
    static int floorDiv(int a, int b) = floor_div_int
    static long floorDiv(long a, long b) = floor_div_long
    static int floorMod(int a, int b) = operator:mod
    static int floorMod(long a, int b) = operator:mod
    static long floorMod(long a, long b) = operator:mod
    static int addExact(int a, int b) = add_int
    static long addExact(long a, long b) = add_long
    static int subtractExact(int a, int b) = subtract_int
    static long subtractExact(long a, long b) = subtract_long
    static int multiplyExact(int a, int b) = multiply_int
    static long multiplyExact(long a, long b) = multiply_long
    static int toIntExact(long a)
    static double random() = random:random
"""
_SYSTEM = """
    static PrintStream out = OUT
    static PrintStream err = ERR
    static String getProperty(String key) // A property given to this program, or null.
    static String getProperty(String key, String fallback)
    static String getenv(String name) = os:getenv
    static String lineSeparator()
    static long currentTimeMillis()
    static long nanoTime() = time:perf_counter_ns
    static void arraycopy(Object from, int fromIndex, Object to, int toIndex, int n) = arrays.copy
    static void exit(int status) = stop // Ends the run with an error.
"""
_PRINT_STREAM = """
    void print(Object value) = .write
    void print(long value) = .write
    void print(char value) = .write
    void print(float value) = .write_float
    void print(double value) = .write
    void print(char[] letters) = .write_chars
    void println() = .line
    void println(Object value) = .line
    void println(long value) = .line
    void println(char value) = .line
    void println(float value) = .line_float
    void println(double value) = .line
    void println(char[] letters) = .line_chars
    PrintStream printf(String format, Object... arguments)
    PrintStream format(String format, Object... arguments) = .printf
    void flush()
"""

CLASSES = (
    LibraryClass(
        "Object",
        "java.lang",
        "Any value.",
        members("objects", "Object() = builtins:object" + _OBJECT),
    ),
    LibraryClass(
        "Comparable",
        "java.lang",
        "A value with a natural order: a string, a number, or a Python object that has `<`.",
        members("ordering", "int compareTo(T other) = compare"),
        variables=("T",),
        instances=("builtins:str", "builtins:bool", runtime("kinds.Ordered")),
    ),
    LibraryClass(
        "Iterable",
        "java.lang",
        "What a for-each loop or a quantifier ranges over.",
        members("iterators", "Iterator<T> iterator() = Cursor"),
        variables=("T",),
        instances=("builtins:list", runtime("kinds.AnyIterable")),
    ),
    LibraryClass("Math", "java.lang", "Numeric functions.", members("maths", _MATH)),
    LibraryClass("System", "java.lang", "Output, properties and time.", members("system", _SYSTEM)),
    LibraryClass(
        "PrintStream",
        "java.io",
        "`System.out` or `System.err`.",
        members("", _PRINT_STREAM),
        instances=(runtime("system.PrintStream"),),
    ),
)
