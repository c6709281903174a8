"""Runs every snippet in real Java, and rewrites `recorded.json`: `python -m tests.java.record`."""

import json
import subprocess
import tempfile
from pathlib import Path

from tests.java.corpus import RECORDED, TOPICS, body, snippets

_PROGRAM = """
import java.util.*;
import java.util.regex.*;

public class Snippets {
    public static void main(String[] arguments) throws Exception {
        for (int number = 0; number < %d; number++) {
            String result;
            try {
                result = "" + Snippets.class.getDeclaredMethod("run" + number).invoke(null);
            } catch (java.lang.reflect.InvocationTargetException error) {
                result = "throws " + error.getCause().getClass().getName();
            }
            System.out.println(HexFormat.of().formatHex(result.getBytes("UTF-8")));
        }
    }
%s
}
"""


def run_in_java(sources: list[str]) -> list[str]:
    methods = (f"static Object run{at}() {{ {body(each)} }}" for at, each in enumerate(sources))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "Snippets.java")
        file.write_text(_PROGRAM % (len(sources), "\n".join(methods)), encoding="utf-8")
        subprocess.run(["javac", "-nowarn", "-encoding", "UTF-8", file], check=True)
        command = ["java", "-ea", "-Duser.language=en", "-cp", folder, "Snippets"]
        output = subprocess.check_output(command, text=True)
    return [bytes.fromhex(line).decode() for line in output.splitlines()]


def main() -> None:
    sources = [each for topic in TOPICS for each in snippets(topic)]
    results = dict(zip(sources, run_in_java(sources), strict=True))
    RECORDED.write_text(json.dumps(results, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    print(f"recorded {len(results)} snippets")


if __name__ == "__main__":
    main()
