"""Lists, queues, sets and their iterators."""

from lbj_lang.library.java.listing import members, runtime
from lbj_lang.library.model import LibraryClass, Member

_COLLECTION = """
    int size() = builtins:len
    boolean isEmpty()
    boolean contains(Object item)
    boolean containsAll(Collection<?> items)
    boolean add(E item) // Returns whether the collection changed.
    boolean addAll(Collection<E> items)
    boolean remove(Object item)
    boolean removeAll(Collection<?> items)
    boolean retainAll(Collection<?> items)
    void clear()
    Object[] toArray()
    <T> T[] toArray(T[] array)
"""
_LIST = """
    static <T> List<T> of(T... items) // A list that cannot be changed.
    static <T> List<T> copyOf(Collection<T> items)
    E get(int index)
    E set(int index, E item) = replace // Returns the item that was there.
    void add(int index, E item) = insert
    boolean addAll(int index, Collection<E> items) = insert_all
    E remove(int index) = remove_at
    int indexOf(Object item) = containers.position
    int lastIndexOf(Object item)
    List<E> subList(int start, int end) // A view: a change to it changes this list.
    void sort(Comparator<E> order)
    List<Record> groupBy(String key) = lbj_lang.data.groups:group_list // Each has `key` and `rows`.
"""
_NEW_LIST = """
    {0}() = builtins:list
    {0}(Collection<E> items) = new_list
    {0}(int capacity) = new_list
    Object clone() = copy:copy
"""
_VECTOR = """
    E elementAt(int index) = element_at
    E get(int index) = element_at
    E firstElement() = queues.get_first
    E lastElement() = queues.get_last
    void addElement(E item) = containers.add
    void insertElementAt(E item, int index)
    void setElementAt(E item, int index)
    boolean removeElement(Object item) = containers.remove
    void removeElementAt(int index) = remove_at
    void removeAllElements() = containers.clear
    Enumeration<E> elements() = iterators.Cursor
"""
_STACK = """
    Stack()
    E push(E item) = .push
    E pop() = .take
    E peek() = .peek
    boolean empty() = containers.is_empty
    int search(Object item) = .search
"""
_QUEUE = """
    boolean offer(E item) = containers.add
    E peek() = peek_first // The head, or null.
    E poll() = poll_first // Removes the head, or returns null.
    E element() = get_first
    E remove() = remove_first
"""
_DEQUE = """
    void addFirst(E item)
    void addLast(E item) = containers.add
    boolean offerFirst(E item) = add_first
    boolean offerLast(E item) = containers.add
    E getFirst()
    E getLast()
    E peekFirst()
    E peekLast()
    E pollFirst()
    E pollLast()
    E removeFirst()
    E removeLast()
    void push(E item) = add_first
    E pop() = remove_first
"""
_NEW_DEQUE = """
    ArrayDeque() = collections:deque
    ArrayDeque(Collection<E> items) = new_deque
    ArrayDeque(int capacity) = new_deque
"""
_NEW_LINKED_LIST = """
    LinkedList() = builtins:list
    LinkedList(Collection<E> items) = lists.new_list
"""
_SET = """
    static <T> Set<T> of(T... items) // A set that cannot be changed.
    static <T> Set<T> copyOf(Collection<T> items)
"""
_NEW_SET = """
    {0}() = new_set
    {0}(Collection<E> items) = new_set
    {0}(int capacity) = new_set
"""
_SORTED_SET = """
    E first() = first_key
    E last() = last_key
    E floor(E item) = floor_key
    E ceiling(E item) = ceiling_key
    E lower(E item) = lower_key
    E higher(E item) = higher_key
    E pollFirst()
    E pollLast()
"""
_NEW_TREE_SET = """
    TreeSet()
    TreeSet(Collection<E> items)
    TreeSet(Comparator<E> order)
"""
_ITERATOR = """
    boolean hasNext()
    E next()
    void remove() // Removes the item that `next` last returned.
"""
_ENUMERATION = """
    boolean hasMoreElements() = .has_next
    E nextElement() = .next
"""

_LISTS = "builtins:list", runtime("kinds.AnyList")
_SETS = runtime("views.HashSet"), "collections.abc:Set"
_DEQUES = "collections:deque", "builtins:list"


def _of_items(
    name: str, doc: str, listed: tuple[Member, ...], parents: str, instances: tuple[str, ...]
) -> LibraryClass:
    supertypes = tuple(f"{each}<E>" for each in parents.split())
    return LibraryClass(name, "java.util", doc, listed, ("E",), supertypes, instances)


CLASSES = (
    _of_items(
        "Collection",
        "A list, a queue or a set.",
        members("containers", _COLLECTION),
        "Iterable",
        ("builtins:list", runtime("kinds.AnyCollection")),
    ),
    _of_items(
        "List",
        "A Python list, tuple or other sequence.",
        members("lists", _LIST),
        "Collection",
        _LISTS,
    ),
    _of_items(
        "ArrayList",
        "Python's `list`.",
        members("lists", _NEW_LIST.format("ArrayList")),
        "List",
        ("builtins:list",),
    ),
    _of_items(
        "Vector",
        "Python's `list`.",
        members("lists", _NEW_LIST.format("Vector") + _VECTOR),
        "List",
        ("builtins:list",),
    ),
    _of_items(
        "Stack",
        "A list whose top is its end.",
        members("queues", _STACK),
        "Vector",
        (runtime("queues.Stack"),),
    ),
    _of_items("Queue", "First in, first out.", members("queues", _QUEUE), "Collection", _DEQUES),
    _of_items("Deque", "A queue with two ends.", members("queues", _DEQUE), "Queue", _DEQUES),
    _of_items(
        "ArrayDeque", "Python's `deque`.", members("queues", _NEW_DEQUE), "Deque", _DEQUES[:1]
    ),
    _of_items(
        "LinkedList",
        "Python's `list`, which is also a queue with two ends.",
        members("queues", _NEW_LINKED_LIST),
        "List Deque",
        _DEQUES[1:],
    ),
    _of_items("Set", "Items without repeats.", members("sets", _SET), "Collection", _SETS),
    *(
        _of_items(
            name,
            "A set that iterates in the order of insertion.",
            members("sets", _NEW_SET.format(name)),
            parent,
            _SETS,
        )
        for name, parent in (("HashSet", "Set"), ("LinkedHashSet", "HashSet"))
    ),
    _of_items(
        "SortedSet",
        "A set that iterates in its items' order.",
        members("trees", _SORTED_SET),
        "Set",
        (runtime("trees.TreeSet"),),
    ),
    _of_items(
        "TreeSet",
        "A set that iterates in its items' order.",
        members("trees", _NEW_TREE_SET),
        "SortedSet",
        (runtime("trees.TreeSet"),),
    ),
    _of_items(
        "Iterator",
        "Steps through a collection.",
        members("", _ITERATOR),
        "",
        (runtime("iterators.Cursor"),),
    ),
    _of_items(
        "Enumeration",
        "Steps through a collection.",
        members("", _ENUMERATION),
        "",
        (runtime("iterators.Cursor"), runtime("tokenizer.StringTokenizer")),
    ),
)
