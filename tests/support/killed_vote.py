"""A class votes through several servers, and one of them is killed while they do."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from typing import NamedTuple

from dashboard.classroom.commands.asking import AskNew
from dashboard.classroom.teacher_key import teacher_key
from dashboard.cli.capacity.live_loads import joined
from dashboard.cli.capacity.members import Member, own_class
from dashboard.cli.capacity.visitors import Visitor
from tests.support.dyno import dyno

CHANGES_OF_MIND = 6


class Count(NamedTuple):
    lost: int  # tries that were called saved, and are not there
    doubled: int
    interrupted: int  # requests that the kill cut off


def killed_vote(size: int, servers: int) -> Count:
    """With one server, a new one takes its place. With more, its students go to another."""
    with ExitStack() as running:
        doomed = ExitStack()
        running.callback(doomed.close)
        sites = [doomed.enter_context(dyno()).site]
        sites += [running.enter_context(dyno()).site for _ in range(servers - 1)]
        replacement = running.enter_context(ExitStack())
        teacher = running.enter_context(own_class(sites[-1], teacher_key()))
        members = joined(teacher, size)
        teacher.do(AskNew(ask="Which?", choices="A\nB"))
        progress, killed, replaced = threading.Semaphore(0), threading.Event(), threading.Event()
        saved: list[tuple[int, str]] = []

        def reconnect(visitor: Visitor, site: str) -> None:
            visitor.connection.close()
            visitor.connection.port = Visitor(site).connection.port

        def vote(member: Member) -> int:
            reconnect(member, sites[member.id % servers])
            cut_off = 0
            for number in range(CHANGES_OF_MIND):
                entry = member.entry(member.vote, 1, "12"[number % 2])
                if number == CHANGES_OF_MIND - 1:  # so that nobody has finished before the kill
                    killed.wait()
                while True:
                    try:
                        if member.poll(answers=[entry]):
                            break
                    except ConnectionError:
                        cut_off += 1
                        replaced.wait()
                        reconnect(member, sites[-1])
                saved.append((member.id, entry["id"]))
                progress.release()
            return cut_off

        for member in members:
            member.poll()
            member.tries = 1
        with ThreadPoolExecutor(size) as pool:
            voting = [pool.submit(vote, member) for member in members]
            for _ in range(size * CHANGES_OF_MIND // 3):
                progress.acquire(timeout=60)
            doomed.close()
            killed.set()
            sites += [] if servers > 1 else [replacement.enter_context(dyno()).site]
            replaced.set()
            interrupted = sum(each.result() for each in voting)
        kept = Counter[tuple[int, str]]()
        for member in members:
            reconnect(member, sites[-1])
            with closing(member.connection):
                reply = member.answer_to("student-poll", {"poll": {"secret": member.secret}})
            kept.update(
                (member.id, each["id"])
                for each in reply["student-link"]["reply"]["work"]["entries"]
            )
        reconnect(teacher, sites[-1])
        assert teacher.votes() == size
    return Count(sum(each not in kept for each in saved), kept.total() - len(kept), interrupted)
