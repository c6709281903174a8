"""Records, readers, and the classes that a user's own reader may extend."""

from lbj_lang.library.model import LibraryClass, Member, Role

_MAPS = "lbj_lang.data.record_maps"
_CSV = "lbj_lang.data.csv_reader:Csv"
_PARSERS = "lbj_lang.data.parsers"
_LINKED = "lbj_lang.data.linked"
_ENCODING_DOC = "Reads the file in another encoding than UTF-8."


def _reader(reference: str, supertype: str, doc: str, *parameter_lists: str) -> LibraryClass:
    name = reference.partition(":")[2]
    constructors = tuple(Member(f"{name}({each})", reference) for each in parameter_lists)
    return LibraryClass(
        name,
        "lbj",
        doc,
        constructors,
        supertypes=(supertype,),
        instances=(reference,),
        role=Role.READER,
    )


_RECORD = LibraryClass(
    "Record",
    "lbj",
    "Data without a class. The keys of a JSON object, or the columns of a row, are its fields.",
    (
        Member("? get(Object key)", ".get", "A field. A missing one is an error."),
        Member("boolean has(Object key)", ".has", "Whether the field is there."),
        Member("Record parent()", ".parent", "The enclosing record, or null."),
        Member("Record root()", ".root", "The outermost record."),
        Member("int index()", ".index", "Its place in its list, counted from 0."),
        Member("Record previous()", ".previous", "The element before it in its list, or null."),
        Member("Record next()", ".next", "The element after it in its list, or null."),
        Member("boolean containsKey(Object key)", ".has", "Whether the field is there."),
        Member("? getOrDefault(Object key, Object fallback)", f"{_MAPS}:get_or_default"),
        Member("List<String> keySet()", f"{_MAPS}:keys", "The keys, in the order of the data."),
        Member("List<?> values()", f"{_MAPS}:values", "The fields, in the order of the data."),
        Member("Set<Map.Entry<String, ?>> entrySet()", "lbj_lang.runtime.java.places:entries"),
        Member("int size()", f"{_MAPS}:size", "The number of keys."),
        Member("boolean isEmpty()", f"{_MAPS}:is_empty"),
    ),
    instances=("lbj_lang.data.record:Record",),
)

_RECORD_READERS = (
    LibraryClass(
        "RecordReader",
        "lbj",
        "A stream of Records, which starts afresh for each loop over it.",
        (
            Member("RecordReader each(String key)", ".each", "The elements of a field of each."),
            Member(
                "RecordReader groupBy(String key)",
                ".groupBy",
                "A Record of `key` and `rows` for each value of a field, adjacent or not.",
            ),
            Member("RecordReader all()", ".all", "One Record, whose `rows` are all of them."),
        ),
        supertypes=("Iterable<Record>",),
        instances=("lbj_lang.data.reader:Reader",),
        role=Role.READER,
    ),
    LibraryClass(
        "RecordFile",
        "lbj",
        "A reader of a file. A relative path starts at the program's folder.",
        (Member("RecordFile encoding(String name)", ".encoding", _ENCODING_DOC),),
        supertypes=("RecordReader",),
        instances=("lbj_lang.data.file_reader:FileReader",),
        role=Role.READER,
    ),
    _reader(
        "lbj_lang.data.json_readers:JsonLines",
        "RecordFile",
        "Reads a Record from each line of a JSON Lines file.",
        "String path",
    ),
    _reader(
        "lbj_lang.data.json_readers:Json",
        "RecordFile",
        "Reads a JSON file: one Record from an object, or one from each element of an array.",
        "String path",
    ),
    LibraryClass(
        "Csv",
        "lbj",
        "Reads a Record from each row of a table. Its header names the fields.",
        (
            Member("Csv(String path)", _CSV),
            Member("Csv encoding(String name)", ".encoding", _ENCODING_DOC),
            Member("Csv delimiter(String character)", ".delimiter", "What parts the cells."),
            Member("Csv decimal(String mark)", ".decimal", 'The decimal mark: "." or ",".'),
            Member("Csv skip(int lines)", ".skip", "How many lines come before the header."),
        ),
        supertypes=("RecordFile",),
        instances=(_CSV,),
        role=Role.READER,
    ),
    _reader(
        "lbj_lang.data.conll:Conll",
        "RecordFile",
        "Reads a Record for each sentence of a file in columns. Its words are its `tokens`.",
        "String path, String... columns",
    ),
    _reader(
        "lbj_lang.data.conll:ConllU",
        "RecordFile",
        "Reads a Record for each sentence of a CoNLL-U file. Each of its `tokens` has `id`, "
        "`form`, `lemma`, `upos`, `xpos`, `feats`, `head`, `deprel`, `deps`, `misc` and `extra`.",
        "String path",
    ),
)

_PARSER_FAMILY = (
    LibraryClass(
        "Parser",
        "lbj",
        "The base of a reader that gives one object a call.",
        (
            Member("? next()", ".next", "The next object, or null at the end."),
            Member("void reset()", ".reset", "Goes back to the start."),
            Member("void close()", ".close"),
        ),
        supertypes=("Iterable<?>",),
        instances=(f"{_PARSERS}:Parser",),
        role=Role.READER,
    ),
    LibraryClass(
        "LineByLine",
        "lbj",
        "The base of a parser of a text file. Its `next` calls `readLine`.",
        (
            Member("String readLine()", ".readLine", "The next line, or null at the end."),
            Member("LineByLine encoding(String name)", ".encoding", _ENCODING_DOC),
        ),
        supertypes=("Parser",),
        instances=(f"{_PARSERS}:LineByLine",),
        role=Role.READER,
    ),
    _reader(f"{_PARSERS}:ArrayParser", "Parser", "Gives an array's elements.", "Object array"),
    _reader(
        f"{_PARSERS}:ChildrenFromVectors",
        "Parser",
        "Gives the children of each LinkedVector of another parser.",
        "Object parser",
    ),
    LibraryClass(
        "FoldSeparator",
        "lbj",
        "What a parser gives between two folds. A loop over the parser skips it.",
        (Member("static FoldSeparator separator", f"{_PARSERS}:FoldSeparator.separator"),),
        instances=(f"{_PARSERS}:FoldSeparator",),
    ),
    LibraryClass(
        "LinkedChild",
        "lbj",
        "An element that knows its neighbours and its LinkedVector.",
        (
            Member("LinkedVector parent", ".parent"),
            Member("LinkedChild previous", ".previous"),
            Member("LinkedChild next", ".next"),
            Member("int start", ".start", "Where it starts in the raw text, or -1."),
            Member("int end", ".end", "Where it ends in the raw text, or -1."),
            Member("String label", ".label"),
        ),
        instances=(f"{_LINKED}:LinkedChild",),
    ),
    LibraryClass(
        "LinkedVector",
        "lbj",
        "A list that keeps the links of its children up to date.",
        (
            Member("LinkedVector()", f"{_LINKED}:LinkedVector"),
            Member("int size()", ".size"),
            Member("LinkedChild get(int index)", ".get", "A child, or null out of range."),
            Member("boolean add(LinkedChild child)", ".add"),
            Member("boolean insert(LinkedChild child, int index)", ".insert"),
            Member("LinkedChild remove(int index)", ".remove", "The child, or null out of range."),
        ),
        supertypes=("LinkedChild", "Iterable<?>"),
        instances=(f"{_LINKED}:LinkedVector",),
    ),
)

CLASSES = (_RECORD, *_RECORD_READERS, *_PARSER_FAMILY)
