"""Builds the requests about a marked file, and puts their answers in a form to compare."""

from lsprotocol import types


def whole(file):
    return types.TextDocumentIdentifier(file.uri)


def at(file):
    return whole(file), file.cursor


def spots(locations):
    return sorted((each.uri, each.range.start, each.range.end) for each in locations)


def located(*files):
    return spots(types.Location(file.uri, each) for file in files for each in file.ranges)
