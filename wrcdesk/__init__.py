"""wrcdesk: an offline tournament desk.

Every module of this package is internal and may change in any release. What is offered, and
kept working, is the command line and the event file.
"""

__version__ = "0.1.0"
