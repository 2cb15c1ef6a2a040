"""Write rulings/citations.json: `make citations`."""

import os
import sys

from riftlogic.checking.suite import Options
from riftlogic.regression import citations

if __name__ == "__main__":
    sys.exit(citations.write(Options(jobs=os.cpu_count() or 1, timeout=3600)).exit_status)
