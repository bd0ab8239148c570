"""python measure.py SECONDS COMMAND...   Runs a command for at most so long, and then prints its costs.

A process's peak memory starts from its parent's, so commands are started from this small one.
"""

import os
import subprocess
import sys
import threading
import time

if __name__ == "__main__":
    start = time.perf_counter()
    process = subprocess.Popen(sys.argv[2:])
    timer = threading.Timer(float(sys.argv[1]), process.kill)
    timer.start()
    _, status, usage = os.wait4(process.pid, 0)
    timer.cancel()
    print(f"\n{status} {time.perf_counter() - start} {usage.ru_maxrss * 1024 / 1e6} {usage.ru_utime + usage.ru_stime}")
