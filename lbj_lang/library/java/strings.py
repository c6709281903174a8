"""Text: strings, builders, tokenizers and regular expressions."""

from lbj_lang.library.java.listing import members, runtime
from lbj_lang.library.model import LibraryClass

_CHAR_SEQUENCE = """
    int length() = builtins:len
    boolean isEmpty() = containers.is_empty
    char charAt(int index)
    CharSequence subSequence(int start, int end) = substring
"""
_STRING = """
    String() = builtins:str
    String(CharSequence text) = objects.to_string
    String(char[] letters) = of_chars
    String(char[] letters, int offset, int count) = of_chars
    static Comparator<String> CASE_INSENSITIVE_ORDER
    static String valueOf(Object value) = text.to_text
    static String valueOf(long value) = text.to_text
    static String valueOf(char value) = text.to_text
    static String valueOf(float value) = lbj_lang.base.number_text:float_text
    static String valueOf(double value) = text.to_text
    static String valueOf(char[] letters) = of_chars
    static String valueOf(char[] letters, int offset, int count) = of_chars
    static String format(String format, Object... arguments) = formatting.formatted
    static String format(Locale locale, String format, Object... arguments) = formatting.localized
    static String join(CharSequence delimiter, Iterable<?> parts)
    static String join(CharSequence delimiter, CharSequence... parts)
    boolean isBlank()
    int codePointAt(int index)
    int codePointCount(int start, int end)
    String substring(int start)
    String substring(int start, int end) // From `start` up to, and without, `end`.
    int indexOf(String part) // Where `part` first starts, or -1.
    int indexOf(String part, int from)
    int indexOf(int letter)
    int indexOf(int letter, int from)
    int lastIndexOf(String part)
    int lastIndexOf(String part, int from)
    int lastIndexOf(int letter)
    int lastIndexOf(int letter, int from)
    boolean contains(CharSequence part)
    boolean startsWith(String prefix) = .startswith
    boolean startsWith(String prefix, int offset) = starts_at
    boolean endsWith(String suffix) = .endswith
    boolean equalsIgnoreCase(String other)
    boolean contentEquals(CharSequence other)
    int compareToIgnoreCase(String other)
    String concat(String other) = operator:add
    String repeat(int count)
    String replace(CharSequence old, CharSequence replacement) // Every occurrence, literally.
    String replace(char old, char replacement)
    String toLowerCase() = .lower
    String toLowerCase(Locale locale) = lower_in
    String toUpperCase() = .upper
    String toUpperCase(Locale locale) = upper_in
    String trim() // Without the spaces and control characters at its ends.
    String strip() // Without the Unicode white space at its ends.
    String stripLeading()
    String stripTrailing()
    String intern() = objects.to_string
    char[] toCharArray() = builtins:list
    String formatted(Object... arguments) = formatting.formatted
    boolean matches(String regex) = patterns.string_matches // Whether all of it matches.
    String replaceAll(String regex, String replacement) = patterns.replace_all
    String replaceFirst(String regex, String replacement) = patterns.replace_first
    String[] split(String regex) = patterns.split // Empty pieces at the end are dropped.
    String[] split(String regex, int limit) = patterns.split
"""
_BUILDER = """
    {0}() = builders.{0}
    {0}(CharSequence text) = builders.{0}
    {0}(int capacity) = builders.{0}
    {0} append(Object value)
    {0} append(long value)
    {0} append(char value)
    {0} append(float value) = .append_float
    {0} append(double value)
    {0} append(char[] letters) = .append_chars
    {0} append(CharSequence text, int start, int end) = .append_part
    {0} appendCodePoint(int letter)
    {0} insert(int offset, Object value)
    {0} insert(int offset, long value)
    {0} insert(int offset, char value)
    {0} insert(int offset, float value) = .insert_float
    {0} insert(int offset, double value)
    {0} insert(int offset, char[] letters) = .insert_chars
    {0} delete(int start, int end)
    {0} deleteCharAt(int index)
    {0} replace(int start, int end, String text)
    {0} reverse()
    void setCharAt(int index, char letter)
    void setLength(int length)
    int indexOf(String part) = strings.index_of
    int indexOf(String part, int from) = strings.index_of
    int lastIndexOf(String part) = strings.last_index_of
    String substring(int start) = strings.substring
    String substring(int start, int end) = strings.substring
"""
_TOKENIZER = """
    StringTokenizer(String text) = tokenizer.StringTokenizer
    StringTokenizer(String text, String delimiters) = tokenizer.StringTokenizer
    StringTokenizer(String text, String delimiters, boolean keep) = tokenizer.StringTokenizer
    boolean hasMoreTokens() = .has_next
    String nextToken() = .next
    int countTokens()
"""
_PATTERN = """
    static int CASE_INSENSITIVE = regex_syntax.CASE_INSENSITIVE
    static int MULTILINE = regex_syntax.MULTILINE
    static int LITERAL = regex_syntax.LITERAL
    static int DOTALL = regex_syntax.DOTALL
    static int UNICODE_CASE = regex_syntax.UNICODE_CASE
    static Pattern compile(String regex) = patterns.compiled
    static Pattern compile(String regex, int flags) = patterns.compiled
    static boolean matches(String regex, CharSequence text) = patterns.matches
    static String quote(String text) = patterns.quote
    Matcher matcher(CharSequence text)
    String[] split(CharSequence text)
    String[] split(CharSequence text, int limit)
    String pattern()
"""
_MATCHER = """
    static String quoteReplacement(String text) = patterns.quote_replacement
    boolean matches() // Whether the whole text matches.
    boolean lookingAt() // Whether the start of the text matches.
    boolean find() // Moves to the next match.
    boolean find(int from)
    String group()
    String group(int number)
    String group(String name)
    int groupCount()
    int start()
    int start(int group)
    int end()
    int end(int group)
    String replaceAll(String replacement)
    String replaceFirst(String replacement)
    Matcher appendReplacement(StringBuilder builder, String replacement)
    Matcher appendReplacement(StringBuffer builder, String replacement)
    StringBuilder appendTail(StringBuilder builder)
    StringBuffer appendTail(StringBuffer builder)
    Matcher reset()
    Matcher reset(CharSequence text)
"""
_LOCALE = """
    static Locale ROOT
    static Locale ENGLISH
    static Locale US
    static Locale UK
"""

