from itertools import groupby

from scripts.common.notice_queue import Notice, NoticeQueue

STEP = 0.05


def showings(queue):
    """Each message until the queue is empty, with its seconds on the screen."""
    frames = []
    while queue.shown:
        frames.append(queue.shown.message)
        queue.advance(STEP)
    return [(message, len(list(run)) * STEP) for message, run in groupby(frames)]


def queue_of(*messages):
    queue = NoticeQueue()
    for message in messages:
        queue.add(Notice(message, "cup"))
    return queue


def test_a_burst_is_shown_in_order_briskly_and_the_last_lingers():
    shown = showings(queue_of(*"abcde"))
    assert [message for message, _ in shown] == list("abcde")
    assert all(0.5 <= seconds < 1.1 for _, seconds in shown[:-1])
    assert shown[-1][1] > 2.5


def test_a_refusal_cuts_in_and_unread_news_comes_back():
    queue = queue_of("a", "b")
    queue.cut_in(Notice("no", "warning", True))
    assert [message for message, _ in showings(queue)] == ["no", "a", "b"]


def test_news_that_was_read_does_not_come_back():
    queue = queue_of("a")
    queue.advance(1)
    queue.cut_in(Notice("no", "warning", True))
    assert [message for message, _ in showings(queue)] == ["no"]


def test_hammering_a_key_builds_no_backlog():
    queue = NoticeQueue()
    for message in ["no", "no", "nor", "no", "nor"] * 10:
        queue.cut_in(Notice(message, "warning", True))
    assert sum(seconds for _, seconds in showings(queue)) < 4
