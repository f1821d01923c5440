"""Signals, threads, fork and the command."""

import importlib.metadata
import multiprocessing
import os
import signal
import subprocess
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import eccel
from textbook import K1


def search_for_ever(**options):
    K1.dlog(K1.mul([-1]), within=range(1 << 120), **options)


def test_ctrl_c_from_a_thread_that_needs_the_gil():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        search_for_ever()
    timer.join()
    signal.signal(signal.SIGINT, previous)
    assert K1.mul([1]) == [K1.generator]


def test_progress_ends_at_the_total():
    reports = []
    K1.mul(range(5000), progress=lambda done, total: reports.append((done, total)))
    assert reports[-1][0] == reports[-1][1] > 0


def test_progress_can_cancel_and_can_call_the_library():
    def give_up(_done, _total):
        raise TimeoutError(K1.mul([1])[0])

    with pytest.raises(TimeoutError, match="0x79be667e"):
        search_for_ever(progress=give_up)
    with pytest.raises(TimeoutError):
        K1.mul(range(5000), progress=give_up)


def test_threads_share_bases():
    bases = eccel.Bases(K1, K1.mul([1] * 2000))
    with ThreadPoolExecutor(4) as pool:
        sums = list(pool.map(lambda k: bases.msm([k] * 2000), range(16)))
    assert K1.mul(range(0, 32000, 2000)) == sums


@pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")  # NumPy's threads
def test_fork():
    expected = K1.mul(range(5000), threads=2)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        in_child = pool.apply_async(K1.mul, [range(5000)], {"threads": 2}).get(60)
    assert bytes(in_child) == bytes(expected)


def test_the_command_comes_with_the_package():
    command = [Path(sysconfig.get_path("scripts"), "eccel"), "mul", "-c", "secp256k1"]
    printed = subprocess.check_output(command, input="0x3039\n", text=True)
    assert bytes.fromhex(printed) == bytes(K1.mul([12345], to="sec1-compressed"))
    assert eccel.__version__ == importlib.metadata.version("eccel")
