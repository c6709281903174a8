"""Makes nodes as the parser reduces: one function for each rule of `lbj.lark`."""
