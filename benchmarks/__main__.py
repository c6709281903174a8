"""Runs the benchmarks, checks that the answers agree, and prints the ratios.

`python -m benchmarks [CHART.svg]`. `benchmarks.editor` and `benchmarks.parallel` run by themselves.
"""

import sys
from pathlib import Path

from benchmarks import features, inference, startup, tagger
from benchmarks.chart import chart

ratios = inference.main() | tagger.main()
if sys.argv[1:]:
    Path(sys.argv[1]).write_text(chart(ratios))
startup.main()
features.main()
