"""Times every feature through each interface, and prints the worst first. `make bench` runs this.

A pass is one thread's conversion of a 1280x720 frame to grey. It needs the reference data.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

import cv2

import mapsight

from . import interfaces
from .inputs import HOST
from .job import DATA, Command, Run
from .jobs import JOBS

INTERFACES = ("C++", "Python", "stream", "command")


def measure(work, interface, host):
    if interface == "command":
        return interfaces.through_command(work, host)
    if isinstance(work, Command):
        return None
    if interface == "stream":
        return interfaces.through_stream(work, host)
    return interfaces.through_cpp(work) if interface == "C++" else interfaces.through_python(work)


def print_times(measures, jobs, one_pass, with_stages):
    def aim_of(key):
        return jobs[key[0]].aim + measures[key].allowance

    print(f"A pass takes {one_pass:.3f} ms.\n")
    print(f"{'job':32}{'interface':10}{'ms':>10}{'passes':>10}{'aim':>9}{'of aim':>8}{'MB':>6}")
    for key in sorted(measures, key=lambda key: -measures[key].milliseconds / aim_of(key)):
        one, passes = measures[key], measures[key].milliseconds / one_pass
        memory = f"{one.megabytes:.0f}" if one.megabytes else ""
        figures = f"{one.milliseconds:10.2f}{passes:10.1f}{aim_of(key):9.1f}{passes / aim_of(key):8.2f}{memory:>6}"
        print(f"{key[0]:32}{key[1]:10}{figures}  {one.note}".rstrip())
        if with_stages and one.stages:
            slowest = sorted(one.stages.items(), key=lambda stage: -stage[1])
            print("   ", ", ".join(f"{name} {milliseconds / one_pass:.2f}" for name, milliseconds in slowest))


def print_growth(measures, jobs):
    print(f"\n{'times as great':32}{'interface':10}{'input':>10}{'time':>10}{'memory':>9}")
    for (name, interface), large in measures.items():
        other, factor = jobs[name].grown or (None, 0)
        if small := measures.get((other, interface)):
            memory = f"{large.megabytes / small.megabytes:.1f}" if small.megabytes else ""
            print(
                f"{name:32}{interface:10}{factor:10}{large.milliseconds / small.milliseconds:10.1f}{memory:>9}".rstrip()
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pattern", nargs="?", default="", help="time only the jobs whose names match")
    parser.add_argument("--through", nargs="+", choices=INTERFACES, default=INTERFACES)
    parser.add_argument("--host", type=Path, default=HOST, help="the program for commands and streams, as of a package")
    parser.add_argument("--stages", action="store_true", help="add the passes of each stage")
    arguments = parser.parse_args()
    if not DATA.exists():
        sys.exit(f"The reference data is missing from {DATA}")

    cv2.setNumThreads(0)
    jobs = {job.name: job for job in JOBS if re.search(arguments.pattern, job.name)}
    if not jobs:
        sys.exit("No job has such a name. They are:\n" + "\n".join(job.name for job in JOBS))
    measures, passes, failures = {}, [], []
    for name, job in jobs.items():
        print(name, file=sys.stderr)
        work = job.make()
        passes += interfaces.run_timer(Run("boards/route"))["pass"]
        for interface in arguments.through:
            try:
                if one := measure(work, interface, arguments.host.absolute()):
                    measures[name, interface] = one
            except (subprocess.SubprocessError, mapsight.Error) as fault:
                failures.append(f"{name} failed through {interface}: {fault}")
    print_times(measures, jobs, min(passes), arguments.stages)
    print_growth(measures, jobs)
    sys.exit("\n".join(failures) or None)


if __name__ == "__main__":
    main()
