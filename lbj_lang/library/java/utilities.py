"""`Arrays`, `Collections`, `Objects`, `Comparator` and `Random`."""

from lbj_lang.library.java.listing import members, runtime
from lbj_lang.library.model import LibraryClass

_ARRAYS = """
    static <T> List<T> asList(T[] array) = view // A view of the array, of fixed size.
    static <T> List<T> asList(T... items)
    static String toString(Object[] array) = text.to_text
    static String deepToString(?[] array) = text.to_text
    static boolean equals(?[] a, ?[] b) = objects.same_value
    static boolean deepEquals(?[] a, ?[] b) = objects.same_value
    static int hashCode(Object[] array) = objects.hash_or_zero
    static void sort(?[] array) = lists.sort
    static void sort(?[] array, int start, int end) = sort_part
    static <T> void sort(T[] array, Comparator<T> order) = lists.sort
    static <T> T[] copyOf(T[] array, int length)
    static <T> T[] copyOfRange(T[] array, int start, int end)
    static int binarySearch(Object[] array, Object key) = algorithms.binary_search
    static void fill(Object[] array, Object value)
    static void fill(Object[] array, int start, int end, Object value) = fill_part
"""
_OF_PRIMITIVE = """
    static String toString({type}[] array) = {text}
    static int hashCode({type}[] array) = {hash}
    static {type}[] copyOf({type}[] array, int length) = copy_of_{zero}
    static {type}[] copyOfRange({type}[] array, int start, int end) = copy_of_range_{zero}
    static int binarySearch({type}[] array, {type} key) = algorithms.binary_search
    static void fill({type}[] array, {type} value)
    static void fill({type}[] array, int start, int end, {type} value) = fill_part
"""
_ZEROS = {
    **dict.fromkeys(("byte", "short", "int", "long"), "integers"),
    **dict.fromkeys(("float", "double"), "reals"),
    "char": "chars",
    "boolean": "booleans",
}
_COLLECTIONS = """
    static <T> List<T> emptyList() = builtins:tuple
    static <T> Set<T> emptySet() = sets.of
    static <K, V> Map<K, V> emptyMap() = maps.of
    static <T> List<T> singletonList(T item)
    static <T> Set<T> singleton(T item)
    static <K, V> Map<K, V> singletonMap(K key, V value)
    static <T> List<T> nCopies(int count, T item)
    static <T> List<T> unmodifiableList(List<T> list) = views.ReadOnlyList
    static <T> Set<T> unmodifiableSet(Set<T> set) = views.ReadOnlySet
    static <K, V> Map<K, V> unmodifiableMap(Map<K, V> map) = types:MappingProxyType
    static <T> boolean addAll(Collection<T> collection, T... items)
    static void sort(List<?> list) = lists.sort
    static <T> void sort(List<T> list, Comparator<T> order) = lists.sort
    static void reverse(List<?> list)
    static void swap(List<?> list, int i, int j)
    static void shuffle(List<?> list)
    static void shuffle(List<?> list, Random random)
    static <T> void fill(List<T> list, T item) = arrays.fill
    static <T> int binarySearch(List<T> list, T key)
    static <T> T max(Collection<T> items) = greatest
    static <T> T max(Collection<T> items, Comparator<T> order) = greatest
    static <T> T min(Collection<T> items) = least
    static <T> T min(Collection<T> items, Comparator<T> order) = least
    static int frequency(Collection<?> items, Object item)
    static boolean disjoint(Collection<?> a, Collection<?> b)
    static <T> Comparator<T> reverseOrder() = ordering.reverse_order
    static <T> Comparator<T> reverseOrder(Comparator<T> order) = ordering.reverse_order
"""
_OBJECTS = """
    static boolean equals(Object a, Object b) = same_value
    static int hashCode(Object value) = hash_or_zero
    static int hash(Object... values) = hash_all
    static String toString(Object value) = text.to_text
    static String toString(Object value, String ifNull) = to_string_or
    static boolean isNull(Object value)
    static boolean nonNull(Object value)
    static <T> T requireNonNull(T value)
    static <T> T requireNonNull(T value, String message)
    static <T> T requireNonNullElse(T value, T fallback)
"""
_COMPARATOR = """
    static <U> Comparator<U> naturalOrder()
    static <U> Comparator<U> reverseOrder()
    int compare(T a, T b) = .compare
    Comparator<T> reversed() = reverse_order
"""
_RANDOM = """
    Random() = random.Random
    Random(long seed) = random.Random
    void setSeed(long seed)
    int nextInt()
    int nextInt(int bound) // From 0 up to, and without, `bound`.
    long nextLong()
    boolean nextBoolean()
    float nextFloat()
    double nextDouble()
    double nextGaussian()
"""


def _of_primitive(type: str) -> str:
    return _OF_PRIMITIVE.format(
        type=type,
        zero=_ZEROS[type],
        text="floats_to_string" if type == "float" else "text.to_text",
        hash=f"hash_{type}s" if type in ("long", "float") else "objects.hash_or_zero",
    )


CLASSES = (
    LibraryClass(
        "Arrays",
        "java.util",
        "Functions of arrays.",
        members("arrays", _ARRAYS + "".join(map(_of_primitive, _ZEROS))),
    ),
    LibraryClass(
        "Collections", "java.util", "Functions of collections.", members("algorithms", _COLLECTIONS)
    ),
    LibraryClass(
        "Objects", "java.util", "Functions that allow null.", members("objects", _OBJECTS)
    ),
    LibraryClass(
        "Comparator",
        "java.util",
        "An order: one of the library's, or a Python object with a method `compare(a, b)`.",
        members("ordering", _COMPARATOR),
        variables=("T",),
        instances=(runtime("ordering.Comparator"), runtime("kinds.AnyComparator")),
    ),
    LibraryClass(
        "Random",
        "java.util",
        "Java's generator: a seed gives the numbers that it gives in Java.",
        members("", _RANDOM),
        instances=(runtime("random.Random"),),
    ),
)
