import subprocess
import sys

SCRIPT = """
import sys
from wrcdesk.gui.light_start import leave_out_unused_libraries
leave_out_unused_libraries()
import hashlib, sqlite_utils.recipes
print("dateutil.tz" in sys.modules)
print(hashlib.sha256(b"abc").hexdigest()[:16], sqlite_utils.recipes.parsedate("3 July 2027"))
"""


def test_what_is_left_out_of_a_launch_still_works_when_it_is_needed():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    # The digest of "abc" is the example in FIPS 180.
    assert (done.stdout.split(), done.stderr) == (["False", "ba7816bf8f01cfea", "2027-07-03"], "")
