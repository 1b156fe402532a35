import sys

from wildhand.cli.main import main

sys.exit(main())
