"""What can go wrong."""

import enum


class Status(enum.IntEnum):
    """The kinds of failure, which lexd.h describes."""

    ARGUMENT = 1
    HANDLE = 2
    INPUT = 3
    BUFFER = 4
    NOT_FOUND = 5
    DAMAGED = 6
    OPTION = 7
    FORKED = 8
    OTHER = 9


class Error(Exception):
    """A failure, with its cause as the message and its kind as `status`."""

    def __init__(self, message: str, status: Status = Status.OTHER) -> None:
        super().__init__(message)
        self.status = status


class LibraryError(Error):
    """The C library is missing, or does not suit this package."""
