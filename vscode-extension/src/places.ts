import { existsSync } from "node:fs";
import * as path from "node:path";

const LINE_AND_COLUMN = /(?<=\.\w{1,16}):(\d+)(?::(\d+))?/g;
const WORD_START = /(?<!\S)\S/g;
const LONGEST_PATH = 400;
const MOST_PLACES = 2000;

export interface Place {
  start: number;
  end: number;
  file: string;
  line: number;
  column: number;
}

/** Each `file:line` or `file:line:column` in a text. A name may have spaces, so the disk decides. */
export function* placesIn(text: string, folder: string): Generator<Place> {
  const known = new Map<string, boolean>();
  const exists = (name: string) => {
    if (!known.has(name)) known.set(name, existsSync(path.resolve(folder, name)));
    return known.get(name);
  };
  let count = 0;
  for (const { 0: suffix, 1: line, 2: column = 1, index } of text.matchAll(LINE_AND_COLUMN)) {
    if (++count > MOST_PLACES) return;
    const before =
      text
        .slice(Math.max(index - LONGEST_PATH, 0), index)
        .split("\n")
        .at(-1) ?? "";
    const name = [...before.matchAll(WORD_START)]
      .map((word) => before.slice(word.index))
      .find(exists);
    if (name) {
      const [start, end] = [index - name.length, index + suffix.length];
      yield {
        start,
        end,
        file: path.resolve(folder, name),
        line: Number(line),
        column: Number(column),
      };
    }
  }
}
