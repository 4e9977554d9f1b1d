"""What both games need, and the protocol by which the desk knows one."""
