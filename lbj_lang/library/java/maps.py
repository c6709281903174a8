"""Maps and their entries."""

from lbj_lang.library.java.listing import members, runtime
from lbj_lang.library.model import LibraryClass, Member

_MOST_PAIRS = 10
_OF = "\n".join(
    f"static <A, B> Map<A, B> of({', '.join(f'A k{n}, B v{n}' for n in range(1, pairs + 1))})"
    " // A map that cannot be changed."
    for pairs in range(_MOST_PAIRS + 1)
)
_MAP = """
    static <A, B> Map<A, B> ofEntries(Map.Entry<A, B>... entries)
    static <A, B> Map<A, B> copyOf(Map<A, B> map)
    static <A, B> Map.Entry<A, B> entry(A key, B value) = views.Entry
    int size() = builtins:len
    boolean isEmpty() = containers.is_empty
    V get(Object key) = .get // The key's value, or null.
    V getOrDefault(Object key, V fallback) = .get
    boolean containsKey(Object key) = operator:contains
    boolean containsValue(Object value)
    V put(K key, V value) // Returns the former value, or null.
    V putIfAbsent(K key, V value)
    void putAll(Map<K, V> other)
    V replace(K key, V value)
    V remove(Object key)
    void clear() = containers.clear
    Set<K> keySet() = views.KeySet
    Collection<V> values() = views.Values
    Set<Map.Entry<K, V>> entrySet() = views.EntrySet
"""
_NEW_MAP = """
    {0}() = builtins:dict
    {0}(Map<K, V> other) = new_map
    {0}(int capacity) = new_map
"""
_HASHTABLE = """
    boolean contains(Object value) = contains_value
    Enumeration<K> keys()
    Enumeration<V> elements()
"""
_SORTED_MAP = """
    K firstKey()
    K lastKey()
    K floorKey(K key)
    K ceilingKey(K key)
    K lowerKey(K key)
    K higherKey(K key)
    Map.Entry<K, V> firstEntry()
    Map.Entry<K, V> lastEntry()
"""
_NEW_TREE_MAP = """
    TreeMap()
    TreeMap(Map<K, V> other)
    TreeMap(Comparator<K> order)
"""
_ENTRY = """
    static <T> Comparator<T> comparingByKey() = maps.comparing_by_key
    static <T> Comparator<T> comparingByValue() = maps.comparing_by_value
    K getKey()
    V getValue()
    V setValue(V value)
"""

_MAPS = "builtins:dict", "collections.abc:Mapping"
_TREES = (runtime("trees.TreeMap"),)


def _of_pairs(
    name: str, doc: str, listed: tuple[Member, ...], parent: str, instances: tuple[str, ...]
) -> LibraryClass:
    supertypes = (f"{parent}<K, V>",) if parent else ()
    return LibraryClass(name, "java.util", doc, listed, ("K", "V"), supertypes, instances)


CLASSES = (
    _of_pairs("Map", "A Python dict or other mapping.", members("maps", _OF + _MAP), "", _MAPS),
    _of_pairs(
        "Map.Entry", "A key and its value.", members("", _ENTRY), "", (runtime("views.Entry"),)
    ),
    *(
        _of_pairs(
            name,
            "Python's `dict`, which iterates in the order of insertion.",
            members("maps", _NEW_MAP.format(name) + more),
            parent,
            ("builtins:dict",),
        )
        for name, parent, more in (
            ("HashMap", "Map", ""),
            ("LinkedHashMap", "HashMap", ""),
            ("Hashtable", "Map", _HASHTABLE),
        )
    ),
    _of_pairs(
        "SortedMap",
        "A map that iterates in its keys' order.",
        members("trees", _SORTED_MAP),
        "Map",
        _TREES,
    ),
    _of_pairs(
        "TreeMap",
        "A map that iterates in its keys' order.",
        members("trees", _NEW_TREE_MAP),
        "SortedMap",
        _TREES,
    ),
)
