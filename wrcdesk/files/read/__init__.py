"""Reading lists, workbooks and games as people save them."""
