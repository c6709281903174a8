"""`python -m lbj_lsp` is the `lbj-lsp` command."""

from lbj_lsp.main import main

if __name__ == "__main__":
    main()
