"""`python -m lbj_lang` is the `lbj` command, for callers that know an interpreter and no PATH."""

from lbj_lang.cli.main import main

if __name__ == "__main__":
    main(prog_name="lbj")
