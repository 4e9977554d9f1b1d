"""Building blocks that know no format."""