CLASSES = (
    LibraryClass(
        "CharSequence",
        "java.lang",
        "A string or a builder.",
        members("strings", _CHAR_SEQUENCE),
        instances=("builtins:str", runtime("builders.Builder")),
    ),
    LibraryClass(
        "String",
        "java.lang",
        "Python's `str`. Lengths and indexes count code points.",
        members("strings", _STRING),
        supertypes=("CharSequence", "Comparable<String>"),
        instances=("builtins:str",),
    ),
    *(
        LibraryClass(
            name,
            "java.lang",
            "Text that can be changed.",
            members("", _BUILDER.format(name)),
            supertypes=("CharSequence",),
            instances=(runtime(f"builders.{name}"),),
        )
        for name in ("StringBuilder", "StringBuffer")
    ),
    LibraryClass(
        "StringTokenizer",
        "java.util",
        "Cuts text at delimiters, which are white space unless others are given.",
        members("", _TOKENIZER),
        supertypes=("Enumeration<Object>",),
        instances=(runtime("tokenizer.StringTokenizer"),),
    ),
    LibraryClass(
        "Pattern",
        "java.util.regex",
        "A regular expression in Java's syntax.",
        members("", _PATTERN),
        instances=(runtime("patterns.Pattern"),),
    ),
    LibraryClass(
        "Matcher",
        "java.util.regex",
        "Finds a pattern's matches in one text.",
        members("", _MATCHER),
        instances=(runtime("patterns.Matcher"),),
    ),
    LibraryClass(
        "Locale",
        "java.util",
        "The locales that write numbers and change case as `Locale.ROOT` does.",
        members("locales", _LOCALE),
        instances=(runtime("locales.Locale"),),
    ),
)
